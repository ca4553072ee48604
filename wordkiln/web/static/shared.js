// What the games share. Text enters the page only as text nodes, so nothing in it can be markup.

export const setting = JSON.parse(document.getElementById("setting").textContent);

/** The puzzle is still being typed. */
export class Unfinished extends Error {}

export async function ask(command, parameters, signal) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const response = await fetch(`api/${command}?${new URLSearchParams(given)}`, { signal }).catch(() => {
    throw new Error("the server does not answer; is `wordkiln serve` still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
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
export const described = (name) => setting.dictionaries.find((each) => each.name === name);

/** Split typed text for display. The server has the last word on what it means. */
export function tilesOf(text, dictionary) {
  const long = (described(dictionary)?.tiles ?? []).filter((tile) => [...tile].length > 1);
  const literal = (tile) => [...tile].map((c) => `\\u{${c.codePointAt(0).toString(16)}}`).join("");
  const choices = long.sort((a, b) => b.length - a.length).map(literal);
  return text.match(new RegExp([...choices, "[^\\s,\\[\\]]\\p{M}*"].join("|"), "giu")) ?? [];
}

/** A word that links to the reason why it is in the dictionary. */
export function wordLink(word, dictionary, ...contents) {
  const href = `?${new URLSearchParams({ game: "why", word, dictionary })}`;
  return html("a.word", { href }, ...(contents.length ? contents : [word]));
}

export function table(headings, rows) {
  const isNumber = (column) => typeof rows[0]?.[column] === "number";
  const row = (tag) => (cells) =>
    html("tr", cells.map((cell, column) => html(isNumber(column) ? `${tag}.number` : tag, cell)));
  return html("table", html("thead", row("th")(headings)), html("tbody", rows.map(row("td"))));
}

/** Words under headings, as `headingOf` groups them. */
export function groups(words, headingOf, chipOf) {
  const chips = new Map(words.map((word) => [headingOf(word), []]));
  for (const word of words) chips.get(headingOf(word)).push(chipOf(word));
  return [...chips].map(([heading, some]) =>
    html("div.group", html("h3", heading), html("div.chips", some)),
  );
}

/** Set a field as if it had been typed. */
export function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
