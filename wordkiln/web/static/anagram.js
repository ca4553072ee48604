import { ask, counted, html, table, tilesOf, wordLink } from "./shared.js";

const SHOWN = 300;

export async function solve(values, signal) {
  if (!values.rack.trim()) return null;
  const { words } = await ask("anagram", { ...values, top: SHOWN + 1 }, signal);
  const rows = words.slice(0, SHOWN).map((found) => [
    wordLink(found.word, values.dictionary, spelt(found, values.dictionary)),
    html("span.left", found.left),
    found.score,
  ]);
  return {
    summary: words.length > SHOWN ? `The best ${SHOWN} words` : counted(words.length, "word"),
    nodes: rows.length ? [html("div.card", table(["Word", "Left over", "Points"], rows))] : [],
  };
}

/** A word with the tiles that blanks stand for marked. */
function spelt({ word, blanks }, dictionary) {
  const tiles = tilesOf(word, dictionary);
  for (const blank of blanks) {
    tiles[tiles.lastIndexOf(blank)] = html("mark", { title: "A blank" }, blank);
  }
  return tiles;
}
