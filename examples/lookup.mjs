// Look words up from Node:  node examples/lookup.mjs build/blossom-level2 Quixotic qzx
// It uses a dictionary's npm package if there is one, and otherwise words.kwg.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WordGraph, readBlossom } from "./reader.mjs";

const [folder, ...typed] = process.argv.slice(2);
const read = (name, encoding) => readFileSync(join(folder, name), encoding);

const { files, language } = JSON.parse(read("manifest.json", "utf8"));
const npm = files["npm/index.js"] && (await import(pathToFileURL(join(folder, "npm/index.js"))));
const words = npm
  ? await npm.load()
  : files["words.kwg"] && new WordGraph(read("words.kwg"), language.tiles);
const blossom = files["blossom.txt"] && readBlossom(read("blossom.txt", "utf8"), language.tiles);

for (const word of npm ? typed.map((text) => words.fold(text)) : typed) {
  const meaning = npm && (await words.define(word));
  if (words) console.log(`${word} is ${words.has(word) ? "a word" : "not a word"}`);
  if (meaning) console.log(`${word} means: ${meaning}`);
  if (blossom) {
    const scores = [...(blossom.get(word)?.scores ?? [])].map((pair) => pair.join("="));
    console.log(`${word} in Blossom: ${scores.join(" ") || "not playable"}`);
  }
}
