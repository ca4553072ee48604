/** Open the dictionary in this package. Call it once, and keep the result. */
export function load(): Promise<Words>;

/** A file of the package is missing or damaged, or cannot be downloaded. */
export class DataError extends Error {}

export interface Options {
  /** The fewest tiles that a word may have: by default 3 on a board, and otherwise 1. */
  minLength?: number;
  /** Whether to list only the words that most people know. */
  common?: boolean;
}

export interface BoardWord {
  word: string;
  path: (readonly [row: number, column: number])[];
}

/**
 * A dictionary. Text may be typed in any case, and is folded as the language folds it. A list has
 * played forms, longest first and then in the order of the tiles. It never has a hidden word.
 */
export interface Words {
  readonly name: string;
  readonly language: string;
  readonly tiles: readonly string[];
  /** The number of valid words. */
  readonly size: number;
  /** Whether a word is valid. */
  has(word: string): boolean;
  /** Whether any valid word starts with this text, or is this text. */
  isPrefix(text: string): boolean;
  /** Whether a word is valid, and marked as one that most people know. */
  isCommon(word: string): boolean;
  /** The played form of typed text: in English, "Café" gives "cafe". */
  fold(text: string): string;
  /** A word's definition, or null if the package has none for it. */
  define(word: string): Promise<string | null>;
  /** The words that some or all of a rack's tiles make. `?` is a blank. */
  anagrams(rack: string, options?: Options): string[];
  /** The words that are made of these letters alone, each as often as it is needed. */
  using(letters: string, options?: Options): string[];
  /** The words that fit a pattern, in which `.` is any tile and `*` is any run of tiles. */
  match(pattern: string, options?: Options): string[];
  /**
   * The words on a board, each with a path. A row is text, such as "catd" or "[qu]it.", or a list
   * of its cells. `.` is a hole.
   */
  board(rows: readonly (string | readonly string[])[], options?: Options): BoardWord[];
}
