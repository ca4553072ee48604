// What both games need. Data reaches the page only as text, never as HTML.
export const $ = (selector) => document.querySelector(selector);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function say(message) {
  $("#status").textContent = message;
}

export function button(text, className, press, label) {
  const made = element("button", className, text);
  if (label) made.setAttribute("aria-label", label);
  made.addEventListener("click", press);
  // A click leaves the focus alone, so that Enter goes on submitting the word.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}

/** A word as it is written, and its meaning, for a `<dl>`. The meaning arrives a moment later. */
export function defined(word, words, written = word) {
  const meaning = element("dd");
  // The game goes on without a definition that cannot be fetched.
  words.define(word).then((definition) => meaning.append(definition ?? ""), console.warn);
  return element("div", "", element("dt", "", words.written(word) ?? written), meaning);
}

/** Split text into tiles, longest first: in some languages CH is one tile. */
export function split(text, tiles) {
  const longestFirst = [...tiles].sort((a, b) => b.length - a.length);
  const parts = [];
  for (let rest = text; rest; rest = rest.slice(parts.at(-1).length)) {
    parts.push(longestFirst.find((tile) => rest.startsWith(tile)) ?? [...rest][0]);
  }
  return parts;
}

/** The word being typed, on screen or on a keyboard. `submit` says whether to clear it. */
export function entry({ words, maxLength, show, submit }) {
  let typed = [];
  const set = (parts) => show((typed = parts));
  const add = (text) => {
    const longer = split(typed.join("") + text, words.tiles);
    if (longer.length > maxLength()) return;
    say("");
    set(longer);
  };
  const erase = () => set(typed.slice(0, -1));
  const enter = () => typed.length && submit(typed) && set([]);

  document.addEventListener("keydown", (event) => {
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph")))
      return;
    const { key } = event;
    if (key === "Enter" && !event.target.closest?.("a, button, summary")) enter();
    else if (key === "Backspace") erase();
    else if ([...key].length === 1 && words.isPlayable(words.fold(key))) {
      document.activeElement.blur(); // Enter should now submit, not press what had the focus.
      add(words.fold(key));
    } else return;
    event.preventDefault();
  });
  return { add, erase, enter };
}
