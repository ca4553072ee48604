import { Unfinished, ask, counted, fill, groups, html, setting, tilesOf, wordLink } from "./shared.js";

const SIZE = 9;
const MOST = { vowel: 5, consonant: 6 }; // which leaves room for 4 consonants and 3 vowels
const DEFINED = 8;

let form;

export function setUp(itsForm) {
  form = itsForm;
  const { letters } = form.elements;
  for (const button of form.querySelectorAll(".picks button")) {
    button.addEventListener("click", () => {
      if (button.value === "clear") fill(letters, "");
      else if (button.ariaDisabled !== "true") fill(letters, letters.value + pick(button.value));
    });
  }
}

/** A letter from what is left of a pile. */
function pick(kind) {
  const pile = [...setting.piles[kind]];
  for (const taken of form.elements.letters.value.toLowerCase()) {
    if (pile.includes(taken)) pile.splice(pile.indexOf(taken), 1);
  }
  return pile[Math.floor(Math.random() * pile.length)];
}

export function preview({ letters, dictionary }) {
  const tiles = tilesOf(letters, dictionary);
  const slots = Array.from({ length: SIZE }, (_, place) => html("span", tiles[place]));
  form.querySelector(".selection").replaceChildren(...slots);
  for (const [kind, pile] of Object.entries(setting.piles)) {
    const taken = tiles.filter((tile) => pile.includes(tile.toLowerCase())).length;
    // A `disabled` button would drop the keyboard's focus.
    form.querySelector(`[value=${kind}]`).ariaDisabled = tiles.length >= SIZE || taken >= MOST[kind];
  }
}

export async function solve(values, signal, insist) {
  const missing = SIZE - tilesOf(values.letters, values.dictionary).length;
  if (missing === SIZE) return null;
  if (missing > 0 && !insist) throw new Unfinished(`${counted(missing, "more letter")} to go`);

  const [all, best] = await Promise.all([
    ask("countdown", values, signal),
    ask("countdown", { ...values, top: DEFINED, define: true }, signal),
  ]);
  const link = ({ word }) => wordLink(word, values.dictionary);
  const entries = best.words.map((word) =>
    html("li", html("span.length", word.length), html("div", link(word), html("p", word.definition))),
  );
  const rest = groups(
    all.words.slice(DEFINED),
    ({ length }) => counted(length, "letter"),
    (word) => html("span.chip", link(word)),
  );
  return {
    summary: `${counted(all.words.length, "word")}${all.score ? `; the best scores ${all.score}` : ""}`,
    nodes: entries.length ? [html("ol.card.entries", entries), ...rest] : [],
  };
}
