# What `wordkiln audit` compares an English list with. It is laid over the default config.yaml.
version: 1

sources:
  names: &names
    path: raw/scowl/scowl.tar.xz
    member: ["*-upper.*", "*-proper-names.*", "*-abbreviations.*"]
    max_size: 80
  familiar-names: {<<: *names, member: "*-upper.*", max_size: 50}

dictionaries:
  reference:
    language: en
    include: [scowl-all-95, word-list, short-forms, newer-words, glossary, swears, sensitive, names]
    exclude: [not-words]
    hide: [swears]
    facts: [glossary, wordnet, scowl-all-95, familiar-names]
    roman_numerals: drop
    rules:
      # SCOWL has some names and abbreviations in lower case, such as london and kcal. Paris is
      # also a herb, but few players know that.
      - name: name
        drop: >-
          ((names or length <= 4)
           and not (`word-list` or glossary or `short-forms` or `newer-words`)
           or `familiar-names` and not known >= 2 and not grade <= 40)
          and not (hidden or sensitive or word in ["a", "i"])
      - {name: everyday, common: known >= 3 and (glossary or grade <= 60)}
