# Lexica's Spanish with ñ as its only marked letter.
extends: es
tiles: a b c d e f g h i j k l m n o p q r s t u v w x y z ñ
