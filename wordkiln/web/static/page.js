// Keeps the address, the form and the answer of the open tab in step.
//
// Each module in tabs/ puts its game in `tabs`, with `solve(values, signal)`. That gives a `summary`
// and the `nodes` of an answer, or nothing if there is no puzzle. An answer's `shown` is called once
// it is on the page. A game may also have `setUp(form)`, `preview(values)` to draw what has been
// typed, and `dictionaries`, the ones that it uses when none is chosen.

import { languageOf } from "./letters.js";
import { Unfinished, ask, html, sentence, showMessage, tabs, valuesOf, writeAddress } from "./shared.js";

const TYPING_PAUSE = 120; // milliseconds
const PATIENCE = 500; // milliseconds for which the last answer may stay while the next is awaited
const STALENESS_PAUSE = 3000; // milliseconds between looks at whether a stale dictionary has been rebuilt

let pending = new AbortController();
let staleness = new Map(); // by dictionary

const sectionOf = (name) => document.getElementById(name);
const formOf = (name) => sectionOf(name).querySelector("form");
const linkOf = (name) => document.querySelector(`nav a[href^="?game=${name}"]`);

async function refresh(name, pause = 0) {
  pending.abort();
  const { signal } = (pending = new AbortController());
  const [game, section, values] = [tabs.get(name), sectionOf(name), valuesOf(formOf(name))];
  writeAddress(formOf(name));
  section.querySelector(".results").lang = languageOf(values.dictionary).code;
  showStaleness(name);
  game.preview?.(values);
  section.ariaBusy = "true";
  const impatience = setTimeout(() => {
    if (!signal.aborted) show(name, { message: "Waiting for the server…", kind: "waiting" });
  }, PATIENCE);
  if (pause) await new Promise((resume) => setTimeout(resume, pause));
  if (signal.aborted) return;

  const outcome = await game.solve(values, signal).catch((error) => ({
    message: error.message,
    kind: error instanceof Unfinished ? "waiting" : "error",
  }));
  clearTimeout(impatience);
  if (signal.aborted) return;
  show(name, outcome ?? {});
  section.ariaBusy = "false";
}

function show(name, { summary = "", nodes = [], message, kind, shown }) {
  const section = sectionOf(name);
  showMessage(formOf(name), message, kind);
  section.querySelector(".status").textContent = summary;
  section.querySelector(".results").replaceChildren(...nodes);
  section.querySelector(".welcome").hidden = Boolean(summary || message);
  shown?.();
}

function showStaleness(name) {
  const { dictionary } = valuesOf(formOf(name));
  const used = dictionary ? [dictionary] : (tabs.get(name).dictionaries ?? []);
  const warnings = used.map((each) => staleness.get(each)).filter(Boolean);
  const lines = warnings.map((warning) => html("p.note", sentence(warning, { capital: false })));
  sectionOf(name).querySelector(".stale").replaceChildren(...lines);
}

async function learnStaleness() {
  // If the server is down, the next puzzle says so.
  const { dictionaries = [] } = await ask("dictionaries", {}).catch(() => ({}));
  staleness = new Map(dictionaries.map(({ name, stale }) => [name, stale]));
  for (const name of tabs.keys()) showStaleness(name);
}

function openAddress() {
  const parameters = new URLSearchParams(location.search);
  const name = tabs.has(parameters.get("game")) ? parameters.get("game") : [...tabs.keys()][0];
  for (const other of tabs.keys()) {
    sectionOf(other).hidden = other !== name;
    linkOf(other).ariaCurrent = other === name ? "page" : null;
  }
  document.title = `${linkOf(name).textContent} · Wordkiln`;
  formOf(name).reset();
  for (const field of formOf(name).elements) {
    if (parameters.has(field.name)) restore(field, parameters.get(field.name));
  }
  refresh(name);
  return name;
}

function restore(field, value) {
  if (field.type === "radio" || field.type === "checkbox") {
    if (field.value === value) field.checked = true;
    return;
  }
  // A dictionary that is not on offer gets the server's complaint, rather than another's answer.
  if (field.options && ![...field.querySelectorAll(":enabled")].some((option) => option.value === value)) {
    field.add(html("option", { value }, value), field.querySelector("optgroup"));
  }
  field.value = field.options ? value : value.replace(/[\r\n]+/g, " ");
  field.closest("details")?.setAttribute("open", "");
}

for (const [name, game] of tabs) {
  const form = formOf(name);
  game.setUp?.(form);
  form.addEventListener("input", () => refresh(name, TYPING_PAUSE));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh(name);
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  const name = openAddress();
  scrollTo(0, 0);
  // On a phone, focus would cover the page with a keyboard.
  if (matchMedia("(pointer: fine)").matches) formOf(name).querySelector("input").focus();
});
addEventListener("popstate", openAddress);
addEventListener("focus", learnStaleness); // The lists may have been edited in another window.
setInterval(() => {
  if (!document.hidden && document.querySelector("section:not([hidden]) .stale .note")) learnStaleness();
}, STALENESS_PAUSE);
openAddress();
learnStaleness();
