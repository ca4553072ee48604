# The default dictionaries. They build from raw/, with no network.
# Every key is described in docs/recipes.md of the Wordkiln repository.
version: 1

sources:
  # SCOWL's files are called DIALECT-CATEGORY.SIZE. A larger size adds rarer words.
  scowl-us-35: &scowl-us
    path: raw/scowl/scowl.tar.xz
    member: [english-words.*, american-words.*, "variant_[12]-words.*"]
    max_size: 35
    licence: SCOWL's permissive licence
    licence_file: raw/scowl/LICENSE
    credit: SCOWL, by Kevin Atkinson and contributors
    version: 2020.12.07
  scowl-us-60: {<<: *scowl-us, max_size: 60}
  scowl-us-80: {<<: *scowl-us, max_size: 80}
  scowl-gb-60: &scowl-gb
    <<: *scowl-us
    member: [english-words.*, british*-words.*]
    max_size: 60
  scowl-gb-70: {<<: *scowl-gb, max_size: 70}
  scowl-all-50: {<<: *scowl-us, member: "*-words.*", max_size: 50}
  scowl-all-80: {<<: *scowl-us, member: "*-words.*", max_size: 80}

  # To exclude from lists that have lost their case: Paris, but not Bill, as web2 also has bill.
  web2-proper-nouns:
    path: raw/web2/web2.xz
    only_capitalised: true
    licence: public domain
    licence_file: raw/web2/LICENSE
    credit: Webster's Second International Dictionary (1934), as prepared by James A. Woods
    version: miscfiles 1.5

  google-profanity:
    path: raw/swears/google-profanity.rot13.txt
    rot13: true
    licence: MIT
    licence_file: raw/swears/LICENSE
    credit: google-profanity-words, by Robert James Gabriel, Coffee & Fun LLC
    version: 3.0.7
  more-swears: {path: raw/swears/more-swears.rot13.txt, rot13: true, licence: MIT, credit: Wordkiln}
  not-swears: {path: raw/swears/not-swears.txt, licence: MIT, credit: Wordkiln}

  # Yours to edit: one word on each line.
  added: {path: raw/add.txt, may_be_empty: true, licence: this project's own}
  blocked: {path: raw/block.txt, may_be_empty: true, licence: this project's own}

  # What `wordkiln check` has learnt from Merriam-Webster.
  mw-medical: &verdicts
    verdicts: raw/verdicts.tsv
    verdict: medical
    licence: this project's own
    credit: verdicts from looking words up in Merriam-Webster
  mw-proper-nouns: {<<: *verdicts, verdict: proper-noun}
  mw-not-in-dictionary: {<<: *verdicts, verdict: not-in-dictionary}

dictionaries:
  # Not published: the corrected swear list, for the recipes below to name.
  swears:
    language: en
    include: [google-profanity, more-swears]
    exclude: [not-swears]
    proper_nouns: keep
    publish: false
    gates: {min_words: 800}

  blossom-level1: &blossom
    language: en
    include: [scowl-us-35]
    exclude: [blocked, swears, mw-medical, mw-proper-nouns, mw-not-in-dictionary]
    allow: [added]
    common: [scowl-all-50]
    min_length: 4
    max_distinct: 7
    outputs: [blossom]
    gates: &no-swears
      must_have: [blossom, color, pawn, escort]
      must_not_have: {lists: swears}
      min_words: 20000
      max_words: 40000
  blossom-level2:
    <<: *blossom
    include: [scowl-us-60]
    gates: {<<: *no-swears, min_words: 30000, max_words: 60000}
  blossom-level3:
    <<: *blossom
    include: [scowl-us-80]
    gates: {<<: *no-swears, min_words: 80000, max_words: 180000}

  countdown:
    language: en
    include: [scowl-gb-70]
    exclude: [blocked]
    allow: [added]
    hide: [swears]
    common: [scowl-all-50]
    min_length: 4
    max_length: 9
    roman_numerals: drop
    outputs: [anagrams]
    gates:
      must_have: [countdown, colour, flange]
      must_not_have: [color, london, xviii]
      must_not_offer: {lists: swears}
      min_words: 55000
      max_words: 80000

  # Also the default for anagrams and Boggle.
  wordhunt:
    language: en
    include: [scowl-all-80]
    exclude: [blocked]
    allow: [added]
    hide: [swears]
    common: [scowl-all-50]
    min_length: 2
    max_length: 15
    roman_numerals: drop
    outputs: [anagrams, primes, kwg]
    gates:
      must_have: [qi, color, colour, mix]
      must_not_offer: {lists: swears}
      min_words: 230000
      max_words: 300000

  lexica-en_US: &lexica
    language: en_US
    include: [scowl-us-60]
    exclude: [blocked, swears]
    allow: [added]
    common: [scowl-all-50]
    min_length: 3
    max_length: 9
    roman_numerals: drop
    outputs: [lexica, kwg]
    gates: {<<: *no-swears, min_words: 40000, max_words: 65000}
  lexica-en_GB:
    <<: *lexica
    language: en_GB
    include: [scowl-gb-60]
    gates: {<<: *no-swears, must_have: [colour, pawn], min_words: 40000, max_words: 65000}
