import { ask, html, table, wordLink } from "./shared.js";

export async function solve(values, signal) {
  if (!values.word.trim()) return null;
  const answer = await ask("why", values, signal);
  const verdicts = answer.dictionaries ?? [answer];
  const kept = verdicts.filter((verdict) => verdict.kept).length;
  const place = values.dictionary
    ? `${kept ? "in" : "not in"} ${values.dictionary}`
    : `in ${kept} of ${verdicts.length} dictionaries`;

  const nodes = [html("ol.card.entries", verdicts.map(entryOf))];
  const near = [...new Set(verdicts.flatMap((verdict) => verdict.near))];
  if (near.length && !kept) {
    const chips = near.map((word) => html("span.chip", wordLink(word, values.dictionary)));
    nodes.push(html("div.group", html("h3", "Near spellings"), html("div.chips", chips)));
  }
  if (answer.sources?.length) {
    const rows = answer.sources.map(({ source, spelling, rule }) => [source, spelling, rule]);
    nodes.push(html("div.card", table(["Source", "Spelling", "Rule"], rows)));
  }
  if (answer.change) nodes.push(html("p.card", sentence(answer.change)));
  return { summary: `The word “${answer.word}” is ${place}`, nodes };
}

function entryOf({ word, dictionary, kept, reason }) {
  const label = { role: "img", "aria-label": kept ? "Kept" : "Not kept" };
  return html(
    "li",
    html(kept ? "span.verdict.kept" : "span.verdict", label, kept ? "✓" : "✕"),
    html("div", wordLink(word, dictionary, dictionary), html("p", sentence(reason))),
  );
}

/** A clause as a sentence, with what stands in backticks set as code. */
function sentence(clause) {
  const pieces = `${clause[0].toUpperCase()}${clause.slice(1)}.`.split(/`([^`]+)`/);
  return pieces.map((piece, place) => (place % 2 ? html("code", piece) : piece));
}
