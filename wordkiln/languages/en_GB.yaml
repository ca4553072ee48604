# Lexica's British English.
extends: en_US
