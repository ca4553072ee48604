# yaml-language-server: $schema=config/schema.json
# The default dictionaries. They build from raw/, with no network.
# In the Wordkiln repository, docs/dictionaries.md describes them and docs/recipes.md every key.
version: 1

sources:
  # SCOWL's files are called DIALECT-CATEGORY.SIZE. A larger size adds rarer words, and a word's
  # `grade` is the smallest size that has it.
  scowl-us-60: &scowl-us
    path: raw/scowl/scowl.tar.xz
    member: [english-words.*, american-words.*, "variant_[12]-words.*"]
    max_size: 60
    expected_losses: [possessives]
    licence: SCOWL's permissive licence
    licence_file: raw/scowl/LICENSE
    credit: SCOWL, by Kevin Atkinson and contributors
    version: 2020.12.07
  scowl-us-80: {<<: *scowl-us, max_size: 80}
  scowl-gb-70: &scowl-gb
    <<: *scowl-us
    member: [english-words.*, british*-words.*]
    max_size: 70
  scowl-all-95: {<<: *scowl-us, member: "*-words.*", max_size: 95}

  # A list made for word games. It has no abbreviations, but lacks rude words and the newest.
  word-list:
    path: raw/word-list/words.txt.xz
    licence: MIT
    licence_file: raw/word-list/LICENSE
    credit: word-list, by Sindre Sorhus, from the Words list of Letterpress
    version: 4.1.0

  # Families, parts of speech, labels and definitions.
  wordnet:
    path: raw/wordnet/wordnet.tar.xz
    format: wordnet
    licence: WordNet's permissive licence
    licence_file: raw/wordnet/LICENSE
    credit: WordNet, by Princeton University
    version: "3.0"

  # Corrections to SCOWL.
  newer-words: &ours {path: raw/english/newer.txt, licence: MIT, credit: Wordkiln}  # dox, defund
  short-forms: {<<: *ours, path: raw/english/short-forms.txt}  # aa, ed
  familiar: {<<: *ours, path: raw/english/familiar.txt}  # orca, sushi
  unfamiliar: {<<: *ours, path: raw/english/unfamiliar.txt}  # awfuller, gimleted
  not-words: {<<: *ours, path: raw/english/not-words.txt}  # neglig, nauseam

  # Three tiers of offence. A sensitive word is valid, but no puzzle is built on it.
  slurs: {<<: *ours, path: raw/swears/slurs.rot13.txt, rot13: true, labels: [slur]}
  vulgar: {<<: *ours, path: raw/swears/vulgar.rot13.txt, rot13: true, labels: [vulgar]}
  sensitive: {<<: *ours, path: raw/swears/sensitive.rot13.txt, rot13: true, labels: [sensitive]}
  # A wider net, with misspellings, and the ordinary words that it catches by mistake.
  google-profanity:
    path: raw/swears/google-profanity.rot13.txt
    rot13: true
    expected_losses: [phrases, digits, hyphens, symbols]
    licence: MIT
    licence_file: raw/swears/LICENSE
    credit: google-profanity-words, by Robert James Gabriel, Coffee & Fun LLC
    version: 3.0.7
  not-swears: {<<: *ours, path: raw/swears/not-swears.txt}

  # Yours to edit, by hand or with `wordkiln add` and `wordkiln block`: one word on each line.
  added: &yours {path: raw/add.txt, may_be_empty: true, licence: this project's own}
  blocked: {<<: *yours, path: raw/block.txt}
  marked-common: {<<: *yours, path: raw/common.txt}

  # What `wordkiln check` has learnt from Merriam-Webster.
  mw-medical: &verdicts
    verdicts: raw/verdicts.tsv
    verdict: medical
    licence: this project's own
    credit: verdicts from looking words up in Merriam-Webster
  mw-proper-nouns: {<<: *verdicts, verdict: proper-noun}
  mw-not-in-dictionary: {<<: *verdicts, verdict: not-in-dictionary}

  # For other recipe files to name. A source that no recipe names is not read.
  scowl-us-35: {<<: *scowl-us, max_size: 35}
  scowl-gb-60: {<<: *scowl-gb, max_size: 60}
  scowl-all-50: {<<: *scowl-us, member: "*-words.*", max_size: 50}
  scowl-all-80: {<<: *scowl-us, member: "*-words.*", max_size: 80}
  more-swears: {<<: *ours, path: raw/swears/more-swears.rot13.txt, rot13: true}
  # To exclude from lists that have lost their case: Paris, but not Bill, as web2 also has bill.
  web2-proper-nouns:
    path: raw/web2/web2.xz
    only_capitalised: true
    licence: public domain
    licence_file: raw/web2/LICENSE
    credit: Webster's Second International Dictionary (1934), as prepared by James A. Woods
    version: miscfiles 1.5

dictionaries:
  # Not published: what no default dictionary offers.
  swears:
    language: en
    include: [slurs, vulgar, google-profanity]
    exclude: [not-swears]
    proper_nouns: keep
    publish: false
    gates: {min_words: 1700}

  blossom-level1: &blossom
    language: en
    include: [scowl-us-60, newer-words, familiar]
    exclude: [blocked, swears, not-words, mw-medical, mw-proper-nouns, mw-not-in-dictionary]
    allow: [added]
    common: &common [marked-common, newer-words, familiar]
    facts: [sensitive, unfamiliar]
    min_length: 4
    max_distinct: 7
    rules:
      - {name: rare, drop: grade > 35 and not (familiar or `newer-words`)}
      - &everyday {name: everyday, common: grade.notna() and grade <= 50 and not unfamiliar}
    outputs: [blossom]
    gates: &no-swears
      must_have: [blossom, color, pawn, escort, admin, orca, defund]
      must_not_have: {words: [neglig, psia], lists: [swears]}
      min_words: 20000
      max_words: 40000
  # Also the default for Spelling Bee.
  blossom-level2:
    <<: *blossom
    facts: [wordnet, sensitive, unfamiliar]
    rules: [*everyday]
    outputs: [blossom, json, npm, wheel]
    export: [definition]
    gates: {<<: *no-swears, min_words: 30000, max_words: 60000}
  blossom-level3:
    <<: *blossom
    include: [scowl-us-80, newer-words, familiar]
    facts: [wordnet, sensitive, unfamiliar, word-list, not-swears]
    rules:
      # SCOWL's rare short words include units and abbreviations, such as psia and kcal.
      - &short
        name: doubtful-short-word
        drop: >-
          length <= 4 and grade > 50
          and not (`word-list` or `newer-words` or `not-swears` or hidden)
      - *everyday
    gates: {<<: *no-swears, min_words: 80000, max_words: 180000}

  countdown:
    language: en
    include: [scowl-gb-70, newer-words, familiar]
    exclude: [blocked, not-words]
    allow: [added]
    hide: [swears]
    common: *common
    facts: [swears, wordnet, sensitive, unfamiliar, word-list, not-swears]
    min_length: 4
    max_length: 9
    roman_numerals: drop
    rules: [*short, *everyday]
    outputs: [anagrams]
    gates:
      must_have: [countdown, colour, flange, admin, orca, defund]
      must_not_have: [color, london, xviii, kcal]
      must_not_offer: {lists: swears}
      min_words: 55000
      max_words: 80000

  # Also the default for anagrams, Scrabble racks and Boggle.
  wordhunt: &wordhunt
    language: en
    include: [scowl-all-95, short-forms, newer-words]
    exclude: [blocked, not-words]
    allow: [added]
    hide: [swears]
    common: *common
    facts: [swears, wordnet, sensitive, unfamiliar, word-list, not-swears]
    min_length: 2
    max_length: 15
    roman_numerals: drop
    rules:
      # SCOWL alone does not vouch for a rare word, or for a short one such as qs or kb. The
      # exceptions are the kinds of word that word-list leaves out.
      - &doubtful
        name: doubtful-word
        drop: >-
          (grade > 50 or length <= 3)
          and not (`word-list` or `newer-words` or `not-swears` or sensitive or hidden)
      - *everyday
    outputs: [anagrams, primes, kwg]
    gates:
      must_have: [aa, aw, ed, el, qi, app, admin, bot, mix, sex, color, colour, selfie, emoji, dox,
                  checkboxes, defund]
      must_not_have: [qs, js, xs, kb, lm, mf, csc, dkl, hhd]
      must_not_offer: {lists: swears}
      min_words: 250000
      max_words: 270000

  wordle-guesses:
    <<: *wordhunt
    include: [word-list, scowl-us-60, newer-words, sensitive]
    min_length: 5
    max_length: 5
    outputs: [json, npm, wheel]
    export: [definition]
    gates:
      must_have: [crane, cakes, aahed, fibre, fiber, emoji, slave]
      must_not_offer: {lists: swears}
      min_words: 12000
      max_words: 14000
  wordle-answers:
    language: en
    include: [scowl-us-60, newer-words, familiar, added]
    exclude: [blocked, swears, sensitive, unfamiliar, not-words]
    common: *common
    facts: [wordnet]
    min_length: 5
    max_length: 5
    roman_numerals: drop
    rules:
      - {name: everyday, common: grade.notna() and grade <= 40}
      - {name: rare, drop: not common}
      # Plurals, third persons and -ed forms. Irregular ones, such as women and wrote, stay.
      - {name: inflection, drop: 'inflected.fillna(false) and word.str.contains("(s|ed)$")'}
      # Words of their own that players would take for those, such as means and famed.
      - name: looks-inflected
        drop: >-
          word.str.contains("[^aiosu]s$")
          or word in ["bused", "domed", "famed", "moped", "skyed"]
    outputs: [json, npm, wheel]
    export: [definition]
    gates:
      must_have: [crane, sushi, chaos, speed, women]
      must_not_have: {words: [cakes, makes, baked, means, abaci], lists: [swears, sensitive]}
      min_words: 2100
      max_words: 2500

  # A board needs many words, so these go to size 70, and the American one to 80 for three letters.
  lexica-en_US: &lexica
    language: en_US
    include: [scowl-us-80, newer-words, familiar]
    exclude: [blocked, swears, not-words]
    allow: [added]
    common: *common
    facts: [sensitive, unfamiliar, word-list, not-swears]
    min_length: 3
    max_length: 9
    roman_numerals: drop
    rules:
      - {name: rare, drop: grade > 70 and length > 3 and not (familiar or `newer-words`)}
      - *doubtful
      - *everyday
    outputs: [lexica, kwg]
    gates: &lexica-gates
      must_have: [blossom, color, pawn, escort, app, bot, orca, vid]
      must_not_have: {words: [csc, dkl, hhd], lists: [swears]}
      min_words: 70000
      max_words: 90000
  lexica-en_GB:
    <<: *lexica
    language: en_GB
    include: [scowl-gb-70, newer-words, familiar]
    rules: [*doubtful, *everyday]
    gates: {<<: *lexica-gates, must_have: [colour, pawn, app, bot, orca]}
