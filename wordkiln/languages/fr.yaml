# French, with accents ignored as in its word games, and Scrabble's letter points.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 10, l: 1, m: 2,
         n: 1, o: 1, p: 3, q: 8, r: 1, s: 1, t: 1, u: 1, v: 4, w: 10, x: 10, y: 10, z: 10}
folds: {æ: ae, œ: oe}
strip_accents: true
qu_tile: true
not_numerals: ci dix li mi mix xi
endings: s e es x
