// Laying a board on a map while it is being typed.

import { anyOf, languageOf, longTiles, lowerCase, played } from "./letters.js";
import { setting } from "./shared.js";

export const HOLE = ".";

const BRACKETED = "\\[[^\\[\\]]*\\]";
const cellsOf = (text) => text.match(new RegExp(`${BRACKETED}|[^\\s/,.]\\p{M}*`, "gu")) ?? [];

export const sizeOf = (shape) => shape.join("").replaceAll(HOLE, "").length;

/**
 * Gives the `text` to solve and the `rows` of faces to draw, with the `count` of cells, and how
 * many are `missing` from the nearest map or in `excess` of the chosen one.
 */
export function readBoard({ board, map, scoring, dictionary }) {
  const language = languageOf(dictionary);
  const hasQu = language.quScorings.includes(scoring);
  const chosen = setting.maps[map - 1];
  const shapes = chosen ? [chosen] : setting.maps;
  const isWhole = (text) =>
    shapes.some((shape) => sizeOf(shape) === cellsOf(text).length) || (!chosen && isEvenlySplit(text));

  // A bare qu or ch may be one cell or two. The first reading that makes a whole board is taken.
  const [typed, long, qu] = [lowerCase(board, language), longTiles(language), hasQu ? ["qu"] : []];
  const readings = [qu, [], [...long, ...qu], [...long, "qu"]].map((faces) => bracketed(typed, faces));
  const text = readings.find(isWhole) ?? readings[2];

  const cells = cellsOf(text);
  const count = cells.length;
  const shape = shapes.find((each) => sizeOf(each) >= count) ?? shapes.at(-1);
  const rows = shape.map((row) => [...row].map((mark) => (mark === HOLE ? HOLE : (cells.shift() ?? ""))));
  const faceOf = (cell) => (hasQu && cell === "q" ? "qu" : played(cell.replace(/[[\]]/g, ""), language));
  return {
    text: chosen ? rows.map((row) => row.join("")).join("/") : text,
    rows: rows.map((row) => row.map(faceOf)),
    count,
    missing: isWhole(text) ? 0 : Math.max(0, sizeOf(shape) - count),
    excess: chosen ? cells.length : 0,
  };
}

function bracketed(text, faces) {
  const face = new RegExp(`${BRACKETED}|(${anyOf(faces)})`, "gu");
  return text.replace(face, (found, bare) => (bare ? `[${bare}]` : found));
}

function isEvenlySplit(text) {
  const rows = text.trim().split(/[\s/]+/).map((row) => cellsOf(row.replaceAll(HOLE, "x")).length);
  return rows.length > 1 && rows.every((length) => length > 1 && length === rows[0]);
}
