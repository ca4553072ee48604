// Showing the words of an answer, with their meanings on demand.

import { languageOf, played } from "./letters.js";
import { ask, html, withCode } from "./shared.js";

export const PRESS_TO_DEFINE = "Press a word for its meaning.";

const credits = new Set(); // of the definitions shown so far

/** A link to the reason why a word is in the dictionary. */
export function whyLink(word, dictionary, ...contents) {
  return html("a.word", { href: `?${new URLSearchParams({ game: "why", word, dictionary })}` }, ...contents);
}

/** A button, such as `button.chip`, that shows and hides a word's meaning just after itself. */
export function definable(selector, word, dictionary, ...contents) {
  const button = html(selector, { type: "button", "aria-expanded": "false" }, ...contents);
  button.addEventListener("click", () => {
    const wasOpen = button.ariaExpanded === "true";
    button.ariaExpanded = String(!wasOpen);
    if (wasOpen) return button.nextSibling.remove();
    const why = whyLink(word, dictionary, "Why is it a word?");
    button.after(html("p.definition", { "aria-live": "polite" }, meaning(word, dictionary), " ", why));
  });
  return button;
}

/** An element that fills with a word's first definition. */
export function meaning(word, dictionary) {
  const element = html("span", "Looking it up…");
  lookUp(word, dictionary)
    .then((text) => [text])
    .catch((error) => withCode(error.message))
    .then((nodes) => element.replaceChildren(...nodes));
  return element;
}

async function lookUp(word, dictionary) {
  const [sense] = (await ask("define", { word, dictionary })).senses;
  if (!sense) return "No definition is known.";
  document.getElementById("credits").textContent = [...credits.add(sense.credit)].join(" ");
  const base = played(sense.headword, languageOf(dictionary)) === word ? "" : sense.headword;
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
