// Walking a word graph whose nodes are in KWG, the format of the Scrabble engines.

export const TILE_SHIFT = 24;
export const ACCEPTS = 1 << 23;
export const IS_LAST = 1 << 22;
export const CHILD = IS_LAST - 1;

// The flags of the word that ends at a node.
export const COMMON = 1;
export const HIDDEN = 2;

export const ROOT = 0;
export const NOWHERE = -1;

/** A node is known by its index. */
export class Graph {
  /** @param {Int32Array} nodes @param {Uint8Array} flags A byte for each node. */
  constructor(nodes, flags) {
    this.nodes = nodes;
    this.flags = flags;
  }

  /** The child of a node that has this tile number, or NOWHERE. @param {number} node @param {number} code */
  child(node, code) {
    const { nodes } = this;
    for (let at = nodes[node] & CHILD; at; at++) {
      const tile = nodes[at] >>> TILE_SHIFT;
      if (tile === code) return at;
      if (tile > code || nodes[at] & IS_LAST) break;
    }
    return NOWHERE;
  }

  /** @param {number} node */
  children(node) {
    const { nodes } = this;
    const children = [];
    for (let at = nodes[node] & CHILD; at; at = nodes[at] & IS_LAST ? 0 : at + 1) children.push(at);
    return children;
  }

  /** @param {number} node */
  code(node) {
    return this.nodes[node] >>> TILE_SHIFT;
  }

  /** @param {number} node */
  endsWord(node) {
    return node !== NOWHERE && (this.nodes[node] & ACCEPTS) !== 0;
  }

  /** Whether a word that may be listed ends here. @param {number} node @param {boolean} onlyCommon */
  lists(node, onlyCommon) {
    const flags = this.flags[node];
    return this.endsWord(node) && (onlyCommon ? flags === COMMON : !(flags & HIDDEN));
  }
}
