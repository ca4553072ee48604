"""From entries to words and a ledger, and the questions that a ledger answers."""
