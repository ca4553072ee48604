# Turkish, as Lexica plays it. The last fold mends an İ that another program has lower-cased.
tiles: a b c d e f g h i j k l m n o p r s t u v y z ç ö ü ğ ı ş
vowels: a e i o u ö ü ı
points: {a: 1, b: 3, c: 4, d: 3, e: 1, f: 7, g: 5, h: 5, i: 1, j: 10, k: 1, l: 1, m: 2,
         n: 1, o: 2, p: 5, r: 1, s: 2, t: 1, u: 2, v: 7, y: 3, z: 4, ç: 4, ö: 7, ü: 3, ğ: 8,
         ı: 2, ş: 4}
folds: {â: a, î: i, û: u, "\u0307": ""}
lower: {I: ı, İ: i}
not_numerals: mi
