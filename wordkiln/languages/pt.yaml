# Portuguese, with accents ignored but ç a tile, as in its word games.
tiles: a b c ç d e f g h i j k l m n o p q r s t u v w x y z
vowels: a e i o u
points: {a: 1, b: 3, c: 2, ç: 3, d: 2, e: 1, f: 4, g: 4, h: 4, i: 1, j: 5, k: 2, l: 2, m: 1,
         n: 3, o: 1, p: 2, q: 6, r: 1, s: 1, t: 1, u: 1, v: 4, w: 2, x: 8, y: 2, z: 8}
strip_accents: true
qu_tile: true
not_numerals: li mi vi xi
endings: s es o>a o>as
