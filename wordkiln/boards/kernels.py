"""The two loops that run as machine code. Both use whole numbers only, so every CPU agrees.

Indices are unsigned, which spares numba a test for negative ones at each use.
"""

from typing import Any

import numpy as np
from numba.extending import intrinsic
from numpy import uint64

from wordkiln.boards.compiled import compiled
from wordkiln.boards.trie import FIRST_CHILD_SHIFT, IS_WORD_SHIFT, PLANE
from wordkiln.columns import Numbers

_ZERO, _ONE, _THREE, _FOUR, _EIGHT, _BYTE = np.array([0, 1, 3, 4, 8, 255], uint64)
_HALF = uint64(32)
_PLANE, _IS_WORD, _FIRST_CHILD = np.array([PLANE, IS_WORD_SHIFT, FIRST_CHILD_SHIFT], uint64)


def _type_count_bits(_context: Any, kind: Any) -> Any:
    return kind(kind), lambda _context, builder, _signature, values: builder.ctpop(values[0])


_count_bits = intrinsic(_type_count_bits)


@compiled(
    "void(u8[:, ::1], u1[::1], i8[::1], u8[::1], u2[:, ::1], i8,"
    " u8[:, ::1], u4[::1], u8[::1], i4[:, ::1], i8[:, ::1])"
)
def search(
    nodes: Numbers,
    lengths: Numbers,
    points_by_length: Numbers,
    neighbours: Numbers,
    boards: Numbers,
    first_number: int,
    queue: Numbers,
    found: Numbers,
    cells_by_byte: Numbers,
    sightings: Numbers,
    results: Numbers,
) -> None:
    """Fill a row of `results` for each board: words, points, and whether the steps ran out.

    The search is breadth first, and the queue holds (node, cells to go on to, cells used). A level
    takes two passes: one steps to each child, and one reads the children, so that their cache
    misses overlap. Both push by adding a truth value to the tail, which leaves the processor no
    branch to guess wrong. `sightings` holds, for each node, the latest board that had its word,
    counting from `first_number`, and how many boards had it.
    """
    planes, room = uint64(nodes.shape[1]), uint64(queue.shape[0] - 2)
    for index in range(boards.shape[0]):
        # For each byte of a node's mask, and each value of it, the cells that hold those letters.
        for place in range(uint64(cells_by_byte.shape[0])):
            cells_by_byte[place] = _ZERO
        for cell in range(uint64(boards.shape[1])):
            letter = uint64(boards[index, cell])
            cells_by_byte[letter >> _THREE << _EIGHT | _ONE << letter % _EIGHT] |= _ONE << cell
        for table in range(planes * _FOUR):
            start = uint64(table) << _EIGHT
            for bit in range(_ONE, _EIGHT):
                high = start + (_ONE << bit)
                cells = cells_by_byte[high]
                for low in range(_ONE << bit):
                    cells_by_byte[high + low] = cells | cells_by_byte[start + low]

        onward = _ZERO
        for cell in range(uint64(boards.shape[1])):
            letter = uint64(boards[index, cell])
            onward |= (nodes[0, letter // _PLANE] >> letter % _PLANE & _ONE) << cell
        queue[0, 0], queue[0, 1], queue[0, 2] = _ZERO, onward, _ZERO
        tail, finds, steps_left = uint64(onward != _ZERO), _ZERO, room
        while _ZERO < tail <= steps_left:
            head = _ZERO
            while head < tail <= steps_left:
                node, onward, used = queue[head, 0], queue[head, 1], queue[head, 2]
                others = onward & (onward - _ONE)
                queue[tail, 0], queue[tail, 1], queue[tail, 2] = node, others, used
                tail += uint64(others != _ZERO)

                cell = _count_bits((onward ^ others) - _ONE)
                letter = uint64(boards[index, cell])
                entry = nodes[node, letter // _PLANE]
                elder_siblings = entry & ((_ONE << letter % _PLANE) - _ONE)
                used |= onward ^ others
                queue[head, 0] = (entry >> _FIRST_CHILD) + _count_bits(elder_siblings)
                queue[head, 1], queue[head, 2] = neighbours[cell] & ~used, used
                head += _ONE
            if head < tail:
                break

            steps_left -= head
            tail = _ZERO
            for step in range(head):
                node, free, used = queue[step, 0], queue[step, 1], queue[step, 2]
                found[finds] = node
                finds += nodes[node, 0] >> _IS_WORD & _ONE
                onward = _ZERO
                for plane in range(planes):
                    mask = nodes[node, plane]
                    for byte in range(_FOUR):
                        start = (plane * _FOUR + byte) << _EIGHT
                        onward |= cells_by_byte[start + (mask >> byte * _EIGHT & _BYTE)]
                onward &= free
                queue[tail, 0], queue[tail, 1], queue[tail, 2] = node, onward, used
                tail += uint64(onward != _ZERO)

        number, words, points = first_number + index, 0, 0
        for find in range(finds):
            node = found[find]
            is_new = int(sightings[node, 0] != number)
            sightings[node, 0] = number
            sightings[node, 1] += is_new
            words += is_new
            points += is_new * points_by_length[lengths[node]]
        results[index, 0], results[index, 1], results[index, 2] = words, points, tail > _ZERO


@compiled("void(i8[:, ::1], u8[:, ::1], u2[:, ::1], u1[:, ::1])")
def draw(weights: Numbers, noise: Numbers, boards: Numbers, copies: Numbers) -> None:
    """Fill `boards` as Lexica would, and count the `copies` of each letter on each.

    A row of `weights` ends in a 0. `noise` has 64 random bits a cell: half choose the letter, and
    half shuffle it in.
    """
    for index in range(boards.shape[0]):
        total = 0
        for letter in range(weights.shape[0]):
            total += weights[letter, 0]
        for cell in range(boards.shape[1]):
            bits = noise[index, cell]
            target = np.int64(bits >> _HALF) * total >> 32
            letter = 0
            while (target := target - weights[letter, copies[index, letter]]) >= 0:
                letter += 1
            total -= weights[letter, copies[index, letter]]
            copies[index, letter] += 1
            total += weights[letter, copies[index, letter]]
            place = np.int64(bits << _HALF >> _HALF) * (cell + 1) >> 32
            boards[index, cell] = boards[index, place]
            boards[index, place] = letter
