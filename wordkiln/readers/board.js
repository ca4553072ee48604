// Finding the words on a board, by walking the word graph once with every path that spells a prefix.

import { ROOT } from "./graph.js";

/** @import { Graph } from "./graph.js" */
/** @import { BoardWord, Options } from "./words.js" */

const MAX_STEPS = 2_000_000; // Only a board and a list of one repeated letter come near it.

/**
 * One tile of a cell. A face such as Qu is a chain of them, and only the last has a `place`.
 * @typedef {object} Spot
 * @property {number} code
 * @property {[number, number] | null} place
 * @property {(Spot[] | undefined)[]} next The spots that can follow, by their tile numbers.
 */

/** @typedef {{ spot: Spot, before: Path | null }} Path */

/**
 * Each word with the first of its paths in reading order, in lists by the number of tiles.
 * @param {Graph} graph
 * @param {string[]} tiles
 * @param {number[][][]} faces The tile numbers of each cell of each row. A hole has none.
 * @param {Required<Options>} options
 */
export function solve(graph, tiles, faces, { minLength, common }) {
  /** @type {BoardWord[][]} */
  const byLength = [];
  /** @type {Path[]} A stack, whose top paths spell the prefix that is being extended. */
  const paths = [{ spot: link(faces, tiles.length), before: null }];
  let steps = 0;

  /** @type {(node: number, prefix: string, length: number, from: number, to: number) => void} */
  function extend(node, prefix, length, from, to) {
    if ((steps += to - from) > MAX_STEPS) {
      throw new RangeError("the board has too many paths; make it smaller or more varied");
    }
    for (let at = graph.first(node); at; at = graph.next(at)) {
      const code = graph.code(at);
      let top = to;
      for (let each = from; each < to; each++) {
        const before = paths[each];
        const spots = before.spot.next[code];
        if (spots === undefined) continue;
        for (const spot of spots) if (!visits(before, spot)) paths[top++] = { spot, before };
      }
      if (top === to) continue;
      const word = prefix + tiles[code - 1];
      if (length >= minLength && graph.lists(at, common)) {
        let whole = to; // A path that stops inside a face such as Qu does not count.
        while (whole < top && !paths[whole].spot.place) whole++;
        if (whole < top) (byLength[length] ??= []).push({ word, path: places(paths[whole]) });
      }
      extend(at, word, length + 1, to, top);
    }
  }

  extend(ROOT, "", 1, 0, 1);
  return byLength;
}

/** Join each cell to its neighbours. Returns a spot that leads to every cell. */
function link(/** @type {number[][][]} */ faces, /** @type {number} */ tileCount) {
  /** @type {(code: number) => Spot} */
  const spotOf = (code) => ({ code, place: null, next: new Array(tileCount + 1) });
  /** @type {(from: Spot, to: Spot | undefined) => unknown} */
  const join = (from, to) => to && (from.next[to.code] ??= []).push(to);
  const start = spotOf(0);
  const cells = faces.map((row) => row.map((face) => face.map(spotOf)));
  cells.forEach((row, y) => {
    row.forEach((chain, x) => {
      if (!chain.length) return;
      const last = chain[chain.length - 1];
      last.place = [y, x];
      join(start, chain[0]);
      for (let at = 1; at < chain.length; at++) join(chain[at - 1], chain[at]);
      for (let v = Math.max(y - 1, 0); v < Math.min(y + 2, cells.length); v++) {
        for (let u = Math.max(x - 1, 0); u < Math.min(x + 2, row.length); u++) {
          if (v !== y || u !== x) join(last, cells[v][u][0]);
        }
      }
    });
  });
  return start;
}

/** @param {Path | null} path @param {Spot} spot */
function visits(path, spot) {
  while (path !== null && path.spot !== spot) path = path.before;
  return path !== null;
}

/** @param {Path | null} path */
function places(path) {
  const backwards = [];
  for (; path !== null; path = path.before) if (path.spot.place) backwards.push(path.spot.place);
  return backwards.reverse();
}
