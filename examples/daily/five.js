import { $, button, defined, element, entry, say, split } from "./page.js";

const GUESSES = 6;
const BEST_MARK_FIRST = ["right", "elsewhere", "absent"];
const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const LAYOUTS = {
  de: "qwertzuiopü asdfghjklöä yxcvbnm",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  pt: "qwertyuiop asdfghjklç zxcvbnm",
};

/** A mark for each tile of a guess. A tile of the answer accounts for one mark at most. */
export function mark(guess, answer) {
  const unmatched = answer.filter((tile, place) => tile !== guess[place]);
  return guess.map((tile, place) => {
    if (tile === answer[place]) return "right";
    if (!unmatched.includes(tile)) return "absent";
    unmatched.splice(unmatched.indexOf(tile), 1);
    return "elsewhere";
  });
}

/** The tiles in the language's layout. Any that it has no place for go above, in rows of ten. */
function keyboardRows(tiles, language) {
  const layout = (LAYOUTS[language] ?? QWERTY).split(" ").map((row) => [...row]);
  const others = tiles.filter((tile) => !layout.flat().includes(tile));
  const rows = [];
  while (others.length) rows.push(others.splice(0, 10));
  rows.push(...layout.map((row) => row.filter((tile) => tiles.includes(tile))));
  return rows.filter((row) => row.length);
}

export function playFive({ puzzle, language, text, words, progress }) {
  const { tiles } = words;
  const solution = words.fold(puzzle.answer); // A day typed by hand may have capitals or accents.
  const answer = split(solution, tiles);
  const guesses = progress.load();
  const hasWon = () => guesses.includes(solution);
  const isOver = () => hasWon() || guesses.length >= GUESSES;
  const marked = (word) => {
    const guess = split(word, tiles);
    return mark(guess, answer).map((kind, place) => [guess[place], kind]);
  };
  const spoken = (cells) =>
    cells.map(([tile, kind]) => `${tile} ${text.marks[kind] ?? ""}`.trim()).join(", ");

  function submit(typed) {
    const word = typed.join("");
    if (typed.length < answer.length) say(text.tooShort);
    else if (guesses.includes(word)) say(text.alreadyTried);
    else if (!words.has(word) && word !== solution) say(text.unknown);
    else {
      guesses.push(word);
      progress.save(guesses);
      $("#status").replaceChildren(element("span", "spoken", spoken(marked(word))));
      return true;
    }
    return false;
  }

  function showRow(cells = []) {
    const squares = answer.map((_, place) =>
      element("span", cells[place]?.[1], cells[place]?.[0] ?? ""),
    );
    const row = element("div", "", ...squares);
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", spoken(cells) || text.empty);
    return row;
  }

  function show(typed) {
    const played = guesses.map(marked);
    const rows = [...played, typed.map((tile) => [tile, "typed"])];
    $("#grid").replaceChildren(...Array.from({ length: GUESSES }, (_, row) => showRow(rows[row])));
    for (const [tile, key] of keys) {
      const kinds = played
        .flat()
        .filter((cell) => cell[0] === tile)
        .map((cell) => cell[1]);
      const best = BEST_MARK_FIRST.find((kind) => kinds.includes(kind));
      key.className = best ?? "";
      key.setAttribute("aria-label", spoken([[tile, best]]));
    }
    if (isOver()) {
      say(hasWon() ? text.won(guesses.length, GUESSES) : text.lost);
      $("#solution").replaceChildren(defined(solution, words, puzzle.answer));
      $("#keyboard").hidden = true;
    }
  }

  const typing = entry({ words, maxLength: () => (isOver() ? 0 : answer.length), show, submit });
  const keys = new Map(tiles.map((tile) => [tile, button(tile, "", () => typing.add(tile))]));
  const rows = keyboardRows(tiles, language).map((row) =>
    element("div", "", ...row.map((tile) => keys.get(tile))),
  );
  rows.at(-1).prepend(button(text.enter, "wide", typing.enter));
  rows.at(-1).append(button("⌫", "wide", typing.erase, text.erase));
  $("#keyboard").append(...rows);
  $("#keyboard").style.setProperty("--keys", Math.max(10, ...rows.map((row) => row.children.length)));
  show([]);
}
