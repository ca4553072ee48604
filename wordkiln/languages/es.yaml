# Spanish, as Lexica plays it: an accented vowel is a tile. es_solo_enne ignores accents, as most
# other games do. The points of q are those of its Qu tile.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z á é í ñ ó ú ü
vowels: a e i o u á é í ó ú ü
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 2, l: 1, m: 3, n: 1,
         o: 1, p: 3, q: 5, r: 1, s: 1, t: 1, u: 1, v: 4, w: 2, x: 8, y: 4, z: 10, á: 1,
         é: 1, í: 1, ñ: 8, ó: 1, ú: 1, ü: 1}
strip_accents: true
qu_tile: true
not_numerals: di mi vi xi
endings: s es o>a o>as
