"""Recipes and language definitions: reading the YAML, and checking it before any job runs."""
