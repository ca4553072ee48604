// Keeps the address, the form and the answer of the open game in step.
//
// A game is a module with `solve(values, signal, insist)`, which gives a `summary` and the `nodes`
// of an answer, or nothing if there is no puzzle. `insist` is false while the puzzle is being typed.
// An answer's `shown` is called once it is on the page.
// A game may also have `setUp(form)`, and `preview(values)` to draw what has been typed.

import * as anagram from "./anagram.js";
import * as blossom from "./blossom.js";
import * as countdown from "./countdown.js";
import * as hunt from "./hunt.js";
import { Unfinished, described, html } from "./shared.js";
import * as why from "./why.js";

const GAMES = new Map(Object.entries({ blossom, hunt, countdown, anagram, why }));
const TYPING_PAUSE = 120; // milliseconds

let pending = new AbortController();

const sectionOf = (name) => document.getElementById(name);
const formOf = (name) => sectionOf(name).querySelector("form");
const linkOf = (name) => document.querySelector(`nav a[href^="?game=${name}"]`);

async function refresh(name, { insist }) {
  pending.abort();
  const { signal } = (pending = new AbortController());
  const game = GAMES.get(name);
  const values = Object.fromEntries(new FormData(formOf(name)));
  const address = `?${new URLSearchParams({ game: name, ...values })}`.replace(/&\w+=(?=&|$)/g, "");
  linkOf(name).setAttribute("href", address);
  // Capitals depend on the language: in Turkish, i and ı must not both become I.
  for (const part of sectionOf(name).querySelectorAll(".flower, .board, .selection, .results")) {
    part.setAttribute("lang", described(values.dictionary)?.language.split("_")[0] ?? "en");
  }
  game.preview?.(values);
  sectionOf(name).setAttribute("aria-busy", "true");
  if (!insist) await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
  if (signal.aborted) return;
  history.replaceState(null, "", address);

  const outcome = await game.solve(values, signal, insist).catch((error) => ({
    summary: error.message,
    kind: error instanceof Unfinished ? "waiting" : "error",
  }));
  if (!signal.aborted) show(sectionOf(name), outcome);
}

function show(section, outcome) {
  const status = section.querySelector(".status");
  status.textContent = outcome?.summary ?? "";
  status.className = `status ${outcome?.kind ?? ""}`;
  section.querySelector(".results").replaceChildren(...(outcome?.nodes ?? []));
  section.querySelector(".welcome").hidden = Boolean(outcome);
  section.setAttribute("aria-busy", "false");
  outcome?.shown?.();
}

function openAddress() {
  const parameters = new URLSearchParams(location.search);
  const name = GAMES.has(parameters.get("game")) ? parameters.get("game") : "blossom";
  for (const other of GAMES.keys()) {
    sectionOf(other).hidden = other !== name;
    linkOf(other).ariaCurrent = other === name ? "page" : null;
  }
  document.title = `${linkOf(name).textContent} · Wordkiln`;
  formOf(name).reset();
  for (const field of formOf(name).elements) {
    if (parameters.has(field.name)) restore(field, parameters.get(field.name));
  }
  refresh(name, { insist: true });
  return name;
}

function restore(field, value) {
  if (field.type === "radio" || field.type === "checkbox") {
    if (field.value === value) field.checked = true;
    return;
  }
  // A dictionary that is not here gets the server's complaint, rather than another's answer.
  if (field.options && ![...field.options].some((option) => option.value === value)) {
    field.append(html("option", { value }, value));
  }
  field.value = field.options ? value : value.replace(/[\r\n]+/g, " ");
  field.closest("details")?.setAttribute("open", "");
}

for (const [name, game] of GAMES) {
  const form = formOf(name);
  game.setUp?.(form);
  form.addEventListener("input", () => refresh(name, { insist: false }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh(name, { insist: true });
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  const name = openAddress();
  scrollTo(0, 0);
  // On a phone, focus would cover the page with a keyboard.
  if (matchMedia("(pointer: fine)").matches) formOf(name).querySelector("input").focus();
});
addEventListener("popstate", openAddress);
openAddress();
