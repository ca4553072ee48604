"""`wordkiln add-language`: proposing a language from a word list, and writing it as a recipe."""
