# Italian, as Lexica plays it. Words with j, k, w, x or y cannot be played. The points of q are
# those of its Qu tile.
tiles: a b c d e f g h i l m n o p q r s t u v z à è é ì ò ù
vowels: a e i o u à è é ì ò ù
points: {a: 1, b: 5, c: 2, d: 5, e: 1, f: 5, g: 8, h: 8, i: 1, l: 3, m: 3, n: 3, o: 1, p: 5,
         q: 5, r: 2, s: 2, t: 2, u: 3, v: 5, z: 8, à: 1, è: 1, é: 1, ì: 1, ò: 1, ù: 3}
folds: {á: à, í: ì, ó: ò, ú: ù}
qu_tile: true
not_numerals: ci di li mi vi
endings: o>a o>e o>i a>e e>i
