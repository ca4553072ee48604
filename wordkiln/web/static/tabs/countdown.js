import { capitals, languageOf, longTiles, tilesOf } from "../letters.js";
import { Unfinished, ask, counted, fill, html, keepForBack, tabs } from "../shared.js";
import { PRESS_TO_DEFINE, definable, groups, meaning, whyLink } from "../words.js";

const SIZE = 9;
const MOST = { vowel: 5, consonant: 6 }; // which leaves room for 4 consonants and 3 vowels
const DEFINED = 8;

let form;

tabs.set("countdown", { setUp, preview, solve });

function setUp(itsForm) {
  form = itsForm;
  for (const kind of Object.keys(MOST)) {
    buttonOf(kind).addEventListener("click", () => buttonOf(kind).ariaDisabled !== "true" && pick(kind));
  }
  buttonOf("clear").addEventListener("click", () => {
    if (form.elements.letters.value) keepForBack();
    fill(form.elements.letters, "");
  });
}

const buttonOf = (value) => form.querySelector(`.picks [value=${value}]`);

/** Add a letter from what is left of a pile. */
function pick(kind) {
  const { letters, dictionary } = form.elements;
  const language = languageOf(dictionary.value);
  const pile = [...language.piles[kind]];
  for (const taken of tilesOf(letters.value, language)) {
    if (pile.includes(taken)) pile.splice(pile.indexOf(taken), 1);
  }
  const gap = letters.value && longTiles(language).length ? " " : ""; // C and H must not make CH.
  fill(letters, letters.value + gap + pile[Math.floor(Math.random() * pile.length)]);
}

function preview({ letters, dictionary }) {
  const language = languageOf(dictionary);
  const tiles = tilesOf(letters, language);
  const slots = Array.from({ length: SIZE }, (_, place) => html("span", capitals(tiles[place] ?? "", language)));
  form.querySelector(".selection").replaceChildren(...slots);
  for (const [kind, most] of Object.entries(MOST)) {
    const taken = tiles.filter((tile) => language.piles?.[kind].includes(tile)).length;
    // A `disabled` button would drop the keyboard's focus.
    buttonOf(kind).ariaDisabled = String(tiles.length >= SIZE || taken >= most);
    buttonOf(kind).hidden = !language.piles;
  }
}

async function solve(values, signal) {
  const { letters, dictionary, sort } = values;
  const missing = SIZE - tilesOf(letters, languageOf(dictionary)).length;
  if (missing === SIZE) return null;
  if (missing > 0) throw new Unfinished(`${counted(missing, "more letter")} to go`);

  const all = await ask("countdown", values, signal);
  const entries = all.words.slice(0, DEFINED).map(({ word, display, length }) =>
    html(
      "li",
      html("span.length", length),
      html("div", whyLink(word, dictionary, display), html("p", meaning(word, dictionary))),
    ),
  );
  const rest = groups(
    all.words.slice(DEFINED),
    sort,
    ({ length }) => counted(length, "letter"),
    ({ word, display }) => definable("button.chip", word, dictionary, display),
  );
  return {
    summary: `${counted(all.words.length, "word")}${all.score ? `; the best scores ${all.score}` : ""}`,
    nodes: [
      ...(entries.length ? [html("ol.card.entries", entries)] : []),
      ...(rest.length ? [html("p.aside", PRESS_TO_DEFINE), ...rest] : []),
    ],
  };
}
