import { Flower, firstLetters, hasPuzzle } from "../flower.js";
import { languageOf, tilesOf } from "../letters.js";
import { ask, counted, html, number, tabs } from "../shared.js";
import { PRESS_TO_DEFINE, definable, groups, pangramStar } from "../words.js";

let flower;

tabs.set("bee", { setUp: (form) => (flower = new Flower(form)), preview: (values) => flower.draw(values), solve });

async function solve(values, signal) {
  if (!hasPuzzle(values)) return null;
  const { show, ...puzzle } = values;
  const { words, score, genius } = await ask("bee", puzzle, signal);
  const pangrams = words.filter((word) => word.pangram).length;
  const total = html("p.total", html("strong", number(genius)), ` points for Genius, of ${number(score)}`);
  return {
    summary: `${counted(words.length, "word")}, ${counted(pangrams, "pangram")}`,
    nodes: show ? [total, ...answersOf(words, puzzle)] : [hintsOf(total, words, puzzle)],
  };
}

function hintsOf(total, words, { dictionary }) {
  const counts = {};
  for (const word of words.map((found) => found.word).sort()) {
    const [first] = tilesOf(word, languageOf(dictionary));
    counts[first] = (counts[first] ?? 0) + 1;
  }
  return html("div.levels", html("article.card", total, firstLetters(counts, dictionary)));
}

function answersOf(words, { dictionary, sort }) {
  // In order of familiarity there are no headings to give the points.
  const chipOf = ({ word, display, pangram, score }) =>
    definable("button.chip", word, dictionary, display, pangram && pangramStar(), sort && html("small", score));
  const chips = groups(words, sort, ({ score }) => counted(score, "point"), chipOf);
  return words.length ? [html("p.aside", PRESS_TO_DEFINE), ...chips] : [];
}
