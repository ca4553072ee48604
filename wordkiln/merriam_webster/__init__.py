"""Asking Merriam-Webster about words, and keeping what it said.

`pages` and `api` turn an answer into evidence, `store` keeps the evidence, and `evidence.judge`
turns it into a verdict whenever one is needed.
"""
