import { Flower, firstLetters, hasPuzzle, petalBadge } from "../flower.js";
import { ask, counted, fill, html, number, sentence, setting, table, tabs, writeAddress } from "../shared.js";
import { pangramStar, whyLink } from "../words.js";

const TURNS = 12;
const LEVELS = Object.keys(setting.levels);

let flower;

tabs.set("blossom", { setUp, preview: (values) => flower.draw(values), solve, dictionaries: LEVELS });

function setUp(form) {
  flower = new Flower(form);
  for (const field of [form.elements.played, form.elements.refused]) judgeWholeWords(field);
}

/** Keep the page from seeing a field's changes until the word at the caret is finished. */
function judgeWholeWords(field) {
  let isHeldBack = false;
  field.addEventListener("input", (event) => {
    const atCaret = field.value.slice(Math.max(0, field.selectionStart - 1), field.selectionStart + 1);
    isHeldBack = event.isTrusted && /[^\s,]/.test(atCaret);
    field.form.elements.typing.value = isHeldBack && field.selectionStart === field.value.length ? field.name : "";
    if (!isHeldBack) return;
    event.stopPropagation();
    writeAddress(field.form);
  });
  field.addEventListener("change", () => isHeldBack && fill(field, field.value));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    fill(field, field.value.replace(/([^\s,])$/, "$1 "));
  });
}

async function solve(values, signal) {
  if (!hasPuzzle(values)) return null;
  const { show, dictionary, typing, ...game } = values;
  if (["played", "refused"].includes(typing)) game[typing] = game[typing].replace(/[^\s,]+$/, "");
  const hints = show !== "solution";
  const cards = (dictionary || !LEVELS.length ? [dictionary] : LEVELS).map(async (name) => {
    const answer = await ask("blossom", { ...game, dictionary: name, hints }, signal);
    return html(
      "article.card",
      html("h3", name.replace(/^blossom-level/, "Level ")),
      LEVELS.includes(name) && html("p", sentence(setting.levels[name])),
      html("p.total", html("strong", number(answer.score)), hints ? " points in the best game" : " points"),
      answer.notes.map((note) => html("p.note", sentence(note, { capital: false }))),
      hints ? hintsOf(answer, name) : playsOf(answer, name),
    );
  });
  return {
    summary: hints ? "Hints, with no spoilers" : "The best game, in playing order",
    nodes: [html("div.levels", await Promise.all(cards))],
  };
}

function hintsOf(answer, dictionary) {
  const counts = `${counted(answer.word_count, "word")} to find, with ${counted(answer.pangram_count, "pangram")}`;
  return [html("p", counts), firstLetters(answer.first_letters, dictionary)];
}

function playsOf(answer, dictionary) {
  const rows = answer.words.map(({ turn, petal, word, display, score, pangram, played, bonus }) => [
    [html("span.turn", turn), petalBadge(petal, dictionary)],
    [
      html(played ? "s" : "span", whyLink(word, dictionary, display), pangram && pangramStar()),
      !bonus && html("small", "no bonus"),
    ],
    score,
  ]);
  return [
    rows.length > 0 && table(["Turn", "Word", "Score"], rows),
    rows.length < TURNS && html("p", `No word is left for the last ${counted(TURNS - rows.length, "turn")}.`),
  ];
}
