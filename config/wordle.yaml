# yaml-language-server: $schema=schema.json
# Guesses and answers for five-letter games in German and Spanish:
#
#   wordkiln build --configfile config/wordle.yaml
#
# They need Wordkiln's extra `facts`, and the Debian packages aspell-de and aspell-es. wordfreq's
# figures are share-alike, and so are the answers. This file is laid over config.yaml.
version: 1

sources:
  german:
    aspell: de_DE
    licence: GPL-2.0-or-later
    credit: igerman98, by Björn Jacke
  spanish:
    aspell: es
    licence: GPL-2.0-only
    credit: Santiago Rodriguez and Jesus Carretero

  usage-de: {wordfreq: de, expected_losses: [foreign_letters]}
  usage-es: {wordfreq: es, expected_losses: [foreign_letters]}
  lemmas-de: {simplemma: de}
  lemmas-es: {simplemma: es}

  names-de: &ours {path: raw/names/de.txt, licence: MIT, credit: Wordkiln}
  names-es: {<<: *ours, path: raw/names/es.txt}
  sensitive-de: {<<: *ours, path: raw/swears/sensitive-de.rot13.txt, rot13: true}
  sensitive-es: {<<: *ours, path: raw/swears/sensitive-es.rot13.txt, rot13: true}
  more-swears-de: {<<: *ours, path: raw/swears/de.rot13.txt, rot13: true}
  more-swears-es: {<<: *ours, path: raw/swears/es.rot13.txt, rot13: true}
  swears-de: &swears
    path: raw/naughty-words/de.rot13.txt
    rot13: true
    inflections: true
    licence: CC-BY-4.0
    licence_file: raw/naughty-words/LICENSE
    credit: naughty-words, by Shutterstock, Inc.
    version: 1.2.0
  swears-es: {<<: *swears, path: raw/naughty-words/es.rot13.txt}

dictionaries:
  wordle-guesses-de: &guesses
    language: de
    include: [german]
    exclude: [names-de]
    hide: [more-swears-de, swears-de]
    facts: [german]
    min_length: 5
    max_length: 5
    roman_numerals: drop
    outputs: [json]
    gates:
      must_have: [apfel, äpfel, läuft]
      must_not_have: [paris, peter]
      must_not_offer: {lists: [more-swears-de]}
      min_words: 3500
  wordle-answers-de: &answers
    language: de
    include: [wordle-guesses-de]
    exclude: [sensitive-de]
    facts: [usage-de, lemmas-de]
    rules:
      - {name: rude, drop: hidden}
      - {name: inflection, drop: inflected}
      - {name: rare, drop: frequency.fillna(0) < 2.5}
    outputs: [json]
    gates:
      must_have: [apfel, blume, wolke]
      must_not_have: [äpfel, läuft, china]
      min_words: 900

  # Accents are ignored, but ñ is a letter.
  wordle-guesses-es:
    <<: *guesses
    language: es_solo_enne
    include: [spanish]
    exclude: []
    hide: [more-swears-es, swears-es]
    facts: [spanish]
    gates:
      must_have: [árbol, perro, sueño, comen]
      must_not_offer: {lists: [more-swears-es]}
      min_words: 7000
  wordle-answers-es:
    <<: *answers
    language: es_solo_enne
    include: [wordle-guesses-es]
    exclude: [sensitive-es, names-es]
    facts: [usage-es, lemmas-es]
    gates:
      must_have: [árbol, perro, sueño]
      must_not_have: [comen, gatos, jorge]
      min_words: 1200
