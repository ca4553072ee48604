"""Putting the same questions to a build's npm package and to its wheel, each in its own process."""

import json
import subprocess
import sys

from tests.installed import need
from tests.support import CHECKOUT

TOOLS = CHECKOUT / "node_modules/.bin"

# A question is [method, argument, options], in Python's names. An error is {"error": [kind, text]}.
IN_NODE = """
import { readFileSync } from "node:fs";
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const fault = ({ name, message }) => ({ error: [name.replace("Range", "Value"), message] });
const { load } = await import(process.argv[1]);
const answers = [];
let words;
for (const [method, argument, options = {}] of JSON.parse(readFileSync(0))) {
  const named = Object.fromEntries(Object.entries(options).map(([k, v]) => [camel(k), v]));
  try {
    words ??= await load();
    answers.push(await words[camel(method)](argument, named));
  } catch (error) {
    answers.push(fault(error));
  }
}
console.log(JSON.stringify(answers));
"""
IN_PYTHON = """
import json, sys
sys.path.insert(0, sys.argv[1])
from game import load
answers, words = [], None
for method, argument, *options in json.load(sys.stdin):
    try:
        words = words or load()
        ask = getattr(words, "__contains__" if method == "has" else method)
        answers.append(ask(argument, **dict(*options)))
    except Exception as error:
        answers.append({"error": [type(error).__name__, str(error)]})
print(json.dumps(answers))
"""


def run(*command, typed="", cwd=None):
    done = subprocess.run(
        list(map(str, command)), input=typed, cwd=cwd, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def package_in(folder, output):
    """What `ask` takes, for the dictionary `game`."""
    return folder / "npm" if output == "npm" else next(folder.glob("wheel/*.whl"))


def ask(package, questions):
    """The Python one runs without site-packages, so it cannot lean on Wordkiln."""
    if package.name == "npm":
        need("nodejs", program="node")
        command = ["node", "--input-type=module", "-e", IN_NODE, (package / "index.js").as_uri()]
    else:
        command = [sys.executable, "-I", "-S", "-c", IN_PYTHON, package]
    return json.loads(run(*command, typed=json.dumps(questions)))


def tool(name):
    """One of the programs in package.json, which `make node_modules` installs."""
    need(f"{name} (run `make node_modules`)", program="node", file=TOOLS / name)
    return TOOLS / name
