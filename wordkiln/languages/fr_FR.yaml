# Lexica's French. Its boards have no à, ë, ö, ù or ü, and words that need one are left out, not
# respelt. The points of q are those of its Qu tile.
extends: fr
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z â ç è é ê î ï ô û
vowels: a e i o u y â è é ê î ï ô û
points: {a: 1, b: 3, c: 3, d: 2, e: 1, f: 4, g: 2, h: 4, i: 1, j: 8, k: 10, l: 1, m: 2,
         n: 1, o: 1, p: 3, q: 4, r: 1, s: 1, t: 1, u: 1, v: 4, w: 10, x: 10, y: 10, z: 10,
         â: 1, ç: 3, è: 1, é: 1, ê: 1, î: 1, ï: 1, ô: 1, û: 1}
strip_accents: false
