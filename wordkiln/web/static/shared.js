// What the games share. Text enters the page only as text nodes, so nothing in it can be markup.

export const setting = JSON.parse(document.getElementById("setting").textContent);

/** Each tab's game, by name. page.js says what a game has. */
export const tabs = new Map();

/** The puzzle is still being typed. */
export class Unfinished extends Error {}

export async function ask(command, parameters, signal) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const response = await fetch(`api/${command}?${new URLSearchParams(given)}`, { signal }).catch(() => {
    throw new Error("the server does not answer; is `wordkiln serve` still running?");
  });
  // A proxy in front of the server reports its own failures in HTML.
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error ?? `the server gave no answer (HTTP ${response.status}); try again`);
}

/** `html("td.number", 3)` is `<td class="number">3</td>`. A plain object sets attributes. */
export const html = maker("http://www.w3.org/1999/xhtml");
export const svg = maker("http://www.w3.org/2000/svg");

function maker(namespace) {
  return (selector, ...contents) => {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElementNS(namespace, tag);
    element.classList.add(...classes);
    for (const content of contents.flat()) {
      if (content?.constructor === Object) {
        for (const [name, value] of Object.entries(content)) element.setAttribute(name, value);
      } else if (content || content === 0) {
        element.append(content);
      }
    }
    return element;
  };
}

export const number = (value) => value.toLocaleString("en-GB");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A clause as a sentence, with what stands in backticks set as code. */
export function sentence(clause, { capital = true } = {}) {
  const first = capital ? clause[0].toUpperCase() : clause[0];
  return withCode(`${first}${clause.slice(1).replace(/\.$/, "")}.`);
}

/** A text with what stands in backticks set as code, which wraps only at its spaces. */
export function withCode(text) {
  const unbroken = (piece) => (piece === " " ? piece : html("span", piece));
  const code = (command) => html("code", command.split(/( )/).map(unbroken));
  return text.split(/`([^`]+)`/).map((piece, place) => (place % 2 ? code(piece) : piece));
}

export function table(headings, rows) {
  const isNumber = (column) => typeof rows[0]?.[column] === "number";
  const row = (tag) => (cells) =>
    html("tr", cells.map((cell, column) => html(isNumber(column) ? `${tag}.number` : tag, cell)));
  return html("table", html("thead", row("th")(headings)), html("tbody", rows.map(row("td"))));
}

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** Put a form's values in the address, and in its tab's link. */
export function writeAddress(form) {
  const game = form.closest("section").id;
  const given = Object.entries(valuesOf(form)).filter(([, value]) => value);
  const address = `?${new URLSearchParams([["game", game], ...given])}`;
  document.querySelector(`nav a[href^="?game=${game}"]`).setAttribute("href", address);
  history.replaceState(null, "", address);
}

/** Call before replacing a puzzle, so that Back returns to it. */
export const keepForBack = () => history.pushState(null, "", location.href);

/** Show text beside the field that it is about, in place of the instructions. Without text, clear it. */
export function showMessage(form, text, kind) {
  const messages = [...form.querySelectorAll(".message")];
  const isAbout = ({ dataset: { about } }) => about && kind === "error" && text.includes(about);
  const chosen = text && (messages.find(isAbout) ?? messages[0]);
  for (const message of messages) {
    message.replaceChildren(...withCode(message === chosen ? text : message.dataset.instructions));
    message.className = message === chosen ? `message ${kind}` : "message";
  }
  if (kind !== "error") return;
  chosen.closest("details")?.setAttribute("open", "");
  chosen.scrollIntoView({ block: "nearest" });
}

/** Set a field as if it had been typed. */
export function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
