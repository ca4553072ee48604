import { languageOf, tilesOf } from "../letters.js";
import { ask, counted, html, table, tabs } from "../shared.js";
import { PRESS_TO_DEFINE, definable } from "../words.js";

const SHOWN = 300;

tabs.set("anagram", { solve });

async function solve(values, signal) {
  if (!values.rack.trim()) return null;
  const { words, lacking } = await ask("anagram", { ...values, top: SHOWN + 1 }, signal);
  const rows = words.slice(0, SHOWN).map((found) => [
    definable("button.term", found.word, values.dictionary, spelt(found, values)),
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
function spelt({ word, display, blanks }, { dictionary, pattern, on_board }) {
  if (!blanks.length) return display;
  const tiles = tilesOf(word, languageOf(dictionary));
  const onBoard = (on_board && fixedPlaces(tilesOf(pattern, languageOf(dictionary)), tiles)) || [];
  for (const blank of blanks) {
    const place = tiles.findLastIndex((tile, at) => tile === blank && !onBoard.includes(at));
    tiles[place] = html("mark", { title: "A blank" }, blank);
  }
  return display === word ? tiles : [`${display} (`, ...tiles, ")"];
}

/** Where the letters of a pattern stand in a word that fits it. */
function fixedPlaces(shape, tiles) {
  // Each tile becomes one character, so that a place in the match is a place in the word.
  const standIn = (tile) => String.fromCharCode(0x100 + tiles.indexOf(tile));
  const parts = shape.map((mark) => (mark === "*" ? ".*?" : ".?_".includes(mark) ? "." : `(${standIn(mark)})`));
  const match = new RegExp(`^${parts.join("")}$`, "d").exec(tiles.map(standIn).join(""));
  return match?.indices.slice(1).map(([start]) => start);
}
