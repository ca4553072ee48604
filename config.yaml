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

  # What each word means, how well it is `known` (0 to 5) and from what `age`. It has new words too.
  glossary:
    glossary: raw/english/glossary
    licence: MIT
    credit: Wordkiln's model-written glossary

  # A list made for word games. It has no abbreviations, but lacks rude words and the newest.
  word-list:
    path: raw/word-list/words.txt.xz
    licence: MIT
    licence_file: raw/word-list/LICENSE
    credit: word-list, by Sindre Sorhus, from the Words list of Letterpress
    version: 4.1.0

  # Families, and definitions of the rare words.
  wordnet:
    path: raw/wordnet/wordnet.tar.xz
    format: wordnet
    licence: WordNet's permissive licence
    licence_file: raw/wordnet/LICENSE
    credit: WordNet, by Princeton University
    version: "3.0"

  # Corrections to SCOWL.
  short-forms: &ours {path: raw/english/short-forms.txt, licence: MIT, credit: Wordkiln}  # aa, ed
  not-words: {<<: *ours, path: raw/english/not-words.txt}  # neglig, nauseam

  # Three tiers of offence. A sensitive word is valid, but no puzzle is built on it.
  slurs: {<<: *ours, path: raw/swears/slurs.rot13.txt, rot13: true, labels: [slur]}
  vulgar: {<<: *ours, path: raw/swears/vulgar.rot13.txt, rot13: true, labels: [vulgar]}
  sensitive: {<<: *ours, path: raw/swears/sensitive.rot13.txt, rot13: true, labels: [sensitive]}
  # A wider net, with misspellings, and the ordinary words that it catches by mistake.
  google-profanity:
    path: raw/swears/google-profanity.rot13.txt
    rot13: true
    labels: [offensive]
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
  newer-words: {<<: *ours, path: raw/english/newer.txt}
  familiar: {<<: *ours, path: raw/english/familiar.txt}
  unfamiliar: {<<: *ours, path: raw/english/unfamiliar.txt}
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

  # In these rules, `fillna` treats a word that has no rating, or that SCOWL lacks, as a rare one.

  # Every word that a game should accept. Also the default for anagrams, racks and Boggle.
  wordhunt:
    language: en
    include: [scowl-all-95, short-forms, glossary]
    exclude: [blocked, not-words]
    allow: [added]
    hide: [swears]
    common: [marked-common]
    facts: [glossary, wordnet, swears, sensitive, word-list, not-swears]
    min_length: 2
    max_length: 15
    roman_numerals: drop
    rules:
      # SCOWL has junk such as qs and kb. word-list vouches for the rest, but lacks rude words.
      - &doubtful
        name: doubtful-word
        drop: >-
          (grade.fillna(99) > 50 or length <= 3) and not (glossary and known.fillna(0) >= 2)
          and not (`word-list` or `not-swears` or sensitive or hidden)
        reason: it is short or rare, and no list made for word games has it
      # A form is as well known as its lemma, unless SCOWL finds it rare.
      - &everyday
        name: everyday
        common: known.fillna(0) >= 3 and (glossary or grade.fillna(99) <= 60)
    outputs: [anagrams, primes, kwg]
    gates:
      must_have: [aa, aw, ed, el, qi, app, bot, mix, sex, color, colour, selfie, dox, tase]
      must_not_have: [qs, js, xs, kb, lm, mf, csc, dkl, hhd]
      <<: &fit-to-show
        must_not_offer: {lists: swears}
        must_define: common
        clean_definitions: {lists: swears}
      min_words: 250000
      max_words: 270000

  countdown:
    extends: wordhunt
    include: [scowl-gb-70, glossary]
    min_length: 4
    max_length: 9
    rules:
      - &british
        name: not-british
        drop: grade.isna() and (american or known.fillna(0) < 2)
        reason: it is an American spelling, or too rare for a British dictionary
      - &short
        name: doubtful-short-word
        drop: >-
          length <= 4 and grade.fillna(99) > 50
          and not (`word-list` or glossary and known.fillna(0) >= 2 or `not-swears` or hidden)
        reason: it is short and rare, and no list made for word games has it
      - *everyday
    outputs: [anagrams]
    gates:
      <<: *fit-to-show
      must_have: [countdown, colour, flange, admin, orca]
      must_not_have: [color, london, xviii, kcal]
      min_words: 55000
      max_words: 80000

  # Every American word.
  blossom-level3:
    extends: wordhunt
    include: [scowl-us-80, glossary]
    exclude: [blocked, swears, not-words, mw-medical, mw-proper-nouns, mw-not-in-dictionary]
    hide: []
    min_length: 4
    max_length: null
    max_distinct: 7
    rules:
      - &american
        name: not-american
        drop: british and known.fillna(0) < 3 or grade.isna() and (british or known.fillna(0) < 2)
        reason: it is a British word, or too rare for an American dictionary
      - *short
      - *everyday
    outputs: [blossom]
    gates: &blossom
      <<: *fit-to-show
      must_have: [blossom, color, pawn, escort, admin]
      must_not_have: {words: [neglig, psia], lists: [swears]}
      min_words: 80000
      max_words: 180000
  # What a well-read American knows. Also the default for Spelling Bee.
  blossom-level2:
    extends: blossom-level3
    include: [scowl-us-60, glossary]
    rules:
      - {name: rare, drop: known.fillna(0) < 2, reason: even well-read adults seldom know it}
      - *american
      - *everyday
    outputs: [blossom, json, npm, wheel]
    export: [definition]
    gates: {<<: *blossom, min_words: 30000, max_words: 60000}
  # What nearly everyone has heard of.
  blossom-level1:
    extends: blossom-level2
    rules:
      - {name: rare, drop: known.fillna(0) < 4, reason: many adults do not know it}
      - *american
      - *everyday
    outputs: [blossom]
    gates: {<<: *blossom, min_words: 20000, max_words: 40000}

  wordle-guesses:
    extends: wordhunt
    include: [word-list, scowl-us-60, glossary, sensitive]
    min_length: 5
    max_length: 5
    outputs: [json, npm, wheel]
    export: [definition]
    gates:
      <<: *fit-to-show
      must_have: {words: [crane, cakes, aahed, fibre, fiber, emoji, slave], lists: wordle-answers}
      min_words: 12000
      max_words: 14000
  # An added word is an answer only if it is also marked as common.
  wordle-answers:
    extends: wordle-guesses
    include: [scowl-us-60, glossary, added]
    exclude: [blocked, swears, sensitive, not-words]
    allow: []
    hide: []
    rules:
      # The less well a word is known, the smaller the size of SCOWL that must have it.
      - name: everyday
        common: >-
          not (british or slang or trademark) and (
          known.fillna(0) >= 4
          or known.fillna(0) >= 3 and grade.fillna(99) <= 50
          or known.fillna(0) >= 2 and grade.fillna(99) <= 40 and not inflected.fillna(false))
      - {name: rare, drop: not common, reason: too few Americans would think of it}
      # Irregular forms, such as women and wrote, stay.
      - name: inflection
        drop: >-
          lemmas.notna() and lemmas.str.len() > 0 and word.str.contains("(s|ed)$")
          or word.str.contains("[^aiosu]s$") or word in ["bused", "caped", "domed", "famed"]
        reason: players would take it for a plural, or for a verb with -s or -ed
    gates:
      <<: *fit-to-show
      must_have: [crane, sushi, chaos, speed, women]
      must_not_have: {words: [cakes, makes, baked, means, abaci], lists: [swears, sensitive]}
      min_words: 2100
      max_words: 2800

  # raw/add.txt does not reach this one: use `wordkiln add WORD -d kids`.
  kids:
    extends: wordhunt
    include: [scowl-us-60, glossary]
    exclude: [blocked, swears, sensitive, not-words]
    allow: []
    hide: []
    rules:
      - name: too-hard
        drop: age.fillna(18) > 9 or known.fillna(0) < 3
        reason: few children of nine know it
      - {name: grown-up, drop: adult, reason: a parent might object to it}
      - *american
      - *everyday
    outputs: [anagrams, json, npm, wheel]
    export: [definition]
    gates:
      must_have: [cat, puppy, puppies, jumped, rainbow, dinosaur]
      must_not_have: {words: [vodka, lingerie, casino, mortgage], lists: [swears, sensitive]}
      must_define: common
      clean_definitions: {lists: [swears, sensitive]}
      min_words: 10000
      max_words: 25000

  # A board needs many words, so these go to size 70, and the American one to 80 for three letters.
  lexica-en_US:
    extends: wordhunt
    language: en_US
    include: [scowl-us-80, glossary]
    exclude: [blocked, swears, not-words]
    hide: []
    min_length: 3
    max_length: 9
    rules:
      - name: rare
        drop: grade.fillna(99) > 70 and length > 3 and not (glossary and known.fillna(0) >= 2)
        reason: it is too rare for a casual game
      - *american
      - *doubtful
      - *everyday
    outputs: [lexica, kwg]
    gates: &lexica
      <<: *fit-to-show
      must_have: [blossom, color, pawn, escort, app, bot, orca, vid]
      must_not_have: {words: [csc, dkl, hhd], lists: [swears]}
      min_words: 65000
      max_words: 90000
  lexica-en_GB:
    extends: lexica-en_US
    language: en_GB
    include: [scowl-gb-70, glossary]
    rules: [*british, *doubtful, *everyday]
    gates: {<<: *lexica, must_have: [colour, pawn, app, bot, orca]}
