// Showing the words of an answer, with their meanings on demand.

import { ask, html } from "./shared.js";

export const NO_DEFINITION = "No definition is known.";
export const PRESS_TO_DEFINE = "Press a word for its meaning.";

/** A link to the reason why a word is in the dictionary. */
export function whyLink(word, dictionary, ...contents) {
  return html("a.word", { href: `?${new URLSearchParams({ game: "why", word, dictionary })}` }, ...contents);
}

/** A button, such as `button.chip`, that shows and hides a word's meaning just after itself. */
export function definable(selector, word, dictionary, ...contents) {
  const button = html(selector, { type: "button", "aria-expanded": "false" }, ...contents);
  button.addEventListener("click", async () => {
    const wasOpen = button.ariaExpanded === "true";
    button.ariaExpanded = String(!wasOpen);
    if (wasOpen) return button.nextSibling.remove();
    const meaning = html("span", { role: "status" }, "Looking it up…");
    button.after(html("p.definition", meaning, " ", whyLink(word, dictionary, "Why is it a word?")));
    meaning.textContent = await meaningOf(word, dictionary).catch((error) => error.message);
  });
  return button;
}

async function meaningOf(word, dictionary) {
  const [sense] = (await ask("define", { word, dictionary })).senses;
  if (!sense) return NO_DEFINITION;
  const base = sense.headword.toLowerCase() === word ? "" : sense.headword;
  const kind = [base, sense.part_of_speech].filter(Boolean).join(", ");
  return `${kind && `(${kind}) `}${sense.definition}`;
}

/** Words under headings, as `headingOf` groups them. In order of familiarity they are one group. */
export function groups(words, sort, headingOf, chipOf) {
  const heading = sort ? () => "Most familiar first" : headingOf;
  const chips = new Map(words.map((word) => [heading(word), []]));
  for (const word of words) chips.get(heading(word)).push(chipOf(word));
  return [...chips].map(([text, some]) => html("div.group", html("h3", text), html("div.chips", some)));
}

export const pangramStar = () => html("span.pangram", { title: "Pangram", role: "img" }, "★");
