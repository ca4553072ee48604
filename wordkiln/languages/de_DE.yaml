# Lexica's German.
extends: de
