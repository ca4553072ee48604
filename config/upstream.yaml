# yaml-language-server: $schema=schema.json
# Dictionaries from published lists, each downloaded once into raw/downloads/:
#
#   wordkiln build --configfile config/upstream.yaml
#
# This file is laid over config.yaml, whose sources it also uses.
version: 1

sources:
  dwyl:
    url: https://raw.githubusercontent.com/dwyl/english-words/20f5cc9b3f0ccc8ce45d814c532b7c2031bba31c/words_alpha.zip
    sha256: 84e2f80ebb4ef498dac7e0940893efc4d14ca90262370656b6155fb065839b5f
    member: words_alpha.txt
    licence: Unlicense, though its README says that a third party holds the copyright
    credit: english-words, by dwyl
  newer-than-dwyl:
    words: [abled, nerdy, spam, spammed, spamming]
    licence: Unlicense
    credit: english-words, by dwyl
  discovered-words:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/discovered-words.txt
    sha256: ebbf106599b59d252dfe4990206967128a32d11b404b4f2bb9c48a0e2beaff31
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  discovered-non-words:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/discovered-non-words.txt
    sha256: 9b65e660b01ab270d8fe5dd55dfbf4c6d3aaaddbae5241e0c98991b651e12c8f
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  published-not-in-merriam:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/not-in-merriam.txt
    sha256: 54ac40ed793852a48d1e8a27c52620181446d2f79b2b92eb3cc457d57782a9c0
    expected_losses: [digits]
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  published-medical:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/medical-words.txt
    sha256: c75010c241d0961531f6d02a21e93273f1d5a269a95b8e4dc28d67710d47b7f4
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  published-proper-nouns:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/proper-nouns.txt
    sha256: c292b401573eed591d1056f3aa37032affc1b167ce5fb0531ac3b0610a67bbc1
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  published-swears:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/swear-words.rot13.txt
    sha256: cd86901a189fbac39e8ca14438ea98eaa85975e0a2e703a2c367b40a5c8cd40e
    rot13: true
    expected_losses: [phrases, digits, hyphens, symbols]
    licence: ISC
    credit: blossom-solver, by Ken Snyder
  wiktionary-100k:
    url: https://raw.githubusercontent.com/kensnyder/blossom-solver/d6dcb3a342f5e960c757ad2603ac8522d401129a/data/wiktionary-100k.txt
    sha256: e65d99cd074785c2cefc222b3066208e3f229cfb7d53f5734ac5b409ebea1bf2
    expected_losses: [possessives, apostrophes, hyphens, phrases, digits, symbols, foreign_letters,
                      double_encoding]
    licence: ISC
    credit: blossom-solver, by Ken Snyder, compiled from Wiktionary
  moby-single-words:
    url: https://raw.githubusercontent.com/elitejake/Moby-Project/0a780d8d6a83909f9538b01aba8c6848b6689935/Moby%20Words%20II/SINGLE.TXT
    sha256: 1ea766932e77dea7e92cd6e1f6d78118b5238ef785f8c2b78b09cfbb6ecfecbc
    licence: public domain
    credit: Moby Words II, by Grady Ward
  sowpods-list:
    url: https://raw.githubusercontent.com/jesstess/Scrabble/5d4a1e69ad2267126fa8d82bbc34ca936d1f878a/scrabble/sowpods.txt
    sha256: 8fa1b8384c6121b2cd16697f68c46569570b788204ca2633a79b2b61ef71886b
    restricted: true
    licence: not for redistribution in a game
    credit: the Collins word list
  enable-list:
    url: https://raw.githubusercontent.com/danvk/hybrid-boggle/4347e8018fbb2495902cf06bba98ecfa516f4ae2/wordlists/enable2k.txt
    sha256: f1e9b50e535a31d0d8451f7b373bb7966637d225e256a7c485983a0c7545fcd3
    licence: public domain
    credit: ENABLE, by Alan Beale and M. Cooper
  yawl-list:
    url: https://raw.githubusercontent.com/elasticdog/yawl/86875d75eec0cb6a4e098247151a8a25266e2266/yawl-0.3.2.03/word.list
    sha256: 4fde5f295651c49e27654d731cdcb34783556f3ebb164a81ef2e5913693c5c61
    licence: public domain
    credit: YAWL, by M. Cooper

dictionaries:
  # The two lists of Ken Snyder's blossom-solver, byte for byte.
  blossom-original-level3:
    language: en
    include: [dwyl, newer-than-dwyl, discovered-words]
    exclude:
      - published-not-in-merriam
      - published-medical
      - published-proper-nouns
      - discovered-non-words
      - published-swears
    min_length: 4
    max_distinct: 7
    fold: false
    outputs: [blossom]
  blossom-original-level2:
    language: en
    include: [wiktionary-100k]
    require: [blossom-original-level3]
    fold: false
    outputs: [blossom]

  # The nearest to what Blossom itself accepts.
  blossom-checked:
    language: en
    include: [dwyl, scowl-us-80]
    exclude:
      - blocked
      - published-not-in-merriam
      - published-medical
      - published-proper-nouns
      - discovered-non-words
      - swears
    allow: [discovered-words, added]
    common: [scowl-all-50]
    facts: [sensitive]
    min_length: 4
    max_distinct: 7
    outputs: [blossom]
    gates:
      must_not_have: {lists: swears}

  countdown-moby:
    language: en
    include: [moby-single-words]
    exclude: [blocked, web2-proper-nouns]
    allow: [added]
    hide: [swears]
    common: [scowl-all-50]
    facts: [swears, sensitive]
    min_length: 4
    max_length: 9
    outputs: [anagrams]

  # These three are whole and hide nothing, so that published scores hold for them.
  sowpods: {language: en, include: [sowpods-list]}
  enable: {language: en, include: [enable-list]}
  yawl: {language: en, include: [yawl-list]}
