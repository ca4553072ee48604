// The puzzle of Blossom and Spelling Bee: seven letters, one of them the centre.

import { capitals, languageOf, tilesOf } from "./letters.js";
import { Unfinished, counted, fill, html, keepForBack, table, valuesOf } from "./shared.js";

const LETTERS = 7;

function read({ letters, center, dictionary }) {
  const language = languageOf(dictionary);
  const [tiles, middle] = [tilesOf(letters, language), tilesOf(center, language).join(" ")];
  return { language, tiles, middle, key: tiles.length === LETTERS && [...tiles].sort().join() };
}

export class Flower {
  #last = null; // the `key` and `address` of the last whole puzzle

  constructor(form) {
    this.form = form;
    this.buttons = [...form.querySelectorAll(".flower button")];
    const { letters, center } = form.elements;
    for (const button of this.buttons) button.addEventListener("click", () => fill(center, button.value));
    letters.addEventListener("input", () => this.#forgetOldGame());
    // Another centre makes another puzzle, whose solution must not show unasked.
    center.addEventListener("input", () => this.#showHints());
  }

  /** Seven other letters start clean, and Back returns to the old game. A slip loses nothing. */
  #forgetOldGame() {
    const { key } = read(valuesOf(this.form));
    if (!this.#last || !key || key === this.#last.key) return;
    history.replaceState(null, "", this.#last.address);
    keepForBack();
    this.#last = null;
    for (const name of ["center", "played", "refused", "typing"]) {
      if (this.form.elements[name]) this.form.elements[name].value = "";
    }
    this.#showHints();
  }

  #showHints() {
    this.form.querySelector("[name=show]").checked = true;
  }

  draw(values) {
    const { language, tiles, middle, key } = read(values);
    if (key && tiles.includes(middle)) this.#last = { key, address: location.href };
    const place = tiles.indexOf(middle);
    const [heart] = place < 0 ? [] : tiles.splice(place, 1);
    if (heart) tiles.sort((a, b) => language.tiles.indexOf(a) - language.tiles.indexOf(b));
    // Until a centre is chosen, all seven letters are petals.
    const petals = heart ? LETTERS - 1 : LETTERS;
    this.form.querySelector(".flower").classList.toggle("undecided", !heart);
    this.buttons.forEach((button, number) => {
      const tile = (number ? tiles[number - 1] : heart) ?? "";
      Object.assign(button, { value: tile, disabled: !tile, hidden: number > petals });
      button.firstChild.textContent = capitals(tile, language);
      button.ariaPressed = String(!number && Boolean(heart));
      button.style.setProperty("--turn", `${((number - 1) * 360) / petals}deg`);
    });
  }
}

/** Whether there is a puzzle to ask about. A half-typed one throws `Unfinished`. */
export function hasPuzzle(values) {
  const { tiles, middle } = read(values);
  const missing = LETTERS - tiles.length;
  if (missing === LETTERS) return false;
  if (missing > 0) throw new Unfinished(`${counted(missing, "more letter")} to go`);
  if (missing < 0) throw new Error(`a puzzle has seven letters; remove ${counted(-missing, "letter")}`);
  if (!middle) throw new Unfinished("Now choose the centre");
  return true;
}

export const petalBadge = (tile, dictionary) => html("span.petal", capitals(tile, languageOf(dictionary)));

/** A chart of how many words begin with each letter. */
export function firstLetters(counts, dictionary) {
  const most = Math.max(...Object.values(counts));
  const rows = Object.entries(counts).map(([tile, count]) => {
    const bar = html("span.bar");
    bar.style.width = `${(100 * count) / most}%`;
    return [petalBadge(tile, dictionary), bar, count];
  });
  return rows.length > 0 && table(["Starts", "", "Words"], rows);
}
