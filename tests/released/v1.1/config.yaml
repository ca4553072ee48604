version: 1
plugins: [plugin.py]
sources:
  words: {path: raw/words.csv, columns: {frequency: zipf, definition: definition}, licence: MIT}
  puzzle-words: {path: raw/puzzle-words.txt, licence: MIT}
  rude: {words: [darn]}
  medical: {verdicts: raw/verdicts.tsv, verdict: medical, licence: MIT}
dictionaries:
  game:
    language: en
    include: [words, puzzle-words]
    exclude: [medical]
    hide: [rude]
    min_length: 3
    rules: [{name: everyday, common: not frequency < 2.5}]
    outputs: [anagrams, primes, blossom, kwg, lexica, json, sqlite, npm]
    gates: {must_have: [cat], must_not_offer: {lists: [rude]}}
