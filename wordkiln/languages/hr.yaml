# Croatian, in which dž, lj and nj are one tile each.
tiles: a b c č ć d dž đ e f g h i j k l lj m n nj o p r s š t u v z ž
vowels: a e i o u
points: {a: 1, b: 3, c: 4, č: 3, ć: 5, d: 3, dž: 10, đ: 10, e: 1, f: 8, g: 3, h: 4, i: 1,
         j: 1, k: 2, l: 3, lj: 4, m: 2, n: 1, nj: 4, o: 1, p: 2, r: 1, s: 1, š: 4, t: 1,
         u: 1, v: 2, z: 3, ž: 4}
folds: {ǆ: dž, ǉ: lj, ǌ: nj}
not_numerals: div li mi vi
