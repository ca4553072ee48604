# Lexica's Breton. The game shows the tile c as CH, and q as C'H.
tiles: a b c d e f g h i j k l m n o p q r s t u v w y z
vowels: a e i o u
points: {a: 1, b: 4, c: 4, d: 2, e: 1, f: 10, g: 3, h: 3, i: 1, j: 10, k: 4, l: 1, m: 4,
         n: 1, o: 1, p: 5, q: 4, r: 1, s: 3, t: 1, u: 1, v: 3, w: 10, y: 10, z: 4}
folds: {ch: c, "c'h": q, c’h: q, cʼh: q}
strip_accents: true
not_numerals: di div mi
