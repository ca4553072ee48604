"""The Android game Lexica: the output that it loads, and putting that in a checkout of the game."""
