# English, with Scrabble's letter points.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
vowels: a e i o u
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 5, l: 1, m: 3,
         n: 1, o: 1, p: 3, q: 10, r: 1, s: 1, t: 1, u: 1, v: 4, w: 4, x: 8, y: 4, z: 10}
folds: {æ: ae, œ: oe, ø: o, ß: ss}
strip_accents: true
qu_tile: true
not_numerals: di div li mi mix xi
endings: s es ed e>ed ing e>ing er e>er ers e>ers y>ies y>ied y>ier y>iest
bag: a:9:1 b:2:3 c:2:3 d:4:2 e:12:1 f:2:4 g:3:2 h:2:4 i:9:1 j:1:8 k:1:5 l:4:1 m:2:3 n:6:1 o:8:1
     p:2:3 q:1:10 r:6:1 s:4:1 t:6:1 u:4:1 v:2:4 w:2:4 x:1:8 y:2:4 z:1:10
