// The puzzle of Blossom and Spelling Bee: seven letters, one of them the centre.

import { capitals, languageOf, tilesOf } from "./letters.js";
import { Unfinished, counted, fill, html, keepForBack, table, valuesOf } from "./shared.js";

const LETTERS = 7;

function read({ letters, center, dictionary }) {
  const language = languageOf(dictionary);
  const [tiles, middle] = [tilesOf(letters, language), tilesOf(center, language).join(" ")];
  const isWhole = tiles.length === LETTERS && tiles.includes(middle);
  return { language, tiles, middle, key: isWhole && [middle, ...[...tiles].sort()].join() };
}

export class Flower {
  #shownKey = false;

  constructor(form) {
    this.form = form;
    this.buttons = [...form.querySelectorAll(".flower button")];
    const { letters, center } = form.elements;
    for (const button of this.buttons) button.addEventListener("click", () => fill(center, button.value));
    for (const field of [letters, center]) field.addEventListener("input", () => this.#forgetOldGame(field));
  }

  /** A new puzzle starts clean, on hints. Back returns to the old one. */
  #forgetOldGame(changed) {
    if (!this.#shownKey || read(valuesOf(this.form)).key === this.#shownKey) return;
    keepForBack();
    for (const name of ["center", "played", "refused"]) {
      const field = this.form.elements[name];
      if (field && field !== changed) field.value = "";
    }
    this.form.querySelector("[name=show]").checked = true;
  }

  draw(values) {
    const { language, tiles, middle, key } = read(values);
    this.#shownKey = key;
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
  if (missing === 0 && !middle) throw new Unfinished("Now choose the centre");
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
