"""Lexica's `words_*.bin`: a plain trie, with each node's size and its children's labels in it."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, offsets_of, to_arrow, to_lines, to_numpy
from wordkiln.formats.trie import Trie

# `size` counts the bytes after itself, up to the end of the node's last descendant.
_HEAD = np.dtype([("size", ">u4"), ("is_word", "u1"), ("children", ">u2")])
_QU = "\U0010ffff"  # stands for the label qu; no character sorts after it


def dump(words: pa.Array, qu_tile: bool) -> bytes:
    if qu_tile:  # The label qu sorts just after the label q.
        words = pc.replace_substring(words, "qu", f"q{_QU}").sort()
        words = pc.replace_substring(words, f"q{_QU}", _QU)
    else:
        words = words.sort()
    symbols = np.frombuffer(to_lines(words).replace("\n", "").encode("utf-32-le"), "<u4")
    trie = Trie.of(symbols, offsets_of(to_numpy(pc.utf8_length(words))))
    parents = trie.parents()

    # A node holds its children's labels, so the labels go in the order of their parents.
    children = np.argsort(parents[1:], kind="stable") + 1
    alphabet, letters = np.unique(symbols[trie.place[children]], return_inverse=True)
    texts = [("qu" if qu_tile and chr(n) == _QU else chr(n)).encode() for n in alphabet]
    labels = pa.array([bytes([len(text)]) + text for text in texts], pa.binary()).take(letters)
    own_sizes = np.full(len(parents), _HEAD.itemsize)
    np.add.at(own_sizes, parents[children], to_numpy(pc.binary_length(labels)).astype(int))
    sizes = own_sizes.copy()
    for level in reversed(trie.levels):
        np.add.at(sizes, parents[level], sizes[level])

    heads = np.zeros(len(parents), _HEAD)
    heads["size"] = sizes - 4
    heads["is_word"][trie.word_ends] = 1
    heads["children"] = np.bincount(parents[1:], minlength=len(parents))
    is_head = np.zeros(sizes[0], np.bool_)
    is_head[offsets_of(own_sizes)[:-1, None] + np.arange(_HEAD.itemsize)] = True
    data = np.zeros(sizes[0], np.uint8)
    data[is_head] = heads.view(np.uint8)
    data[~is_head] = np.frombuffer(labels.buffers()[2], np.uint8, labels.total_values_length)
    return data.tobytes()


def parse(data: bytes) -> list[str]:
    """The words of a trie, which is read a level at a time."""
    raw = np.frombuffer(data, np.uint8)
    places, prefixes = np.zeros(1, np.int64), pa.array([b""])
    words: list[bytes] = []
    try:
        if (spare := len(raw) - _ends(raw, places)[0]) > 0:
            raise ValueError(f"{spare} bytes follow the root node")
        while len(places):
            heads = _heads(raw, places)
            words += prefixes.filter(to_arrow(heads["is_word"] > 0)).to_pylist()
            counts = heads["children"].astype(np.int64)
            if counts.sum() > len(raw):
                raise ValueError("a node has more children than the file has bytes")
            labels, after = _chains(places + _HEAD.itemsize, counts, lambda at: at + 1 + raw[at])
            children, after = _chains(after, counts, lambda at: _ends(raw, at))
            if (after != _ends(raw, places)).any():
                raise ValueError("a node's size is not that of what it holds")
            above = prefixes.take(np.repeat(np.arange(len(places)), counts))
            prefixes = pc.binary_join_element_wise(above, _texts(raw, labels), b"")
            places = children
    except IndexError:
        raise ValueError(f"it ends inside a node, at byte {len(data)}") from None
    if b"\n" in b"".join(words):  # In a column, it would pass for two words.
        raise ValueError("a word holds a line break")
    return [word.decode() for word in words]


def _heads(raw: Numbers, places: Numbers) -> Numbers:
    return raw[places[:, None] + np.arange(_HEAD.itemsize)].view(_HEAD).ravel()


def _ends(raw: Numbers, places: Numbers) -> Numbers:
    return np.asarray(places + 4 + _heads(raw, places)["size"])


def _chains(
    starts: Numbers, counts: Numbers, end_of: Callable[[Numbers], Numbers]
) -> tuple[Numbers, Numbers]:
    """Walk `counts` items from each start. Return where every item is, and where each run ends."""
    slots, ends = offsets_of(counts), starts.copy()
    items, going = np.zeros(slots[-1], np.int64), np.arange(len(starts))
    for step in range(counts.max()):
        going = going[counts[going] > step]
        items[slots[going] + step] = ends[going]
        ends[going] = end_of(ends[going])
    return items, ends


def _texts(raw: Numbers, places: Numbers) -> pa.Array:
    """The texts at `places`, each of which has a byte for its length and then its bytes."""
    lengths = raw[places]
    offsets = offsets_of(lengths)
    data = raw[np.repeat(places + 1 - offsets[:-1], lengths) + np.arange(offsets[-1])]
    buffers = [None, pa.py_buffer(offsets.astype(np.int32)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.binary(), len(places), buffers)
