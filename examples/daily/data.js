// Reading what fill.py wrote in data/.

async function load(name, newestVersion = 1) {
  const response = await fetch(`data/${name}`, { cache: "no-cache" });
  if (!response.ok) throw Object.assign(new Error(`${name}: ${response.status}`), { response });
  const content = await response.json();
  if (!(content.format_version <= newestVersion)) throw new Error(`${name}: unknown format version`);
  return content;
}

/** The site's games, by name. A site that an earlier fill.py filled has both, and no site.json. */
export async function loadGames() {
  try {
    return (await load("site.json")).games;
  } catch (error) {
    if (!error.response) throw error;
    return { bee: {}, five: {} };
  }
}

/** An earlier fill.py listed every word, and copied no package. This stands in for one. */
function withoutPackage(rows) {
  const unaccented = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace("ß", "ss");
  return { has: (word) => rows.has(word), fold: unaccented, define: async () => null };
}

/** A game's calendar, its credits, and what the page asks about words. */
export async function loadGame(file) {
  const [calendar, list] = await Promise.all([load(`${file}.json`), load(`${file}-words.json`, 2)]);
  const rows = new Map(list.words.map((row) => [row.word, row]));
  const dictionary = list.package
    ? await (await import(`./data/${list.package}/index.js`)).load()
    : withoutPackage(rows);
  const { tiles } = calendar;
  const letters = new Set(tiles.join(""));
  const foldOne = (character) => {
    const small = list.package ? character : character.toLowerCase(); // A package knows Turkish İ.
    return letters.has(small) ? small : dictionary.fold(small);
  };
  const words = {
    tiles,
    has: (word) => dictionary.has(word),
    /** The played form of typed text: Ñ stays ñ where that is a tile, and ß becomes ss. */
    fold: (text) => [...text.trim().normalize("NFC")].map(foldOne).join(""),
    isPlayable: (text) => text !== "" && [...text].every((letter) => letters.has(letter)),
    written: (word) => rows.get(word)?.display,
    // The list comes first, as it keeps the words that have since left the dictionary.
    define: async (word) => rows.get(word)?.definition ?? dictionary.define(word),
  };
  return { calendar, words, notices: [...new Set([list.notice, calendar.notice])] };
}

/** The words played so far. A browser that refuses storage can still play. */
export function progress(key) {
  return {
    load() {
      try {
        return JSON.parse(localStorage.getItem(key)).map(String);
      } catch {
        return [];
      }
    },
    save(words) {
      try {
        localStorage.setItem(key, JSON.stringify(words));
      } catch {
        // The game goes on, unsaved.
      }
    },
  };
}
