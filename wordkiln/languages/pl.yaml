# Polish, as Lexica plays it. Words with q, v or x cannot be played. Lexica swaps the points of
# ź and ż.
tiles: a b c d e f g h i j k l m n o p r s t u w y z ó ą ć ę ł ń ś ź ż
vowels: a e i o u y ó ą ę
points: {a: 1, b: 3, c: 2, d: 2, e: 1, f: 5, g: 3, h: 3, i: 1, j: 3, k: 2, l: 2, m: 2, n: 1,
         o: 1, p: 2, r: 1, s: 1, t: 2, u: 3, w: 1, y: 1, z: 1, ó: 5, ą: 5, ć: 6, ę: 5, ł: 3,
         ń: 7, ś: 5, ź: 9, ż: 5}
folds: {é: e}
not_numerals: ci li mi
bag: a:9:1 ą:1:5 b:2:3 c:3:2 ć:1:6 d:3:2 e:7:1 ę:1:5 f:1:5 g:2:3 h:2:3 i:8:1 j:2:3 k:3:2 l:3:2
     ł:2:3 m:3:2 n:5:1 ń:1:7 o:6:1 ó:1:5 p:3:2 r:4:1 s:4:1 ś:1:5 t:3:2 u:2:3 w:4:1 y:4:2 z:5:1
     ź:1:9 ż:1:5
