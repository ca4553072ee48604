// The questions that a dictionary answers. The package's index.d.ts describes each.

import { anyOf, normalise } from "./alphabet.js";
import { solve } from "./board.js";
import { NOWHERE, ROOT } from "./graph.js";

/** @import { Data } from "./storage.js" */
/** @import { Options, Words } from "./words.js" */

const BLANKS = ["?", "_", "*"];
const ANY_TILE = [".", "?", "_"];
const ANY_RUN = "*";
const HOLE = ".";

/** @implements {Words} */
export class Dictionary {
  #data;
  #graph;
  #alphabet;
  #cellPatterns;

  /** @param {Data} data */
  constructor(data) {
    this.#data = data;
    this.#graph = data.graph;
    this.#alphabet = data.alphabet;
    const { name, tiles, longTiles, codes } = data.alphabet;
    this.name = data.name;
    this.language = name;
    this.tiles = Object.freeze([...tiles]);
    this.size = data.size;
    // A character is a cell. A bare qu or ch is one cell only if that evens out the rows.
    const inseparable = longTiles.filter((tile) => [...tile].some((part) => !codes.has(part)));
    this.#cellPatterns = [inseparable, [...longTiles, "qu"]].map(
      (joined) => new RegExp(`\\[[^[\\]]*\\]|${anyOf(joined)}|[^\\s,]`, "gu"),
    );
  }

  /** @param {string} word */
  has(word) {
    return this.#graph.endsWord(this.#follow(word));
  }

  /** @param {string} word */
  isCommon(word) {
    return this.#graph.endsCommonWord(this.#follow(word));
  }

  /** @param {string} text */
  isPrefix(text) {
    if (this.#alphabet.longTiles.length) return this.#starts(ROOT, this.fold(text));
    return this.#follow(text) !== NOWHERE && this.size > 0;
  }

  /** @param {string} text */
  fold(text) {
    return this.#alphabet.play(expectText(text, "the word").trim());
  }

  /** @param {string} word */
  async define(word) {
    return this.has(word) ? this.#data.definition(this.fold(word)) : null;
  }

  /** @param {string} rack @param {Options} [options] */
  anagrams(rack, options) {
    const typed = this.#read(rack, "the rack", BLANKS);
    /** @type {(left: string[], tile: string) => string[] | null} */
    const take = (left, tile) => {
      const at = left.indexOf(left.includes(tile) ? tile : "?");
      return at < 0 ? null : left.filter((_, index) => index !== at);
    };
    const tiles = typed.map((tile) => (BLANKS.includes(tile) ? "?" : tile));
    return this.#list(tiles, take, () => true, options);
  }

  /** @param {string} letters @param {Options} [options] */
  using(letters, options) {
    const tiles = new Set(this.#read(letters, "the letters", []));
    /** @type {(state: unknown, tile: string) => Set<string> | null} */
    const keep = (_, tile) => (tiles.has(tile) ? tiles : null);
    return this.#list(tiles, keep, () => true, options);
  }

  /** @param {string} pattern @param {Options} [options] */
  match(pattern, options) {
    const shape = this.#read(pattern, "the pattern", [...ANY_TILE, ANY_RUN]);
    /** @type {(places: Set<number>) => Set<number>} */
    const skipRuns = (places) => {
      for (const at of places) if (shape[at] === ANY_RUN) places.add(at + 1); // A run may be empty.
      return places;
    };
    /** From the places in the pattern that a prefix reaches to those one tile later. */
    const advance = (/** @type {Set<number>} */ places, /** @type {string} */ tile) => {
      const onward = new Set();
      for (const at of places) {
        if (shape[at] === ANY_RUN) onward.add(at);
        else if (shape[at] === tile || ANY_TILE.includes(shape[at])) onward.add(at + 1);
      }
      return onward.size ? skipRuns(onward) : null;
    };
    return this.#list(skipRuns(new Set([0])), advance, (at) => at.has(shape.length), options);
  }

  /** @param {readonly (string | readonly string[])[]} rows @param {Options} [options] */
  board(rows, options) {
    const faces = this.#readBoard(rows).map((row) => row.map((cell) => this.#face(cell)));
    return longestFirst(solve(this.#graph, this.#alphabet.tiles, faces, withDefaults(options, 3)));
  }

  /** The node that typed text leads to. @param {string} text */
  #follow(text) {
    const graph = this.#graph;
    const { plainCodes } = this.#alphabet;
    const { length } = expectText(text, "the word");
    // Most text is plain tiles, which need no folding.
    const first = plainCodes[text.charCodeAt(0)];
    const second = length > 1 && plainCodes[text.charCodeAt(1)];
    if (first && second) {
      let node = graph.pair(first, second);
      let at = 2;
      for (; at < length; at++) {
        const code = plainCodes[text.charCodeAt(at)];
        if (!code) break;
        node = graph.child(node, code);
      }
      if (at === length) return node;
    }
    const codes = this.#alphabet.encode(this.fold(text));
    return codes.reduce((node, code) => graph.child(node, code), ROOT);
  }

  /**
   * This compares text rather than tiles, since a prefix may end halfway through a tile.
   * @param {number} node @param {string} rest @returns {boolean}
   */
  #starts(node, rest) {
    const graph = this.#graph;
    for (let child = graph.first(node); child; child = graph.next(child)) {
      const tile = this.#alphabet.tiles[graph.code(child) - 1];
      if (tile.startsWith(rest)) return true;
      if (rest.startsWith(tile) && this.#starts(child, rest.slice(tile.length))) return true;
    }
    return false;
  }

  /** @param {string} text @param {string} what @param {string[]} marks */
  #read(text, what, marks) {
    const tiles = this.#alphabet.read(expectText(text, what), marks);
    if (!tiles.length) throw new RangeError(`${what} cannot be empty; give at least one letter`);
    return tiles;
  }

  /**
   * Walk the graph, leaving a branch when `advance` gives null.
   * @template State
   * @param {State} start
   * @param {(state: State, tile: string) => State | null} advance
   * @param {(state: State) => boolean} isComplete
   * @param {Options} [options]
   */
  #list(start, advance, isComplete, options) {
    const { minLength, common } = withDefaults(options, 1);
    const graph = this.#graph;
    /** @type {string[][]} */
    const byLength = [];
    /** @type {(node: number, prefix: string, length: number, state: State) => void} */
    const visit = (node, prefix, length, state) => {
      if (length >= minLength && graph.lists(node, common) && isComplete(state)) {
        (byLength[length] ??= []).push(prefix);
      }
      for (let child = graph.first(node); child; child = graph.next(child)) {
        const tile = this.#alphabet.tiles[graph.code(child) - 1];
        const after = advance(state, tile);
        if (after !== null) visit(child, prefix + tile, length + 1, after);
      }
    };
    visit(ROOT, "", 0, start);
    return longestFirst(byLength);
  }

  /** @param {readonly (string | readonly string[])[]} rows @returns {string[][]} */
  #readBoard(rows) {
    if (
      !Array.isArray(rows) ||
      rows.some((row) => typeof row !== "string" && !Array.isArray(row))
    ) {
      throw new TypeError('the board must be an array of rows, like ["cat", "dog"]');
    }
    /** @type {string[][]} */
    let grid = [];
    for (const cell of this.#cellPatterns) {
      grid = Array.from(rows, (row) =>
        typeof row === "string"
          ? (this.#alphabet.lowerCase(normalise(row)).match(cell) ?? [])
          : Array.from(row ?? [], (each) => expectText(each, "a cell")),
      );
      if (grid.every((row) => !row.length)) {
        throw new RangeError('the board cannot be empty; give its rows, like ["cat", "dog"]');
      }
      if (grid.every((row) => row.length === grid[0].length)) return grid;
    }
    throw new RangeError(
      `the board's rows have ${grid.map((row) => row.length).join(", ")} cells; make them equal, ` +
        `with ${HOLE} for a hole and brackets round a cell of several letters, as [qu]`,
    );
  }

  /** A cell's tile numbers. @param {string} cell */
  #face(cell) {
    const code = this.#alphabet.codes.get(cell);
    if (code) return [code];
    const face = this.fold(cell.replace(/^\[(.*)\]$/s, "$1"));
    if (face === HOLE) return [];
    if (this.#alphabet.split(face).length) return this.#alphabet.encode(face);
    throw new RangeError(`the cell "${cell}" has no letter; write ${HOLE} for a hole`);
  }
}

/** @param {unknown} value @param {string} what */
function expectText(value, what) {
  if (typeof value === "string") return value;
  throw new TypeError(`${what} must be a string, not ${value === null ? "null" : typeof value}`);
}

/** @param {Options | undefined} options @param {number} shortest */
function withDefaults(options = {}, shortest) {
  const { minLength = shortest, common = false, ...others } = options ?? {};
  const isKnown = typeof options === "object" && !Object.keys(others).length;
  if (!isKnown || !Number.isInteger(minLength) || typeof common !== "boolean") {
    throw new TypeError("the options must be like { minLength: 4, common: true }");
  }
  if (minLength < 1) throw new RangeError(`minLength is ${minLength}; give 1 or more`);
  return { minLength, common };
}

/** @template Item @param {Item[][]} byLength */
function longestFirst(byLength) {
  return /** @type {Item[]} */ ([]).concat(...byLength.filter(Boolean).reverse());
}
