import { $, button, defined, element, entry, say, split } from "./page.js";

const MIN_LENGTH = 4;
const PANGRAM_BONUS = 7;
// The percentage of the day's points that earns each of the ranks in messages.js.
const GENIUS = 70;
const RANKS = [0, 5, 20, 35, 50, GENIUS, 100];

/** `revealed` is the puzzle whose answers may be looked at: yesterday's, or a past day's own. */
export function playBee({ puzzle, revealed, text, words, progress }) {
  const { center, answers, pangrams, bonus = [] } = puzzle;
  const letters = puzzle.letters.includes(" ") ? puzzle.letters.split(" ") : [...puzzle.letters];
  const accepted = [...answers, ...bonus];
  const found = progress.load().filter((word) => accepted.includes(word));

  function points(word) {
    if (!answers.includes(word)) return 0;
    const { length } = split(word, words.tiles);
    return (length === MIN_LENGTH ? 1 : length) + (pangrams.includes(word) ? PANGRAM_BONUS : 0);
  }
  const total = (some) => some.reduce((sum, word) => sum + points(word), 0);
  const pointsFor = (percent) => Math.round((total(answers) * percent) / 100);

  function objection(typed, word) {
    if (typed.some((tile) => !letters.includes(tile))) return text.strayLetter;
    if (typed.length < MIN_LENGTH) return text.tooShort;
    if (!typed.includes(center)) return text.noCenter;
    if (found.includes(word)) return text.alreadyFound;
    return accepted.includes(word) ? "" : text.unknown;
  }

  function praise(word) {
    if (!points(word)) return text.bonusWord;
    return `${pangrams.includes(word) ? text.pangram : text.yes} +${points(word)}`;
  }

  function submit(typed) {
    const word = typed.join("");
    const refusal = objection(typed, word);
    say(refusal || praise(word));
    if (!refusal) {
      found.unshift(word);
      progress.save(found);
      $("#found").prepend(listed(word, puzzle));
      showStanding();
    }
    return true;
  }

  function showStanding() {
    const score = total(found);
    const counted = found.filter(points).length;
    const extra = counted < found.length ? ` · ${found.length - counted} ${text.bonus}` : "";
    $("#rank").textContent = text.ranks[RANKS.findLastIndex((rank) => score >= pointsFor(rank))];
    $("#score").textContent = text.score(score, pointsFor(GENIUS));
    Object.assign($("#progress"), { max: pointsFor(GENIUS), value: score });
    $("#found-heading").textContent = text.found(counted, answers.length) + extra;
  }

  function listed(word, day, source = words) {
    const row = defined(word, source);
    row.classList.toggle("pangram", day.pangrams.includes(word));
    if (day.bonus?.includes(word)) row.firstChild.dataset.tag = text.bonus;
    return row;
  }

  function showTyped(typed) {
    const kind = (tile) => (tile === center ? "center" : letters.includes(tile) ? "" : "stray");
    $("#entry").replaceChildren(...typed.map((tile) => element("span", kind(tile), tile)));
  }

  function shuffle() {
    const petals = letters.filter((tile) => tile !== center);
    const draw = () => petals.splice(Math.floor(Math.random() * petals.length), 1)[0];
    $("#hive").replaceChildren(
      button(center, "center", () => typing.add(center), text.center(center)),
      ...Array.from({ length: petals.length }, draw).map((tile) =>
        button(tile, "", () => typing.add(tile)),
      ),
    );
  }

  const longest = Math.max(20, ...accepted.map((word) => word.length));
  const typing = entry({ words, maxLength: () => longest, show: showTyped, submit });
  $("#entry").dataset.prompt = text.prompt;
  $("#controls").append(
    button(text.erase, "", typing.erase),
    button(text.shuffle, "", shuffle),
    button(text.enter, "primary", typing.enter),
  );
  if (revealed?.answers) {
    const all = [...revealed.answers, ...(revealed.bonus ?? [])];
    // Their definitions are fetched only if the player looks.
    const opened = new Promise((resolve) => $("#yesterday").addEventListener("toggle", resolve));
    const later = { ...words, define: (word) => opened.then(() => words.define(word)) };
    $("#yesterday dl").append(...all.map((word) => listed(word, revealed, later)));
    $("#yesterday summary").textContent = revealed === puzzle ? text.answers : text.yesterday;
    $("#yesterday").hidden = false;
  }
  $("#found").append(...found.map((word) => listed(word, puzzle)));
  shuffle();
  showStanding();
}
