# French, with accents ignored as in its word games, and Scrabble's letter points.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
vowels: a e i o u y
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 10, l: 1, m: 2,
         n: 1, o: 1, p: 3, q: 8, r: 1, s: 1, t: 1, u: 1, v: 4, w: 10, x: 10, y: 10, z: 10}
folds: {æ: ae, œ: oe}
strip_accents: true
qu_tile: true
not_numerals: ci dix li mi mix xi
endings: s e es x
bag: a:9:1 b:2:3 c:2:3 d:3:2 e:15:1 f:2:4 g:2:2 h:2:4 i:8:1 j:1:8 k:1:10 l:5:1 m:3:2 n:6:1 o:6:1
     p:2:3 q:1:8 r:6:1 s:6:1 t:6:1 u:6:1 v:2:4 w:1:10 x:1:10 y:1:10 z:1:10
