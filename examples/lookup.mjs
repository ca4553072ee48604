// Look words up from Node:  node examples/lookup.mjs build/wordhunt quixotic qzx

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WordGraph, readBlossom } from "./reader.mjs";

const [folder, ...words] = process.argv.slice(2);
const read = (name, encoding) => readFileSync(join(folder, name), encoding);

const { files, language } = JSON.parse(read("manifest.json", "utf8"));
const graph = files["words.kwg"] && new WordGraph(read("words.kwg"), language.tiles);
const blossom = files["blossom.txt"] && readBlossom(read("blossom.txt", "utf8"), language.tiles);

for (const word of words) {
  if (graph) console.log(`${word} is ${graph.has(word) ? "a word" : "not a word"}`);
  if (blossom) {
    const scores = [...(blossom.get(word)?.scores ?? [])].map((pair) => pair.join("="));
    console.log(`${word} in Blossom: ${scores.join(" ") || "not playable"}`);
  }
}
