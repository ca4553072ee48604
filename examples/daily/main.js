// Loads the day's puzzle for the game that the address names, and starts that game.
import { playBee } from "./bee.js";
import { playFive } from "./five.js";
import { $, say } from "./page.js";

const [name, file, play] =
  location.hash === "#five" ? ["five", "wordle", playFive] : ["bee", "bee", playBee];

/** The player's own date, as YYYY-MM-DD. `toISOString` alone would give Greenwich's. */
function localDate(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

async function load(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const content = await response.json();
  if (content.format_version !== 1) throw new Error(`${path}: unknown format version`);
  return content;
}

/** The words played so far. A browser that refuses storage can still play. */
function progress(key) {
  addEventListener("storage", (event) => event.key === key && location.reload()); // Another tab played.
  return {
    load() {
      try {
        return JSON.parse(localStorage.getItem(key)).map(String);
      } catch {
        return [];
      }
    },
    save(words) {
      try {
        localStorage.setItem(key, JSON.stringify(words));
      } catch {
        // The game goes on, unsaved.
      }
    },
  };
}

async function start(today) {
  const [calendar, list] = await Promise.all([
    load(`data/${file}.json`),
    load(`data/${file}-words.json`),
  ]);
  $("#credits pre").textContent = [...new Set([list.notice, calendar.notice])].join("\n");
  $("#credits").hidden = false;

  const puzzleOf = (date) => calendar.puzzles.find((puzzle) => puzzle.date === date);
  const puzzle = puzzleOf(today);
  if (!puzzle) {
    const next = calendar.puzzles.find(({ date }) => date > today);
    say(`There is no puzzle for today. ${next ? `The next is on ${next.date}.` : ""}`);
    return;
  }
  say("");
  $(`#${name}-game`).hidden = false;
  // The language decides the capitals, as for Turkish i.
  for (const part of document.querySelectorAll(".tiles"))
    part.lang = calendar.language.split("_")[0];
  play({
    puzzle,
    yesterday: puzzleOf(localDate(1)),
    tiles: calendar.tiles,
    words: new Map(list.words.map((row) => [row.word, row])),
    progress: progress(`${location.pathname.replace(/index\.html$/, "")} ${name} ${today}`),
  });
}

const today = localDate();
$("#date").textContent = new Date().toLocaleDateString(undefined, { dateStyle: "medium" });
$(`nav a[href="#${name}"]`).setAttribute("aria-current", "page");
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => localDate() !== today && location.reload());
start(today).catch((error) => say(`The puzzle could not be loaded (${error.message}).`));
