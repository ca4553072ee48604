import { $, button, defined, element, entry, say, split } from "./page.js";

const MIN_LENGTH = 4;
const PANGRAM_BONUS = 7;
// Each rank below Genius, and the share of the day's points that earns it.
const RANKS = [
  ["Amazing", 0.5],
  ["Great", 0.35],
  ["Good", 0.2],
  ["Warming up", 0.05],
  ["Beginner", 0],
];

export function playBee({ puzzle, yesterday, tiles, words, progress }) {
  const { center, answers, pangrams } = puzzle;
  const letters = puzzle.letters.includes(" ") ? puzzle.letters.split(" ") : [...puzzle.letters];
  const found = progress.load().filter((word) => answers.includes(word));

  function points(word) {
    const { length } = split(word, tiles);
    return (length === MIN_LENGTH ? 1 : length) + (pangrams.includes(word) ? PANGRAM_BONUS : 0);
  }

  function objection(typed, word) {
    if (typed.some((tile) => !letters.includes(tile))) return "Use only the seven letters";
    if (typed.length < MIN_LENGTH) return "Too short";
    if (!typed.includes(center)) return "Use the centre letter";
    if (found.includes(word)) return "Already found";
    return answers.includes(word) ? "" : "Not in the word list";
  }

  function submit(typed) {
    const word = typed.join("");
    const refusal = objection(typed, word);
    say(refusal || `${pangrams.includes(word) ? "Pangram!" : "Yes!"} +${points(word)}`);
    if (!refusal) {
      found.unshift(word);
      progress.save(found);
      showStanding();
    }
    return true;
  }

  function rank(score) {
    if (score === puzzle.score) return "Every word!";
    if (score >= puzzle.genius) return "Genius";
    return RANKS.find(([, share]) => score >= share * puzzle.score)[0];
  }

  function showStanding() {
    const score = found.reduce((sum, word) => sum + points(word), 0);
    $("#rank").textContent = rank(score);
    $("#score").textContent = `Score ${score} · Genius at ${puzzle.genius}`;
    Object.assign($("#progress"), { max: puzzle.genius, value: score });
    $("#found-heading").textContent = `Found ${found.length} of ${answers.length}`;
    $("#found").replaceChildren(...listed(found, puzzle));
  }

  function listed(some, day) {
    return some.map((word) => defined(word, words, day.pangrams.includes(word) ? "pangram" : ""));
  }

  function showTyped(typed) {
    const kind = (tile) => (tile === center ? "center" : letters.includes(tile) ? "" : "stray");
    $("#entry").replaceChildren(...typed.map((tile) => element("span", kind(tile), tile)));
  }

  function shuffle() {
    const petals = letters.filter((tile) => tile !== center);
    const draw = () => petals.splice(Math.floor(Math.random() * petals.length), 1)[0];
    $("#hive").replaceChildren(
      button(center, "center", () => typing.add(center), `${center}, the centre letter`),
      ...Array.from({ length: petals.length }, draw).map((tile) =>
        button(tile, "", () => typing.add(tile)),
      ),
    );
  }

  const longest = Math.max(20, ...answers.map((word) => word.length));
  const typing = entry({ tiles, maxLength: () => longest, show: showTyped, submit });
  $("#controls").append(
    button("Delete", "", typing.erase),
    button("Shuffle", "", shuffle),
    button("Enter", "primary", typing.enter),
  );
  if (yesterday) {
    $("#yesterday dl").append(...listed(yesterday.answers, yesterday));
    $("#yesterday").hidden = false;
  }
  shuffle();
  showStanding();
}
