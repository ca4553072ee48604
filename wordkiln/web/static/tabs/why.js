import { ask, html, sentence, table, tabs, withCode } from "../shared.js";
import { whyLink } from "../words.js";

tabs.set("why", { solve });

async function solve(values, signal) {
  const typed = values.word.trim();
  if (!typed) return null;
  const answer = await ask("why", values, signal);
  const [verdicts, faults] = [answer.dictionaries ?? [answer], answer.faults ?? []];
  const kept = verdicts.filter((verdict) => verdict.kept).length;
  const place = values.dictionary
    ? `${kept ? "in" : "not in"} ${values.dictionary}`
    : `in ${kept} of ${verdicts.length} ${verdicts.length === 1 ? "dictionary" : "dictionaries"}`;

  const rows = verdicts.map((verdict) => verdictRow(verdict, typed, !values.dictionary));
  const nodes = [html("ol.card.entries.verdicts", rows, faults.map(faultRow))];
  const near = [...new Set(verdicts.flatMap((verdict) => verdict.near))];
  if (near.length && !kept) {
    const chips = near.map((word) => html("span.chip", whyLink(word, values.dictionary, word)));
    nodes.push(html("div.group", html("h3", "Near spellings"), html("div.chips", chips)));
  }
  if (answer.sources?.length) {
    const cells = answer.sources.map(({ source, spelling, rule }) => [source, spelling, rule]);
    nodes.push(html("div.card", table(["Source", "Spelling", "Rule"], cells)));
  }
  if (answer.facts?.length) {
    const items = answer.facts.map(({ name, value, source }) =>
      html("li", html("div", html("h3", name, source && `, from ${source}`), [value].flat().join(", "))),
    );
    nodes.push(html("ol.card.entries.facts", items));
  }
  return { summary: `The word “${typed}” is ${place}`, nodes };
}

/** Among several, a row links to its details. Alone, the page's own warning says if it is stale. */
function verdictRow({ word, dictionary, kept, reason, change, note, stale }, typed, isAmongSeveral) {
  const spelling = word === typed.toLowerCase() ? "" : `, as ${word}`;
  return row(
    kept ? ["span.verdict.kept", "Kept", "✓"] : ["span.verdict", "Not kept", "✕"],
    html("p", `${kept ? "In" : "Not in"} `, html("strong", dictionary), `${spelling}: `, sentence(reason, { capital: false })),
    note && html("p", `Note: ${note}`),
    html("p.remedy", sentence(change)),
    isAmongSeveral && stale && html("p.note", sentence(stale, { capital: false })),
    isAmongSeveral && html("p", whyLink(typed, dictionary, "Sources and facts")),
  );
}

const faultRow = ({ dictionary, error }) =>
  row(["span.verdict", "Damaged", "!"], html("p", html("strong", dictionary), " could not answer."), html("p", withCode(error)));

const row = ([selector, label, mark], ...lines) =>
  html("li", html(selector, { role: "img", "aria-label": label }, mark), html("div", ...lines));
