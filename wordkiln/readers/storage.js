// Reading a package's data: words.bin, and the definitions, which are in many small files.

import { Alphabet } from "./alphabet.js";
import { Graph } from "./graph.js";

const FORMAT_VERSION = 1;
const NEW_LINE = 10;
const NODE_FILES = "node:fs/promises"; // A bundler would try to resolve this in an import().

/** A file of the package is missing or damaged. */
export class DataError extends Error {
  name = "DataError";
}

export class Data {
  #definitionFiles;
  /** @type {{ start: number[], checksum: number }[]} Each file's first word, as tile numbers. */
  #index;
  /** @type {Map<number, Promise<Record<string, string>>>} */
  #pieces = new Map();

  /** @param {URL} wordsFile @param {URL[]} definitionFiles */
  static async open(wordsFile, definitionFiles) {
    const content = await read(wordsFile, null);
    const end = content.indexOf(NEW_LINE, 4);
    const about = parse(content.subarray(4, end));
    if (about.format_version !== FORMAT_VERSION) {
      throw fault(wordsFile, `has format version ${about.format_version}, not ${FORMAT_VERSION}`);
    }
    return new Data(about, content.subarray(end + 1), definitionFiles);
  }

  /** @param {any} about @param {Uint8Array} planes @param {URL[]} definitionFiles */
  constructor(about, planes, definitionFiles) {
    /** @type {string} */
    this.name = about.name;
    /** @type {number} */
    this.size = about.size;
    this.alphabet = new Alphabet(about.language);
    this.graph = new Graph(planes, this.alphabet.tiles.length);
    this.#index = about.definitions;
    this.#definitionFiles = definitionFiles;
  }

  /** @param {string} word A played form. */
  async definition(word) {
    const codes = this.alphabet.encode(word);
    const number = this.#index.findLastIndex(({ start }) => !isBefore(codes, start));
    if (number < 0) return null;
    let piece = this.#pieces.get(number);
    if (!piece) {
      piece = read(this.#definitionFiles[number], this.#index[number].checksum).then(parse);
      this.#pieces.set(number, piece);
      piece.catch(() => this.#pieces.delete(number)); // The next call tries again.
    }
    const definitions = await piece;
    return Object.hasOwn(definitions, word) ? definitions[word] : null;
  }
}

/** A file whose Adler-32 is `checksum`, or else is in its first four bytes. */
async function read(/** @type {URL} */ url, /** @type {number | null} */ checksum) {
  const content = await download(url).catch((/** @type {Error} */ cause) => {
    throw fault(url, `cannot be read (${cause.message})`, { cause });
  });
  const checked = content.subarray(checksum === null ? 4 : 0);
  checksum ??= content[0] + 2 ** 8 * content[1] + 2 ** 16 * content[2] + 2 ** 24 * content[3];
  if (!checked.length || adler32(checked) !== checksum) throw fault(url, "is damaged or cut short");
  return content;
}

/** @param {URL} url */
async function download(url) {
  if (url.protocol === "file:" && "process" in globalThis) {
    const files = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES);
    return /** @type {Uint8Array} */ (await files.readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {URL} url @param {string} problem @param {ErrorOptions} [options] */
function fault(url, problem, options) {
  let remedy = "reload the page, and check that the site serves the package's data folder";
  if (url.protocol === "file:") remedy = "install the package again";
  // Before version 8, Vite's development server moves a package's code away from its data.
  if (url.pathname.includes("/.vite/")) remedy = "add the package to Vite's optimizeDeps.exclude";
  return new DataError(`${url} ${problem}; ${remedy}`, options);
}

/** @param {Uint8Array} bytes */
function parse(bytes) {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {Uint8Array} bytes */
function adler32(bytes) {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    // The sums of this many bytes stay small integers, which are the quickest to add.
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return high * 2 ** 16 + low;
}

/** Whether one word comes before another. @param {number[]} codes @param {number[]} other */
function isBefore(codes, other) {
  const at = other.findIndex((code, index) => code !== codes[index]);
  return at >= 0 && (codes[at] ?? 0) < other[at];
}
