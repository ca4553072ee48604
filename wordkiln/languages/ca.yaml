# Catalan, as Lexica plays it. Lexica gives v 41 points, a slip for 4. The points of q are those
# of its Qu tile.
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z à ç è é í ï ò ó ö ú ü
vowels: a e i o u à è é í ï ò ó ö ú ü
points: {a: 1, b: 3, c: 2, d: 2, e: 1, f: 4, g: 3, h: 8, i: 1, j: 8, k: 5, l: 1, m: 2, n: 1,
         o: 1, p: 3, q: 4, r: 1, s: 1, t: 1, u: 1, v: 4, w: 5, x: 10, y: 5, z: 8, à: 1,
         ç: 10, è: 1, é: 1, í: 1, ï: 1, ò: 1, ó: 1, ö: 1, ú: 1, ü: 1}
folds: {·: "", ŀ: l}
strip_accents: true
qu_tile: true
not_numerals: li mi vi xi
bag: a:12:1 b:2:3 c:3:2 ç:1:10 d:3:2 e:13:1 f:1:4 g:2:3 h:1:8 i:8:1 j:1:8 l:4:1 l·l:1:10 m:3:2
     n:6:1 ny:1:10 o:5:1 p:2:3 qu:1:8 r:8:1 s:8:1 t:5:1 u:4:1 v:1:4 x:1:10 z:1:8
