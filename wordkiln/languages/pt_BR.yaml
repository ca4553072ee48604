# Lexica's Brazilian Portuguese. The points of q are those of its Qu tile.
extends: pt
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z à á â ã ç é ê í ó ô õ ú
vowels: a e i o u à á â ã é ê í ó ô õ ú
points: {a: 1, b: 3, c: 2, d: 2, e: 1, f: 4, g: 4, h: 4, i: 1, j: 5, k: 2, l: 2, m: 1, n: 3,
         o: 1, p: 2, q: 6, r: 1, s: 1, t: 1, u: 1, v: 4, w: 2, x: 8, y: 2, z: 8, à: 1, á: 1,
         â: 1, ã: 1, ç: 3, é: 1, ê: 1, í: 1, ó: 1, ô: 1, õ: 1, ú: 1}
