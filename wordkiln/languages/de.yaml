# German. The umlauts are letters of their own, and ß is played as ss.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z ä ö ü
vowels: a e i o u ä ö ü
points: {a: 1, b: 3, c: 4, d: 1, e: 1, f: 4, g: 2, h: 2, i: 1, j: 6, k: 4, l: 2, m: 3, n: 1,
         o: 2, p: 4, q: 10, r: 1, s: 1, t: 1, u: 1, v: 6, w: 3, x: 8, y: 10, z: 3, ä: 6,
         ö: 8, ü: 6}
folds: {ß: ss, æ: ae, œ: oe}
strip_accents: true
capitalised_nouns: true
not_numerals: mix
endings: e en er es s n te ten st
bag: a:5:1 ä:1:6 b:2:3 c:2:4 d:4:1 e:15:1 f:2:4 g:3:2 h:4:2 i:6:1 j:1:6 k:2:4 l:3:2 m:4:3 n:9:1
     o:3:2 ö:1:8 p:1:4 q:1:10 r:6:1 s:7:1 t:6:1 u:6:1 ü:1:6 v:1:6 w:1:3 x:1:8 y:1:10 z:1:3
