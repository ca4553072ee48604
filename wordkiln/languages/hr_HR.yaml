# Lexica's Croatian. A Lexica tile is one character, so dž, lj and nj become Unicode's digraphs.
extends: hr
tiles: a b c d e f g h i j k l m n o p r s t u v z ć č đ š ž ǆ ǉ ǌ
points: {a: 1, b: 3, c: 4, d: 3, e: 1, f: 8, g: 3, h: 4, i: 1, j: 1, k: 2, l: 3, m: 2, n: 1,
         o: 1, p: 2, r: 1, s: 1, t: 1, u: 1, v: 2, z: 3, ć: 5, č: 3, đ: 10, š: 4, ž: 4,
         ǆ: 10, ǉ: 4, ǌ: 4}
folds: {dž: ǆ, lj: ǉ, nj: ǌ}
