// Laying a board on a map while it is being typed.

import { anyOf, languageOf, longTiles, lowerCase, played } from "./letters.js";
import { setting } from "./shared.js";

export const HOLE = ".";

const BRACKETED = "\\[[^\\[\\]]*\\]";
const cellsOf = (text) => text.match(new RegExp(`${BRACKETED}|[^\\s/,.]\\p{M}*`, "gu")) ?? [];

export const sizeOf = (shape) => shape.join("").replaceAll(HOLE, "").length;

/**
 * Gives the `text` to solve and the `rows` of faces to draw, with the `count` of cells, and how
 * many are `missing` or in `excess`. The shape is the chosen map, or else that of the spacing,
 * or else the nearest map.
 */
export function readBoard({ board, map, scoring, dictionary }) {
  const language = languageOf(dictionary);
  const hasQu = language.quScorings.includes(scoring);
  const chosen = setting.maps[map - 1];
  const shapes = chosen ? [chosen] : setting.maps;
  const isWhole = (text) => {
    const spaced = !chosen && spacedRows(text);
    if (spaced) return spaced.length > 1 && spaced.at(-1).length === spaced[0].length;
    return shapes.some((shape) => sizeOf(shape) === cellsOf(text).length);
  };

  // A bare qu or ch may be one cell or two. The first reading that makes a whole board is taken.
  const [typed, long, qu] = [lowerCase(board, language), longTiles(language), hasQu ? ["qu"] : []];
  const readings = [qu, [], [...long, ...qu], [...long, "qu"]].map((faces) => bracketed(typed, faces));
  const text = readings.find(isWhole) ?? readings[2];

  const cells = cellsOf(text);
  const count = cells.length;
  const faceOf = (cell) => (hasQu && cell === "q" ? "qu" : played(cell.replace(/[[\]]/g, ""), language));
  const spaced = !chosen && spacedRows(text);
  if (spaced) {
    const [width, last] = [spaced[0].length, spaced.at(-1).length];
    const rows = Array.from({ length: Math.max(spaced.length, isWhole(text) ? 0 : width) }, (_, row) =>
      Array.from({ length: width }, (_, column) => faceOf(spaced[row]?.[column] ?? "")),
    );
    const missing = spaced.length > 1 ? Math.max(0, width - last) : width;
    return { text, rows, count, missing, excess: Math.max(0, last - width) };
  }

  const shape = shapes.find((each) => sizeOf(each) >= count) ?? shapes.at(-1);
  const rows = shape.map((row) => [...row].map((mark) => (mark === HOLE ? HOLE : (cells.shift() ?? ""))));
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

/** The cells and holes of each row, if spaces or slashes divide the text into rows of one width. */
function spacedRows(text) {
  const cell = new RegExp(`${BRACKETED}|[^,]\\p{M}*`, "gu");
  const rows = text.split(/[\s/]+/).filter(Boolean).map((row) => row.match(cell) ?? []);
  const width = rows[0]?.length;
  if (!(width > 1 && /\S[\s/]/.test(text)) || rows.slice(0, -1).some((row) => row.length !== width)) return null;
  // A second row that is longer than the first belongs to a map, typed without its holes.
  return rows.length === 2 && rows[1].length > width ? null : rows;
}
