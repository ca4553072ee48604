# English, with Scrabble's letter points.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 5, l: 1, m: 3,
         n: 1, o: 1, p: 3, q: 10, r: 1, s: 1, t: 1, u: 1, v: 4, w: 4, x: 8, y: 4, z: 10}
folds: {æ: ae, œ: oe, ø: o, ß: ss}
strip_accents: true
qu_tile: true
not_numerals: di div li mi mix xi
endings: s es ed e>ed ing e>ing er e>er ers e>ers y>ies y>ied y>ier y>iest
