# Lexica's Brazilian Portuguese in 23 letters. Words with k, w or y cannot be played.
extends: pt
tiles: a b c d e f g h i j l m n o p q r s t u v x z
