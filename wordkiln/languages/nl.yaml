# Dutch, as Lexica plays it: accents are ignored and ij takes two tiles. The points of q are those
# of its Qu tile.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
vowels: a e i o u
points: {a: 1, b: 3, c: 5, d: 2, e: 1, f: 4, g: 3, h: 4, i: 1, j: 4, k: 3, l: 3, m: 3, n: 1,
         o: 1, p: 3, q: 5, r: 2, s: 2, t: 2, u: 4, v: 4, w: 5, x: 8, y: 8, z: 4}
folds: {ĳ: ij, æ: ae, œ: oe}
strip_accents: true
qu_tile: true
not_numerals: li mi mix xi
endings: s en e t
bag: a:6:1 b:2:3 c:2:5 d:5:2 e:18:1 f:2:4 g:3:3 h:2:4 i:4:1 j:2:4 k:3:3 l:3:3 m:3:3 n:10:1 o:6:1
     p:2:3 q:1:10 r:5:2 s:5:2 t:5:2 u:3:4 v:2:4 w:2:5 x:1:8 y:1:8 z:2:4
