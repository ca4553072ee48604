"""The files of a built dictionary: one module a format, its writer beside its reader.

A module listed in `OUTPUTS` has two functions:

    write(words: TiledWords, folder: Path) -> None   # `words` are in the order of words.txt
    check(build: Build, words: TiledWords) -> None   # raises unless the files hold just these
"""

OUTPUTS = {
    "anagrams": "wordkiln.formats.anagrams",
    "primes": "wordkiln.formats.primes",
    "blossom": "wordkiln.formats.blossom",
    "kwg": "wordkiln.formats.kwg",
    "lexica": "wordkiln.formats.lexica",
}
DEFAULT_OUTPUTS = ("anagrams", "primes", "kwg")
