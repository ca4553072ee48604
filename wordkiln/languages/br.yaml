# Breton, in which ch, c'h and zh are one tile each and accents are ignored.
tiles: a b ch c'h d e f g h i j k l m n o p r s t u v w y z zh
vowels: a e i o u
points: {a: 1, b: 4, ch: 4, "c'h": 4, d: 2, e: 1, f: 10, g: 3, h: 3, i: 1, j: 10, k: 4,
         l: 1, m: 4, n: 1, o: 1, p: 5, r: 1, s: 3, t: 1, u: 1, v: 3, w: 10, y: 10, z: 4,
         zh: 4}
folds: {c’h: "c'h", cʼh: "c'h"}
strip_accents: true
not_numerals: di div mi
