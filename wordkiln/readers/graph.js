// Walking a word graph whose nodes are in KWG, the format of the Scrabble engines.

// The bits of a node's third byte.
const ACCEPTS = 1 << 7;
const IS_LAST = 1 << 6;
const CHILD = IS_LAST - 1;

// The flags of the word that ends at a node.
const COMMON = 1;
const HIDDEN = 2;

export const ROOT = 0;
export const NOWHERE = -1;

/** A node is known by its index. */
export class Graph {
  #low;
  #middle;
  #high;
  #codes;
  #flags;
  #radix;
  /** Where each pair of tiles leads from the root. The first two steps have the most siblings. */
  #pairs;

  /**
   * @param {Uint8Array} planes Every node's first byte, then its second, third, fourth and flags.
   * @param {number} tileCount
   */
  constructor(planes, tileCount) {
    const count = planes.length / 5;
    const plane = (/** @type {number} */ n) => planes.subarray(n * count, (n + 1) * count);
    this.#low = plane(0);
    this.#middle = plane(1);
    this.#high = plane(2);
    this.#codes = plane(3);
    this.#flags = plane(4);
    this.#radix = tileCount + 1;
    this.#pairs = new Int32Array(this.#radix ** 2); // It is filled as pairs are asked for.
  }

  /** A node's first child, or 0. @param {number} node */
  first(node) {
    return this.#low[node] | (this.#middle[node] << 8) | ((this.#high[node] & CHILD) << 16);
  }

  /** A node's next sibling, or 0. @param {number} node */
  next(node) {
    return this.#high[node] & IS_LAST ? 0 : node + 1;
  }

  /** A node's tile number. @param {number} node */
  code(node) {
    return this.#codes[node];
  }

  /** The child that has this tile number, or NOWHERE. @param {number} node @param {number} code */
  child(node, code) {
    if (node === NOWHERE) return NOWHERE;
    const codes = this.#codes;
    const high = this.#high;
    let at = this.first(node);
    while (codes[at] < code && !(high[at] & IS_LAST)) at++;
    return at && codes[at] === code ? at : NOWHERE;
  }

  /** Where a word's first two tiles lead. @param {number} first @param {number} second */
  pair(first, second) {
    return (this.#pairs[first * this.#radix + second] ||= this.child(
      this.child(ROOT, first),
      second,
    ));
  }

  /** @param {number} node */
  endsWord(node) {
    return node !== NOWHERE && (this.#high[node] & ACCEPTS) !== 0;
  }

  /** @param {number} node */
  endsCommonWord(node) {
    return this.endsWord(node) && (this.#flags[node] & COMMON) !== 0;
  }

  /** Whether a word that may be listed ends here. @param {number} node @param {boolean} common */
  lists(node, common) {
    return (
      (common ? this.endsCommonWord(node) : this.endsWord(node)) && !(this.#flags[node] & HIDDEN)
    );
  }
}
