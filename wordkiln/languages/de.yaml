# German. The umlauts are letters of their own, and ß is played as ss.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z ä ö ü
points: {a: 1, b: 3, c: 4, d: 1, e: 1, f: 4, g: 2, h: 2, i: 1, j: 6, k: 4, l: 2, m: 3, n: 1,
         o: 2, p: 4, q: 10, r: 1, s: 1, t: 1, u: 1, v: 6, w: 3, x: 8, y: 10, z: 3, ä: 6,
         ö: 8, ü: 6}
folds: {ß: ss, æ: ae, œ: oe}
strip_accents: true
capitalised_nouns: true
not_numerals: mix
endings: e en er es s n te ten st
