// One measurement, in a new process: node --expose-gc packages.mjs KIND MODULE QUESTIONS.json
// KIND is `set`, for an array of words in a Set, or `package`.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [kind, module, questions] = process.argv.slice(2);

async function bytesInUse() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resume) => setTimeout(resume, 10)); // Buffers are freed in the background.
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The median time for one item, in milliseconds, and the sum of the answers. */
function timed(json, answer) {
  const times = [];
  let total = 0;
  for (let round = 0; round < 9; round++) {
    const items = JSON.parse(json); // New strings each time, as an app would have.
    const start = performance.now();
    total = 0;
    for (const item of items) total += answer(item);
    times.push((performance.now() - start) / items.length);
  }
  return { ms: times.sort((a, b) => a - b)[4], total };
}

const before = await bytesInUse();
const start = performance.now();
const words =
  kind === "set"
    ? new Set(createRequire(import.meta.url)(module))
    : await (await import(pathToFileURL(module))).load();
const result = { load: performance.now() - start, bytes: (await bytesInUse()) - before };

const { lookups, boards } = JSON.parse(readFileSync(questions, "utf8"));
result.lookup = timed(JSON.stringify(lookups), (word) => words.has(word));
if (words.board) result.board = timed(JSON.stringify(boards), (rows) => words.board(rows).length);
console.log(JSON.stringify(result));
