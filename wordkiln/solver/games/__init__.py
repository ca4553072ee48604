"""One module a game. `wordkiln.solver` exports their public functions."""
