"""Query a dictionary with DuckDB:  python examples/query_duckdb.py build/wordhunt"""

import sys
from pathlib import Path

import duckdb

QUERIES = {
    "Everyday words of five letters with the most points": """
        SELECT word, points FROM words
        WHERE common AND NOT hidden AND length = 5
        ORDER BY points DESC, word LIMIT 5
    """,
    "The largest family of anagrams": """
        SELECT string_agg(word, ' ' ORDER BY word)
        FROM (SELECT key, unnest(words) AS word FROM anagrams) JOIN words USING (word)
        WHERE NOT hidden
        GROUP BY key ORDER BY count(*) DESC, key LIMIT 1
    """,
    "Entries dropped, by rule": """
        SELECT rule, count(*) FROM ledger WHERE NOT kept GROUP BY rule ORDER BY rule
    """,
    # A rack holds a word exactly when the word's product of primes divides the rack's.
    "Words of six letters or more in the letters of 'kitchen'": """
        SELECT string_agg(word, ' ' ORDER BY word)
        FROM primes JOIN words USING (word, length)
        WHERE length >= 6 AND NOT hidden AND product64 > 0
          AND (SELECT product64 FROM primes WHERE word = 'kitchen') % product64 = 0
    """,
}

database = duckdb.connect()
for table in ("words", "anagrams", "primes", "ledger"):
    database.read_parquet(str(Path(sys.argv[1], f"{table}.parquet"))).create_view(table)

for title, query in QUERIES.items():
    print(title)
    for row in database.sql(query).fetchall():
        print(" ", *row)
