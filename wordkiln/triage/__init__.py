"""Explaining, auditing, editing and comparing dictionaries."""
