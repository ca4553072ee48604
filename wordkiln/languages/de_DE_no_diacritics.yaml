# Lexica's German in 26 letters, with umlauts written as in a crossword.
extends: de
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z
folds: {ä: ae, ö: oe, ü: ue, ß: ss, æ: ae, œ: oe}
