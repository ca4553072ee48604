# Polish, as Lexica plays it. Words with q, v or x cannot be played.
tiles: a b c d e f g h i j k l m n o p r s t u w y z ó ą ć ę ł ń ś ź ż
points: {a: 1, b: 3, c: 2, d: 2, e: 1, f: 5, g: 3, h: 3, i: 1, j: 3, k: 2, l: 2, m: 2, n: 1,
         o: 1, p: 2, r: 1, s: 1, t: 2, u: 3, w: 1, y: 1, z: 1, ó: 5, ą: 5, ć: 6, ę: 5, ł: 3,
         ń: 7, ś: 5, ź: 5, ż: 9}
folds: {é: e}
not_numerals: ci li mi
