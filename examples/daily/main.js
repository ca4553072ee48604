// Starts the game and the day that the address names, such as #five or #bee/2027-01-31.
import { playBee } from "./bee.js";
import { loadGame, loadGames, progress } from "./data.js";
import { playFive } from "./five.js";
import { MESSAGES } from "./messages.js";
import { $, element, say } from "./page.js";

const GAMES = { bee: { file: "bee", play: playBee }, five: { file: "wordle", play: playFive } };

let text = MESSAGES.en;
let locale = "en";

/** The player's own date, as YYYY-MM-DD. `toISOString` alone would give Greenwich's. */
function localDate(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

const formatDate = (date, options = { dateStyle: "medium" }) =>
  new Date(date).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
const link = (label, href) => Object.assign(element("a", "", label), { href });

/** Put the page in a language, or in English if messages.js lacks it. */
function translate(language) {
  const code = Object.hasOwn(MESSAGES, language) ? language : "en";
  text = MESSAGES[code];
  locale = navigator.languages.find((tag) => tag.startsWith(`${code}-`)) ?? code;
  document.documentElement.lang = code;
  document.title = text.title;
  for (const part of document.querySelectorAll("[data-text]"))
    part.textContent = text[part.dataset.text];
  for (const part of document.querySelectorAll("[data-label]"))
    part.setAttribute("aria-label", text[part.dataset.label]);
}

function showMenu(games, current) {
  const links = Object.entries(games).map(([name, { length }]) => {
    const label = name === "bee" ? text.bee : length === 5 || !length ? text.five : text.any(length);
    $(`#${name}-game`).setAttribute("aria-label", label);
    const made = link(label, `#${name}`);
    if (name === current) made.setAttribute("aria-current", "page");
    return made;
  });
  $("nav").replaceChildren(...links);
  $("nav").hidden = links.length < 2;
}

/** Link to each of these days, month by month, with the latest month first. */
function showPastDays(name, dates, isPlayed) {
  const months = new Map();
  for (const date of dates.sort()) {
    const month = formatDate(date, { month: "long", year: "numeric" });
    const day = link(`${Number(date.slice(8))}`, `#${name}/${date}`);
    day.setAttribute("aria-label", formatDate(date, { dateStyle: "long" }));
    day.classList.toggle("played", isPlayed(date));
    months.set(month, [...(months.get(month) ?? []), day]);
  }
  for (const [month, days] of [...months].reverse())
    $("#past").append(element("h2", "", month), element("div", "days", ...days));
  $("#past").hidden = !dates.length;
}

/** Say how the special letters of the page's language are played by this dictionary. */
function letterRules({ tiles, fold, isPlayable }) {
  const shown = (letter) => (letter === "ß" ? letter : letter.toUpperCase());
  const own = [...text.specialLetters].filter((letter) => tiles.includes(letter));
  const folded = [...text.specialLetters].filter((l) => !own.includes(l) && isPlayable(fold(l)));
  const pairs = folded.map((letter) => `${shown(letter)}\u00a0=\u00a0${fold(letter).toUpperCase()}`);
  return [
    own.length ? text.ownLetters(own.map(shown).join(", ")) : "",
    pairs.length ? text.foldedLetters(pairs.join(", ")) : "",
    tiles.includes("ij") ? "" : (text.twoLetterIj ?? ""),
  ].join(" ");
}

async function start(today) {
  const games = await loadGames();
  const [asked, askedDate] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(games, asked) ? asked : (Object.keys(games)[0] ?? "bee");
  translate(games[name]?.language);
  showMenu(games, name); // If this game cannot be loaded, the other may still be.

  const { calendar, words, notices } = await loadGame(GAMES[name].file);
  const language = calendar.language.toLowerCase().split(/[-_]/)[0];
  translate(language);
  showMenu(games, name);
  // The language decides the capitals, as for Turkish i.
  for (const part of document.querySelectorAll(".tiles, dl")) part.lang = language;
  $("#credits pre").textContent = notices.join("\n");
  $("#credits").hidden = false;

  const folder = location.pathname.replace(/index\.html$/, "");
  const storageKey = (date) => `${folder} ${name} ${date}`;
  const past = calendar.puzzles.map(({ date }) => date).filter((date) => date < today);
  showPastDays(name, past, (date) => progress(storageKey(date)).load().length > 0);
  const day = past.includes(askedDate) ? askedDate : today;
  Object.assign($("#date"), { dateTime: day, textContent: formatDate(day) });
  Object.assign($("#today"), { href: `#${name}`, hidden: day === today });
  $("nav").hidden ||= day !== today; // A phone has no room for both.

  const puzzleOf = (date) => calendar.puzzles.find((puzzle) => puzzle.date === date);
  const puzzle = puzzleOf(day);
  if (!puzzle) {
    const next = calendar.puzzles.find(({ date }) => date > today)?.date;
    say(`${text.noPuzzle} ${next ? text.nextPuzzle(next, formatDate(next)) : ""}`);
    return;
  }
  say("");
  const rules = [text.rules[name], puzzle.bonus ? text.rules.bonus : "", text.rules.typing];
  $("#help").append(element("p", "", rules.join(" ")), element("p", "", letterRules(words)));
  $("#help").hidden = $(`#${name}-game`).hidden = false;
  // If another tab plays this puzzle, start again from what it saved.
  addEventListener("storage", (event) => event.key === storageKey(day) && location.reload());
  GAMES[name].play({
    puzzle,
    revealed: day === today ? puzzleOf(localDate(1)) : puzzle,
    language,
    text,
    words,
    progress: progress(storageKey(day)),
  });
}

const today = localDate();
history.scrollRestoration = "manual"; // A past day is chosen at the foot of the page.
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => localDate() !== today && location.reload());
start(today).catch((error) => say(text.notLoaded(error.message)));
