# Hungarian, as Lexica plays it: cs, gy, sz and the like take two tiles.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z á é í ó ö ú ü ő ű
vowels: a e i o u á é í ó ö ú ü ő ű
points: {a: 1, b: 3, c: 5, d: 3, e: 1, f: 5, g: 2, h: 3, i: 2, j: 3, k: 2, l: 1, m: 2, n: 1,
         o: 1, p: 3, q: 10, r: 1, s: 1, t: 1, u: 3, v: 2, w: 10, x: 10, y: 3, z: 2, á: 2,
         é: 2, í: 5, ó: 5, ö: 5, ú: 8, ü: 5, ő: 8, ű: 8}
not_numerals: mi
