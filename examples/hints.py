"""Five-letter words that fit a pattern:  python examples/hints.py "cr..e"

It needs only a wheel:  pip install build/wordle-guesses/wheel/*.whl
"""

import sys

from wordle_guesses import load

words = load()
for word in words.match(sys.argv[1], common=True):
    print(f"{word}  {words.define(word) or ''}")
