# yaml-language-server: $schema=schema.json
# Guesses and answers for five-letter games in six languages. This file is laid over config.yaml.
#
#   sudo apt install aspell aspell-de
#   wordkiln build --configfile config/wordle.yaml --config build=wordle-guesses-de,wordle-answers-de
#
# The guesses are a spell checker's words, under its licence, and the glossary's. The answers are
# the glossary's alone.
version: 1

# These games ignore accents, and have all 26 letters.
languages:
  it_plain: &plain
    tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
    vowels: a e i o u
    strip_accents: true
  pt_plain: *plain

sources:
  german: {aspell: de_DE, licence: GPL-2.0-or-later, credit: "igerman98, by Björn Jacke"}
  spanish: {aspell: es, licence: GPL-2.0-only, credit: Santiago Rodriguez and Jesus Carretero}
  french:
    aspell: fr_FR
    licence: GPL-2.0-only
    credit: Christophe Pythoud, the GUTenberg association, Rémi Vanicat and Kevin Atkinson
  italian: {aspell: it, licence: GPL-3.0-or-later, credit: Gianluca Turconi and Davide Prina}
  dutch:
    aspell: nl
    licence: BSD-3-Clause or CC-BY-3.0
    credit: OpenTaal, Simon Brouwer and the Nederlandstalige TeX Gebruikersgroep
  portuguese: {aspell: pt_BR, licence: LGPL-2.1-or-later, credit: Raimundo Santos Moura}

  glossary-de: &glossary
    glossary: raw/glossaries/de.tsv
    licence: MIT
    credit: Wordkiln's model-written glossary
  glossary-es: {<<: *glossary, glossary: raw/glossaries/es.tsv}
  glossary-fr: {<<: *glossary, glossary: raw/glossaries/fr.tsv}
  glossary-it: {<<: *glossary, glossary: raw/glossaries/it.tsv}
  glossary-nl: {<<: *glossary, glossary: raw/glossaries/nl.tsv}
  glossary-pt: {<<: *glossary, glossary: raw/glossaries/pt.tsv}

  # German nouns have capitals too, so only a list can tell the names.
  names-de: &ours {path: raw/names/de.txt, licence: MIT, credit: Wordkiln}

  # Valid guesses that are never an answer.
  sensitive-de: &encoded {<<: *ours, path: raw/swears/sensitive-de.rot13.txt, rot13: true}
  sensitive-es: {<<: *encoded, path: raw/swears/sensitive-es.rot13.txt}
  sensitive-fr: {<<: *encoded, path: raw/swears/sensitive-fr.rot13.txt}
  sensitive-it: {<<: *encoded, path: raw/swears/sensitive-it.rot13.txt}
  sensitive-nl: {<<: *encoded, path: raw/swears/sensitive-nl.rot13.txt}
  sensitive-pt: {<<: *encoded, path: raw/swears/sensitive-pt.rot13.txt}

  # Valid guesses that are never shown: our own lists, and then a public one with its families.
  more-swears-de: {<<: *encoded, path: raw/swears/de.rot13.txt}
  more-swears-es: {<<: *encoded, path: raw/swears/es.rot13.txt}
  more-swears-fr: {<<: *encoded, path: raw/swears/fr.rot13.txt}
  more-swears-it: {<<: *encoded, path: raw/swears/it.rot13.txt}
  more-swears-nl: {<<: *encoded, path: raw/swears/nl.rot13.txt}
  more-swears-pt: {<<: *encoded, path: raw/swears/pt.rot13.txt}
  swears-de: &swears
    path: raw/naughty-words/de.rot13.txt
    rot13: true
    inflections: true
    licence: CC-BY-4.0
    licence_file: raw/naughty-words/LICENSE
    credit: naughty-words, by Shutterstock, Inc.
    version: 1.2.0
  swears-es: {<<: *swears, path: raw/naughty-words/es.rot13.txt}
  swears-fr: {<<: *swears, path: raw/naughty-words/fr.rot13.txt}
  swears-it: {<<: *swears, path: raw/naughty-words/it.rot13.txt}
  swears-nl: {<<: *swears, path: raw/naughty-words/nl.rot13.txt}
  swears-pt: {<<: *swears, path: raw/naughty-words/pt.rot13.txt}

dictionaries:
  # Ä, ö and ü are letters, and ß is played as ss.
  wordle-guesses-de:
    extends: wordle-guesses
    language: de
    include: [glossary-de, german]
    exclude: [blocked, names-de]
    hide: [more-swears-de, swears-de]
    facts: [glossary-de, german]
    rules: [&everyday {name: everyday, common: known.fillna(0) >= 3}]
    gates:
      must_have: {words: [äpfel, läuft, panda, minze, shirt], lists: wordle-answers-de}
      must_not_have: [paris]
      min_words: 3500
  # raw/add.txt may hold words of any language, so it adds no answer. Use `wordkiln add -d`.
  wordle-answers-de:
    extends: wordle-guesses-de
    include: [glossary-de]
    exclude: [blocked, sensitive-de, more-swears-de]
    <<: &answers
      allow: []
      hide: []
      facts: []
      rules: [*everyday, {name: rare, drop: not common, reason: most adults do not know it}]
      gates: {must_define: offered, min_words: 900}

  # Accents are ignored, but ñ is a letter.
  wordle-guesses-es:
    extends: wordle-guesses-de
    language: es_solo_enne
    include: [glossary-es, spanish]
    exclude: [blocked]
    hide: [more-swears-es, swears-es]
    facts: [glossary-es, spanish]
    gates:
      must_have: {words: [árbol, sueño, comen, koala, sushi], lists: wordle-answers-es}
      min_words: 7000
  wordle-answers-es:
    <<: *answers
    extends: wordle-guesses-es
    include: [glossary-es]
    exclude: [blocked, sensitive-es, more-swears-es]

  wordle-guesses-fr:
    extends: wordle-guesses-de
    language: fr
    include: [glossary-fr, french]
    exclude: [blocked]
    hide: [more-swears-fr, swears-fr]
    facts: [glossary-fr, french]
    gates:
      must_have: {words: [arbre, école, aimes], lists: wordle-answers-fr}
      min_words: 5000
  wordle-answers-fr:
    <<: *answers
    extends: wordle-guesses-fr
    include: [glossary-fr]
    exclude: [blocked, sensitive-fr, more-swears-fr]

  wordle-guesses-it:
    extends: wordle-guesses-de
    language: it_plain
    include: [glossary-it, italian]
    exclude: [blocked]
    hide: [more-swears-it, swears-it]
    facts: [glossary-it, italian]
    gates:
      must_have: {words: [gatto, città, gatti], lists: wordle-answers-it}
      min_words: 5000
  wordle-answers-it:
    <<: *answers
    extends: wordle-guesses-it
    include: [glossary-it]
    exclude: [blocked, sensitive-it, more-swears-it]

  wordle-guesses-nl:
    extends: wordle-guesses-de
    language: nl
    include: [glossary-nl, dutch]
    exclude: [blocked]
    hide: [more-swears-nl, swears-nl]
    facts: [glossary-nl, dutch]
    gates:
      must_have: {words: [appel, ijzer, loopt], lists: wordle-answers-nl}
      min_words: 4000
  wordle-answers-nl:
    <<: *answers
    extends: wordle-guesses-nl
    include: [glossary-nl]
    exclude: [blocked, sensitive-nl, more-swears-nl]

  wordle-guesses-pt:
    extends: wordle-guesses-de
    language: pt_plain
    include: [glossary-pt, portuguese]
    exclude: [blocked]
    hide: [more-swears-pt, swears-pt]
    facts: [glossary-pt, portuguese]
    gates:
      must_have: {words: [amigo, braço, gatos], lists: wordle-answers-pt}
      min_words: 8000
  wordle-answers-pt:
    <<: *answers
    extends: wordle-guesses-pt
    include: [glossary-pt]
    exclude: [blocked, sensitive-pt, more-swears-pt]
