import { $, button, defined, element, entry, say, split } from "./page.js";

const GUESSES = 6;
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
const MEANINGS = { right: "in place", elsewhere: "belongs elsewhere", absent: "not needed" };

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

/** QWERTY for the Latin letters that the language has, then its others in rows of ten. */
function keyboardRows(tiles) {
  const others = tiles.filter((tile) => !QWERTY.flat().includes(tile));
  const rows = QWERTY.map((row) => row.filter((tile) => tiles.includes(tile)));
  while (others.length) rows.push(others.splice(0, 10));
  return rows.filter((row) => row.length);
}

export function playFive({ puzzle, tiles, words, progress }) {
  const answer = split(puzzle.answer, tiles);
  const guesses = progress.load();
  const hasWon = () => guesses.includes(puzzle.answer);
  const isOver = () => hasWon() || guesses.length >= GUESSES;
  const marked = (word) => {
    const guess = split(word, tiles);
    return mark(guess, answer).map((kind, place) => [guess[place], kind]);
  };
  const spoken = (cells) =>
    cells.map(([tile, kind]) => `${tile} ${MEANINGS[kind] ?? ""}`.trim()).join(", ");

  function submit(typed) {
    const word = typed.join("");
    if (typed.length < answer.length) say("Too short");
    else if (guesses.includes(word)) say("Already tried");
    else if (!words.has(word) && word !== puzzle.answer) say("Not in the word list");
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
    return Object.assign(element("div", "", ...squares), {
      role: "img",
      ariaLabel: spoken(cells) || "empty",
    });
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
      const best = Object.keys(MEANINGS).find((kind) => kinds.includes(kind));
      Object.assign(key, { className: best ?? "", ariaLabel: spoken([[tile, best]]) });
    }
    if (isOver()) {
      say(
        hasWon()
          ? `Solved in ${guesses.length} of ${GUESSES}!`
          : "Out of guesses. The word is below.",
      );
      $("#solution").replaceChildren(defined(puzzle.answer, words));
      $("#keyboard").hidden = true;
    }
  }

  const typing = entry({ tiles, maxLength: () => (isOver() ? 0 : answer.length), show, submit });
  const keys = new Map(tiles.map((tile) => [tile, button(tile, "", () => typing.add(tile))]));
  const rows = keyboardRows(tiles).map((row) =>
    element("div", "", ...row.map((tile) => keys.get(tile))),
  );
  rows.at(-1).prepend(button("Enter", "wide", typing.enter));
  rows.at(-1).append(button("⌫", "wide", typing.erase, "Delete"));
  $("#keyboard").append(...rows);
  show([]);
}
