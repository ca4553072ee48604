import { Unfinished, ask, counted, described, fill, groups, html, number, setting, svg } from "./shared.js";

const HOLE = ".";
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

let form;
let isEntered = false;
let solved = null; // the answer on show, with its `chips` and the `place` of the word being drawn

export function setUp(itsForm) {
  form = itsForm;
  for (const button of form.querySelectorAll(".stepper button")) {
    button.addEventListener("click", () => step(Number(button.value)));
  }
  form.querySelector(".random").addEventListener("click", drawRandomBoard);
  // Enter moves on to the words, where the arrow keys are free to step.
  form.addEventListener("submit", () => (isEntered = true));
  form.addEventListener("input", () => (isEntered = false));
  document.addEventListener("keydown", (event) => {
    const isTaken = event.altKey || event.metaKey || event.target.matches("input, select");
    if (!STEPS[event.key] || !solved || isTaken || form.closest("[hidden]")) return;
    event.preventDefault();
    step(STEPS[event.key]);
    if (event.target.matches(".chip")) solved.chips[solved.place].focus();
  });
}

export function preview({ board, map, dictionary }) {
  solved = null;
  drawBoard(rowsOf(board, map));
  form.querySelector("output").replaceChildren();
  form.querySelector(".stepper").classList.add("idle");
  form.querySelector(".random").hidden = !dealerFor(dictionary);
}

export async function solve({ board, map, ...options }, signal, insist) {
  const typed = cellsOf(board).length;
  if (!typed) return null;
  const sizes = (setting.maps[map - 1] ? [setting.maps[map - 1]] : setting.maps).map(sizeOf);
  const size = sizes.find((each) => each >= typed);
  if (size > typed && (map || !(insist || isEvenlySplit(board)))) {
    throw new Unfinished(`${counted(size - typed, "more letter")} to go`);
  }
  if (map && !size) throw new Error(`map ${map} takes ${sizes[0]} letters, not ${typed}; choose Auto`);

  const text = map ? rowsOf(board, map).map((row) => row.join("")).join("/") : board;
  const answer = await ask("hunt", { board: text, ...options }, signal);
  const chips = answer.words.map(({ word }, place) => {
    const chip = html("button.chip", { type: "button", tabindex: -1 }, word);
    chip.addEventListener("click", () => {
      choose(place);
      form.querySelector(".board").scrollIntoView({ block: "nearest" });
    });
    return chip;
  });
  const places = [...answer.words.keys()];
  const headingOf = (place) => counted(answer.words[place].score, "point");
  return {
    summary: `${counted(chips.length, "word")}, ${counted(answer.score, "point")}`,
    nodes: groups(places, headingOf, (place) => chips[place]),
    shown() {
      drawBoard(answer.board);
      if (!chips.length) return;
      solved = { ...answer, chips, place: 0 };
      form.querySelector(".stepper").classList.remove("idle");
      choose(0);
      if (isEntered) form.querySelector('.stepper [value="1"]').focus();
      isEntered = false;
    },
  };
}

function step(by) {
  if (solved) choose((solved.place + by + solved.words.length) % solved.words.length);
}

function choose(place) {
  if (!solved) return; // The chips of the last board stay up while the next is solved.
  const { words, chips, board } = solved;
  Object.assign(chips[solved.place], { ariaCurrent: null, tabIndex: -1 });
  Object.assign(chips[place], { ariaCurrent: "true", tabIndex: 0 });
  solved.place = place;
  const { word, score, path } = words[place];
  const detail = `${counted(score, "point")} · ${number(place + 1)} of ${number(words.length)}`;
  form.querySelector("output").replaceChildren(html("strong", word), html("small", detail));
  drawBoard(board, path);
}

/** A cell is 100 units wide. The path runs over the tiles and under their letters. */
function drawBoard(rows, path = []) {
  const centre = ([row, column]) => [100 * column + 50, 100 * row + 50];
  const [tiles, letters] = [[], []];
  rows.forEach((faces, row) =>
    faces.forEach((face, column) => {
      if (face === HOLE) return;
      const turn = path.findIndex(([r, c]) => r === row && c === column);
      const kind = turn === 0 ? ".first" : turn > 0 ? ".used" : face ? "" : ".empty";
      const [x, y] = centre([row, column]);
      tiles.push(svg(`rect${kind}`, { x: x - 43, y: y - 43, width: 86, height: 86, rx: 18 }));
      letters.push(svg(`text${kind}`, { x, y }, face.replace(/[[\]]/g, "")));
    }),
  );
  const points = path.map(centre);
  const arrows = points.slice(1).map(([x, y], turn) => {
    const [fromX, fromY] = points[turn];
    const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
    const half = Math.hypot(y - fromY, x - fromX) / 2 - 29;
    return svg("path.arrow", {
      d: `M${-half} 0H${half}m-12 -10l12 10l-12 10`,
      transform: `translate(${(x + fromX) / 2} ${(y + fromY) / 2}) rotate(${angle})`,
    });
  });
  const board = form.querySelector(".board");
  const route = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
  board.setAttribute("viewBox", `0 0 ${100 * rows[0].length} ${100 * rows.length}`);
  board.setAttribute("aria-label", route ? `The word runs through ${route}` : "The board");
  board.replaceChildren(...tiles, ...arrows, ...letters);
}

const cellsOf = (text) => text.match(/\[[^[\]]*\]|[^\s/,.]\p{M}*/gu) ?? [];
const sizeOf = (shape) => shape.join("").replaceAll(HOLE, "").length;

function isEvenlySplit(text) {
  const rows = text.trim().split(/[\s/]+/).map((row) => cellsOf(row.replaceAll(HOLE, "x")).length);
  return rows.length > 1 && rows.every((length) => length > 1 && length === rows[0]);
}

/** What has been typed, laid on the chosen map or else on the smallest that holds it. */
function rowsOf(text, map) {
  const cells = cellsOf(text);
  const fitting = setting.maps.find((shape) => sizeOf(shape) >= cells.length);
  const shape = setting.maps[map - 1] ?? fitting ?? setting.maps.at(-1);
  return shape.map((row) => [...row].map((mark) => (mark === HOLE ? HOLE : (cells.shift() ?? ""))));
}

/** A dictionary with a letter distribution that suits the chosen one. */
function dealerFor(dictionary) {
  const alphabet = described(dictionary)?.tiles.join();
  return [described(dictionary), ...setting.dictionaries].find(
    (each) => each?.outputs.includes("lexica") && each.tiles.join() === alphabet,
  );
}

async function drawRandomBoard() {
  const { board, map, dictionary } = form.elements;
  const count = sizeOf(setting.maps[map.value - 1] ?? setting.maps[0]);
  const size = Math.ceil(Math.sqrt(count));
  try {
    const { boards } = await ask("board", { size, dictionary: dealerFor(dictionary.value).name });
    fill(board, cellsOf(boards[0].text).slice(0, count).join(""));
  } catch (error) {
    const status = form.closest("section").querySelector(".status");
    Object.assign(status, { textContent: error.message, className: "status error" });
  }
}
