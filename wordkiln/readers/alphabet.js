// Turning what someone types into a language's tiles: normalise, lower the case, fold, split.

// Soft hyphen, joiners, direction marks, variation selectors and byte-order marks.
const INVISIBLE =
  /\u034f|[\ufe00-\ufe0f]|[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]/g;
const LIGATURES = { æ: "ae", œ: "oe" };
const FIRST_COMBINING = 0x300; // No character below this one changes the character before it.

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string[]} tiles
 * @property {Record<string, string>} lower
 * @property {Record<string, string>} folds
 * @property {boolean} strip_accents
 */

/** Remove invisible characters and compose accents. @param {string} text */
export const normalise = (text) => text.replace(INVISIBLE, "").normalize("NFC");

/** A pattern that matches the longest of `texts`, or never if there is none. @param {string[]} texts */
export function anyOf(texts) {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return escaped.join("|") || "(?!)";
}

/** Whether Unicode gives a character a combining class, which makes it sort before U+0345. */
const isCombining = (/** @type {string} */ character) =>
  character === "\u0345" || `\u0345${character}`.normalize("NFD")[0] !== "\u0345";

/** Each way to keep `count` of `marks`, in order. @type {(marks: string[], count: number) => string[]} */
const choices = (marks, count) =>
  count
    ? marks.flatMap((mark, at) => choices(marks.slice(at + 1), count - 1).map((c) => mark + c))
    : [""];

/** A language's tiles, with its rules for spelling text in them. */
export class Alphabet {
  #language;
  #lower;
  #letters;
  #foldPattern;
  #tilePattern;

  /** @param {Language} language */
  constructor(language) {
    const { name, tiles, lower, folds } = language;
    this.name = name;
    this.tiles = tiles;
    /** Each tile's number. The first tile is 1, as in a word graph. */
    this.codes = new Map(tiles.map((tile, at) => [tile, at + 1]));
    this.longTiles = tiles.filter((tile) => [...tile].length > 1);
    this.#language = language;
    this.#lower = Object.entries(lower);
    this.#letters = new Set(tiles.join(""));
    this.#foldPattern = new RegExp(anyOf(Object.keys(folds)), "gu");
    this.#tilePattern = new RegExp(`${anyOf(this.longTiles)}|.`, "gsu");

    const special = [...this.longTiles, ...Object.keys(lower), ...Object.keys(folds)].join("");
    /** By UTF-16 unit, the number of each tile that no rule changes or joins to another, or 0. */
    this.plainCodes = new Uint8Array(Math.max(...tiles.map((tile) => tile.charCodeAt(0))) + 1);
    for (const [tile, code] of this.codes) {
      const unit = tile.charCodeAt(0);
      const composes = unit >= FIRST_COMBINING && /[\p{M}\u1100-\u11ff]/u.test(tile);
      if (tile.length === 1 && !composes && !special.includes(tile)) this.plainCodes[unit] = code;
    }
  }

  /** @param {string} text */
  lowerCase(text) {
    for (const [capital, small] of this.#lower) text = text.split(capital).join(small);
    return text.toLowerCase();
  }

  /** The played form of typed text. It may hold characters that are no tile. @param {string} text */
  play(text) {
    const { folds, strip_accents } = this.#language;
    let played = this.lowerCase(normalise(text)).replace(this.#foldPattern, (old) => folds[old]);
    if (strip_accents) played = played.replace(/[\u0080-\u{10ffff}]/gu, (c) => this.#unaccented(c));
    return played.replace(/[æœ]/g, (ligature) => {
      const letters = LIGATURES[/** @type {"æ" | "œ"} */ (ligature)];
      return !this.#has(ligature) && this.#has(letters) ? letters : ligature;
    });
  }

  /** A played form's tiles, the longest at each step, and any other characters. @param {string} played */
  pieces(played) {
    return played.match(this.#tilePattern) ?? [];
  }

  /** A played form's tile numbers, with 0 for a character that is no tile. @param {string} played */
  encode(played) {
    return this.pieces(played).map((piece) => this.codes.get(piece) ?? 0);
  }

  /** A played form's tiles. Any other character is an error. @param {string} played */
  split(played) {
    const pieces = this.pieces(played);
    const stray = pieces.find((piece) => !this.codes.has(piece));
    if (stray === undefined) return pieces;
    throw new RangeError(
      `${JSON.stringify(stray)} is not a letter of the language ${this.name}; ` +
        `use only ${this.tiles.join(" ")}`,
    );
  }

  /**
   * The tiles of a typed rack or pattern, and any of `marks`, in order. Spaces, commas and brackets
   * keep tiles apart: `c h` and `[c][h]` are C and H.
   * @param {string} text @param {string[]} marks
   */
  read(text, marks) {
    return normalise(text)
      .split(/[\s,[\]]+/)
      .flatMap((run) => run.split(new RegExp(`(${anyOf(marks)})`)))
      .flatMap((piece) => (marks.includes(piece) ? [piece] : this.split(this.play(piece))));
  }

  /** Whether the tiles have every character of `text`. @param {string} text */
  #has(text) {
    return [...text].every((character) => this.#letters.has(character));
  }

  /** A character without the marks that no tile has: ớ is ơ where that is a tile. @param {string} character */
  #unaccented(character) {
    if (this.#has(character) || !(/\p{L}/u.test(character) || isCombining(character))) {
      return character;
    }
    const parts = [...character.normalize("NFKD")];
    const marks = parts.filter(isCombining);
    const bare = parts.filter((part) => !isCombining(part));
    const forms = [];
    for (let kept = marks.length - 1; kept > 0; kept--) {
      forms.push(...choices(marks, kept).map((some) => (bare.join("") + some).normalize("NFC")));
    }
    forms.push(bare.map((part) => this.#language.folds[part] ?? part).join(""));
    return forms.find((form) => this.#has(form)) ?? character;
  }
}
