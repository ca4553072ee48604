// Readers for words.kwg and blossom.txt, for Node and browsers, with no dependencies.
// `tiles` is `language.tiles` of manifest.json. Words are played forms, as in words.txt.

const ACCEPTS = 1 << 23;
const IS_LAST = 1 << 22;
const CHILD = IS_LAST - 1;

/** Split a word into tiles, the longest at each step. Null if it has anything else. */
export function split(word, tiles) {
  const found = [];
  for (let at = 0; at < word.length; at += found.at(-1).length) {
    const fitting = tiles.filter((tile) => word.startsWith(tile, at));
    if (!fitting.length) return null;
    found.push(fitting.reduce((best, tile) => (tile.length > best.length ? tile : best)));
  }
  return found;
}

export class WordGraph {
  /** `bytes` is a Uint8Array, or Node's Buffer. */
  constructor(bytes, tiles) {
    if (bytes.length < 8 || bytes.length % 4) throw new Error("this is no KWG, or is cut short");
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.tiles = tiles;
  }

  has(word) {
    return Boolean(this.#follow(word) & ACCEPTS);
  }

  /** The words that begin with the tiles of `prefix`, in the language's order. */
  *words(prefix = "", node = this.#follow(prefix)) {
    if (node & ACCEPTS) yield prefix;
    for (const [tile, child] of this.#children(node)) yield* this.words(prefix + tile, child);
  }

  /** The node that `text` leads to, or 0. */
  #follow(text) {
    const step = (node, tile) => new Map(this.#children(node)).get(tile) ?? 0;
    return split(text, this.tiles)?.reduce(step, this.view.getUint32(0, true)) ?? 0;
  }

  *#children(parent) {
    for (let at = parent & CHILD, node = 0; at && !(node & IS_LAST); at++) {
      node = this.view.getUint32(4 * at, true);
      yield [this.tiles[(node >>> 24) - 1], node];
    }
  }
}

/** A Map from each word to `{ pangram, scores }`, where `scores` is a Map by bonus tile. */
export function readBlossom(text, tiles) {
  const entries = new Map(); // A plain object would seem to hold the word "constructor".
  for (const line of text ? text.split("\n") : []) {
    const [, word, groups, plus] = line.match(/^([^\d+]+)(\d[^+\r]*)(\+?)$/) ?? [];
    const spelt = word && split(word, tiles);
    if (!spelt) throw new Error(`${JSON.stringify(line)} is no line of blossom.txt`);
    // The groups rise with a tile's copies. Their letters are not split, as C, H would read as CH.
    const copies = new Map(spelt.map((tile) => [tile, spelt.filter((t) => t === tile).length]));
    const rising = [...new Set(copies.values())].sort((a, b) => a - b);
    const numbers = groups.match(/\d+/g).map(Number);
    const scores = new Map([...copies].map(([tile, n]) => [tile, numbers[rising.indexOf(n)]]));
    entries.set(word, { pangram: plus === "+", scores });
  }
  return entries;
}
