// Reading letters as they are typed, to draw and count them. The server decides what they mean.

import { setting } from "./shared.js";

const UNKNOWN = { code: "en", tiles: [], capitals: {}, lower: {}, folds: {}, quScorings: [] };

export function languageOf(dictionary) {
  const { dictionaries, levels } = setting;
  return dictionaries[dictionary || Object.keys(levels)[0]]?.language ?? UNKNOWN;
}

/** A pattern that matches the longest of `texts`, and nothing if there are none. */
export function anyOf(texts) {
  const literal = (text) => [...text].map((c) => `\\u{${c.codePointAt(0).toString(16)}}`).join("");
  return [...texts].sort((a, b) => b.length - a.length).map(literal).join("|") || "[]";
}

export const longTiles = (language) => language.tiles.filter((tile) => [...tile].length > 1);

const replaced = (text, table) =>
  text.replace(new RegExp(anyOf(Object.keys(table)), "gu"), (found) => table[found]);

export const lowerCase = (text, language) =>
  replaced(text.replace(/\p{Cf}/gu, "").normalize(), language.lower).toLowerCase();

/** The played form: in French, Cœur is coeur. */
export function played(text, language) {
  const folded = replaced(lowerCase(text, language), language.folds);
  if (!language.stripsAccents) return folded;
  const bare = (letter) => letter.normalize("NFKD").replace(/\p{M}/gu, "");
  return [...folded].map((letter) => (letter in language.capitals ? letter : bare(letter))).join("");
}

export function tilesOf(text, language) {
  const tile = new RegExp(`${anyOf(longTiles(language))}|[^\\s,\\[\\]]\\p{M}*`, "gu");
  return played(text, language).match(tile) ?? [];
}

/** The language's own capitals. A browser would make ß into SS. */
export const capitals = (text, language) =>
  [...text].map((letter) => language.capitals[letter] ?? letter).join("");
