"""`npm/`: an ES module with types, as a folder that `npm pack` and `npm install` take."""

import json
from pathlib import Path

from wordkiln.formats import package
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.readers import words as _reader  # noqa: F401  # An edit to the readers rebuilds this.

FOLDER = "npm"

_SOURCES = ("alphabet.js", "board.js", "graph.js", "storage.js", "words.js")
_INDEX = """\
import {{ Data }} from "./storage.js";
import {{ Dictionary }} from "./words.js";

export {{ DataError }} from "./storage.js";

export async function load() {{
  // Each address is written out, so that a bundler can find the file and copy it.
  const [words, ...definitions] = [
{addresses}  ];
  return new Dictionary(await Data.open(words, definitions));
}}
"""
_USAGE = """\
```js
import { load } from "$name";

const words = await load();
words.has($word); // also isPrefix and isCommon
words.anagrams($word, { minLength: 3, common: true }); // ? is a blank
words.using($word); // with repeats
words.match($pattern); // . is any tile, and * any run of tiles
words.board([$word, $word]); // [{ word, path }]; . is a hole, and [qu] one cell
await words.define($word); // text, or null
```

It works in Node, through a bundler, and from a `<script type="module">` that imports `index.js`.
If a bundler does not copy files named by `new URL()`, put `data/` beside the bundle.
Before Vite 8, its development server needs the package in `optimizeDeps.exclude`.
"""


def write(lexicon: Lexicon, folder: Path) -> None:
    data, name = package.data_files(lexicon), lexicon.package.name
    texts = {
        **{source: package.reader_source(source) for source in _SOURCES},
        "index.d.ts": package.reader_source("words.d.ts"),
        "index.js": _INDEX.format(addresses=_addresses(list(data))),
        "package.json": json.dumps(_description(lexicon), indent=2, ensure_ascii=False) + "\n",
        "README.md": package.readme(lexicon, name, _USAGE.replace("$name", name)),
    }
    contents = {path: text.encode() for path, text in texts.items()} | package.terms(lexicon) | data
    (folder / FOLDER / "data").mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        (folder / FOLDER / path).write_bytes(content)


def check(build: Build, lexicon: Lexicon) -> None:
    """The reader's code is not compared with ours, as another release may have written it."""

    def read(name: str) -> bytes:
        return build.read(f"{FOLDER}/{name}")

    data = package.check_data(build, lexicon, FOLDER, read)
    described = build.parse(f"{FOLDER}/package.json", json.loads)
    identity = {"name": lexicon.package.name, "version": lexicon.package.version}
    is_right = {
        "package.json": isinstance(described, dict) and identity.items() <= described.items(),
        "index.js": _addresses(data).encode() in read("index.js"),
        NOTICE: read(NOTICE) == lexicon.notice.encode(),
    }
    for name in is_right:
        if not is_right[name]:
            raise build.damaged(f"{FOLDER}/{name}", "does not match the dictionary")


def _addresses(data: list[str]) -> str:
    return "".join(f'    new URL("./{path}", import.meta.url),\n' for path in data)


def _description(lexicon: Lexicon) -> dict[str, object]:
    return {
        "name": lexicon.package.name,
        "version": lexicon.package.version,
        "description": package.summary(lexicon),
        "keywords": ["dictionary", "word-game", "word-list"],
        "license": f"SEE LICENSE IN {NOTICE}",
        "type": "module",
        "exports": {
            ".": {"types": "./index.d.ts", "default": "./index.js"},
            f"./{NOTICE}": f"./{NOTICE}",
            "./package.json": "./package.json",
        },
        "main": "./index.js",
        "types": "./index.d.ts",
        "files": ["*.js", "index.d.ts", "data", NOTICE],
        "sideEffects": False,
        "engines": {"node": ">=18"},
    }
