"""Judging words: filters, facts and rules turn entries into a word table and a ledger."""
