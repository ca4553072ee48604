"""A word game round the solver:  python examples/game.py build/wordhunt [BOARD]"""

import random
import sys

from wordkiln import solver

LETTERS = "eeeeeeaaaaiiiooossssttttnnnrrrlllddcumphg"

dictionary = solver.load(sys.argv[1])
board = sys.argv[2] if sys.argv[2:] else "".join(random.sample(LETTERS, 16))

# Accept any valid word, even a hidden one, but hint only at everyday words.
solved = solver.hunt(dictionary, board, hidden=True)
unfound = {found["word"]: found["score"] for found in solved["words"]}
hints = solver.hunt(dictionary, board, common=True)["words"]

print("\n".join(" ".join(row) for row in solved["board"]))
print(f"{len(unfound)} words to find. Type one, ? for a hint, or nothing to stop.")
score, played = 0, set()
while guess := dictionary.language.play(sys.stdin.readline().strip()):
    if guess == "?":
        hint = next((found for found in hints if found["word"] in unfound), None)
        print(solver.draw_path(solved["board"], hint["path"]) if hint else "No hints are left.")
    elif guess in unfound:
        played.add(guess)
        score += unfound.pop(guess)
        print(f"Yes: you have {score} points.")
    elif guess in played:
        print("You have had that one.")
    else:
        print("That does not score on this board." if guess in dictionary else "Not a word.")
print(f"You scored {score} of {solved['score']}.")
