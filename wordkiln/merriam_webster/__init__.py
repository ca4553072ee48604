"""Asking Merriam-Webster about words, and keeping what it said.

`online` and `saved_pages` run a check. `pages` and `api` turn an answer into evidence, `store`
keeps the evidence, and `evidence.judge` turns it into a verdict whenever one is needed.
"""
