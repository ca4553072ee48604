import { HOLE, readBoard, sizeOf } from "../board.js";
import { capitals, languageOf } from "../letters.js";
import { Unfinished, ask, counted, fill, html, keepForBack, number, setting } from "../shared.js";
import { showMessage, svg, tabs, valuesOf, writeAddress } from "../shared.js";
import { groups } from "../words.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

let form;
let wantsFocus = false;
let solved = null; // the answer on show, with its `chips` and the `place` of the word being drawn

tabs.set("hunt", { setUp, preview, solve });

function setUp(itsForm) {
  form = itsForm;
  for (const button of form.querySelectorAll(".stepper button")) {
    button.addEventListener("click", () => step(Number(button.value)));
  }
  form.querySelector(".random").addEventListener("click", drawRandomBoard);
  const { board, word, entered } = form.elements;
  form.querySelector(".board").addEventListener("click", () => {
    if (solved) return;
    board.focus();
    board.setSelectionRange(board.value.length, board.value.length);
  });
  form.addEventListener("submit", () => {
    entered.value = readBoard(valuesOf(form)).missing ? "true" : "";
    wantsFocus = true; // Enter moves on to the words, where the arrow keys are free to step.
  });
  form.addEventListener("input", (event) => {
    wantsFocus = false;
    word.value = "";
    if (event.target === board) entered.value = "";
  });
  document.addEventListener("keydown", (event) => {
    const isTaken = event.altKey || event.metaKey || event.target.matches("input, select");
    if (!STEPS[event.key] || !solved || isTaken || form.closest("[hidden]")) return;
    event.preventDefault();
    step(STEPS[event.key]);
    if (event.target.matches(".chip")) solved.chips[solved.place].focus();
  });
}

function preview(values) {
  solved = null;
  drawBoard(readBoard(values).rows);
  form.querySelector("output").replaceChildren();
  form.querySelector(".stepper").classList.add("idle");
  form.querySelector(".random").hidden = !dealerFor(values.dictionary);
}

async function solve(values, signal) {
  const { map, entered, word, ...options } = values;
  const { text, count, missing, excess } = readBoard(values);
  if (!count) return null;
  if (missing && (map || !entered)) throw new Unfinished(`${counted(missing, "more letter")} to go`);
  if (excess && !map) throw new Error(`the last row has ${counted(excess, "letter")} too many; put a space before a new row`);
  if (excess) throw new Error(`${count} letters do not fit the map of ${count - excess}; press Auto, below`);

  const answer = await ask("hunt", { ...options, board: text }, signal);
  const chips = answer.words.map(({ display }, place) => {
    const chip = html("button.chip", { type: "button", tabindex: -1 }, display);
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
    nodes: groups(places, options.sort, headingOf, (place) => chips[place]),
    shown() {
      drawBoard(answer.board);
      if (!chips.length) return form.querySelector("output").replaceChildren("No words");
      solved = { ...answer, chips, place: 0 };
      form.querySelector(".stepper").classList.remove("idle");
      choose(Math.max(0, answer.words.findIndex((found) => found.word === word)));
      if (wantsFocus) form.querySelector('.stepper [value="1"]').focus();
      wantsFocus = false;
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
  const { word, display, score, path } = words[place];
  const detail = `${counted(score, "point")} · ${number(place + 1)} of ${number(words.length)}`;
  form.querySelector("output").replaceChildren(html("strong", display), html("small", detail));
  drawBoard(board, path);
  form.elements.word.value = place ? word : "";
  writeAddress(form);
}

/** A cell is 100 units wide. The path runs over the tiles and under their letters. */
function drawBoard(rows, path = []) {
  const language = languageOf(form.elements.dictionary.value);
  const centre = ([row, column]) => [100 * column + 50, 100 * row + 50];
  const [tiles, letters] = [[], []];
  rows.forEach((faces, row) =>
    faces.forEach((face, column) => {
      if (face === HOLE) return;
      const turn = path.findIndex(([r, c]) => r === row && c === column);
      const kind = turn === 0 ? ".first" : turn > 0 ? ".used" : face ? "" : ".empty";
      const [x, y] = centre([row, column]);
      tiles.push(svg(`rect${kind}`, { x: x - 43, y: y - 43, width: 86, height: 86, rx: 18 }));
      letters.push(svg(`text${kind}`, { x, y }, capitals(face, language)));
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

/** The name of a dictionary with a letter distribution that suits the chosen one. */
function dealerFor(dictionary) {
  const alphabet = languageOf(dictionary).tiles.join();
  return [dictionary, ...Object.keys(setting.dictionaries)].find(
    (name) => setting.dictionaries[name]?.outputs?.includes("lexica") && languageOf(name).tiles.join() === alphabet,
  );
}

async function drawRandomBoard() {
  const { board, map, dictionary } = form.elements;
  const count = sizeOf(setting.maps[map.value - 1] ?? setting.maps[0]);
  const size = Math.ceil(Math.sqrt(count));
  try {
    const { boards } = await ask("board", { size, dictionary: dealerFor(dictionary.value) });
    if (form.closest("[hidden]")) return;
    keepForBack();
    fill(board, boards[0].text.match(/\[[^\]]*\]|[^/]/gu).slice(0, count).join(""));
  } catch (error) {
    showMessage(form, error.message, "error");
  }
}
