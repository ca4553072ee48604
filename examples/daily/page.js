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
  if (label) made.ariaLabel = label;
  made.addEventListener("click", press);
  // A click leaves the focus alone, so that Enter goes on submitting the word.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}

/** A word as it is spelt, and its meaning, for a `<dl>`. */
export function defined(word, words, className) {
  const { display, definition } = words.get(word) ?? {};
  const term = element("dt", "", display ?? word);
  return element("div", className, term, element("dd", "", definition ?? ""));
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
export function entry({ tiles, maxLength, show, submit }) {
  let typed = [];
  const set = (parts) => show((typed = parts));
  const add = (text) => {
    const longer = split(typed.join("") + text, tiles);
    if (longer.length > maxLength()) return;
    say("");
    set(longer);
  };
  const erase = () => set(typed.slice(0, -1));
  const enter = () => typed.length && submit(typed) && set([]);

  document.addEventListener("keydown", (event) => {
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph")))
      return;
    const key = event.key.toLowerCase();
    const bare = key.normalize("NFD")[0]; // é is played as e where it is no tile.
    const letter = [key, bare].find((text) => tiles.some((tile) => tile.includes(text)));
    if (key === "enter" && !event.target.closest("a, button, summary")) enter();
    else if (key === "backspace") erase();
    else if ([...key].length === 1 && letter) {
      document.activeElement.blur(); // Enter should now submit, not press what had the focus.
      add(letter);
    } else return;
    event.preventDefault();
  });
  return { add, erase, enter };
}
