version: 1
languages:
  mine: {extends: en, folds: {é: e}}
sources:
  words: {path: raw/words.txt, licence: MIT}
  rude: {words: [darn]}
  everyday: {words: [cat, quit]}
  medical: {verdicts: raw/verdicts.tsv, verdict: medical, licence: MIT}
dictionaries:
  game:
    language: mine
    include: [words]
    exclude: [medical]
    hide: [rude]
    common: [everyday]
    min_length: 3
    outputs: [anagrams, primes, blossom, kwg, lexica]
    gates: {must_have: [cat], must_not_offer: {lists: [rude]}}
