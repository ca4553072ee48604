"""Query a dictionary with pandas:  python examples/query_pandas.py build/wordhunt"""

import sys
from pathlib import Path

import pandas as pd

folder = Path(sys.argv[1])
words = pd.read_parquet(folder / "words.parquet")
anagrams = pd.read_parquet(folder / "anagrams.parquet")
ledger = pd.read_parquet(folder / "ledger.parquet")

print("Everyday words of five letters with the most points")
everyday = words.query("common and not hidden and length == 5")
best = everyday.sort_values(["points", "word"], ascending=[False, True]).head(5)
for word, points in zip(best["word"], best["points"], strict=True):
    print(f"  {word} {points}")

print("The largest family of anagrams")
members = anagrams.explode("words")
members = members[~members["words"].isin(words.query("hidden")["word"])]
largest = members.groupby("key").size().idxmax()
print(" ", *sorted(members[members["key"] == largest]["words"]))

print("Entries dropped, by rule")
for rule, entries in ledger.query("not kept").groupby("rule").size().items():
    print(f"  {rule} {entries}")
