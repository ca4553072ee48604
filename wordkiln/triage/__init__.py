"""Answering a complaint about a word: why it is in or out, and the edits that change that."""
