import { languageOf, tilesOf } from "../letters.js";
import { ask, counted, html, table, tabs } from "../shared.js";
import { PRESS_TO_DEFINE, definable } from "../words.js";

const SHOWN = 300;

tabs.set("anagram", { solve });

async function solve(values, signal) {
  if (!values.rack.trim()) return null;
  const { words, lacking } = await ask("anagram", { ...values, top: SHOWN + 1 }, signal);
  const rows = words.slice(0, SHOWN).map((found) => [
    definable("button.term", found.word, values.dictionary, spelt(found, values.dictionary)),
    html("span.left", found.left),
    found.score,
  ]);
  const nodes = rows.length
    ? [html("p.aside", PRESS_TO_DEFINE), html("div.card", table(["Word", "Left over", "Points"], rows))]
    : [];
  return {
    summary: words.length > SHOWN ? `The first ${SHOWN} words` : counted(words.length, "word"),
    nodes,
    ...(lacking.length && {
      message: `The rack lacks ${lacking.join(", ")}. If the pattern’s letters are on the board, tick that box.`,
      kind: "waiting",
    }),
  };
}

/** A word as it is shown. If it uses blanks, its tiles are given with those marked. */
function spelt({ word, display, blanks }, dictionary) {
  if (!blanks.length) return display;
  const tiles = tilesOf(word, languageOf(dictionary));
  for (const blank of blanks) {
    tiles[tiles.lastIndexOf(blank)] = html("mark", { title: "A blank" }, blank);
  }
  return display === word ? tiles : [`${display} (`, ...tiles, ")"];
}
