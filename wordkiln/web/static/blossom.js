import { Unfinished, ask, counted, fill, html, number, setting, table, tilesOf, wordLink } from "./shared.js";

const LETTERS = 7;

let flower;

export function setUp(form) {
  flower = [...form.querySelectorAll(".flower button")];
  for (const petal of flower) {
    petal.addEventListener("click", () => fill(form.elements.center, petal.textContent));
  }
}

export function preview({ letters, center, dictionary }) {
  const tiles = tilesOf(letters, dictionary);
  const middle = tiles.findIndex((tile) => tile.toLowerCase() === center.trim().toLowerCase());
  // Until a centre is chosen, the seventh letter waits there.
  const [heart] = tiles.splice(middle < 0 ? LETTERS - 1 : middle, 1);
  if (middle >= 0) tiles.sort(new Intl.Collator().compare);
  [heart, ...tiles.concat(Array(LETTERS))].slice(0, LETTERS).forEach((tile, place) => {
    flower[place].firstChild.textContent = tile ?? "";
    flower[place].disabled = !tile;
    flower[place].ariaPressed = place === 0 && middle >= 0;
  });
}

export async function solve({ show, dictionary, ...game }, signal, insist) {
  const missing = LETTERS - tilesOf(game.letters, dictionary).length;
  if (missing === LETTERS) return null;
  if (missing > 0 && !insist) throw new Unfinished(`${counted(missing, "more letter")} to go`);
  if (missing === 0 && !game.center.trim()) throw new Unfinished("Now choose the centre");

  const hints = show !== "solution";
  const names = dictionary ? [dictionary] : setting.levels;
  if (!names.length) throw new Error("no dictionary has blossom among its outputs; add it and rebuild");
  const cards = names.map(async (name) => {
    const answer = await ask("blossom", { ...game, dictionary: name, hints }, signal);
    return html(
      "article.card",
      html("h3", name.replace(/^blossom-level/, "Level ")),
      html("p.total", html("strong", number(answer.score)), " points"),
      hints ? hintsOf(answer) : playsOf(answer, name),
    );
  });
  return {
    summary: hints ? "Hints, with no spoilers" : "The best game, in playing order",
    nodes: [html("div.levels", await Promise.all(cards))],
  };
}

function hintsOf(answer) {
  const firsts = Object.entries(answer.first_letters);
  const most = Math.max(...firsts.map(([, count]) => count));
  const rows = firsts.map(([tile, count]) => {
    const bar = html("span.bar");
    bar.style.width = `${(100 * count) / most}%`;
    return [html("span.petal", tile), bar, count];
  });
  const counts = `${counted(answer.word_count, "word")}, ${counted(answer.pangram_count, "pangram")}`;
  return [html("p", counts), html("div.firsts", table(["Starts", "", "Words"], rows))];
}

function playsOf(answer, dictionary) {
  const rows = answer.words.map(({ word, petal, score, pangram, played }) => [
    html("span.petal", petal),
    html(
      played ? "s" : "span",
      wordLink(word, dictionary),
      pangram && html("span.pangram", { title: "Pangram", role: "img" }, "★"),
    ),
    score,
  ]);
  return rows.length ? table(["Petal", "Word", "Score"], rows) : html("p", "No words");
}
