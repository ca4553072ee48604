"""Drawing random boards, scoring them in bulk, and tuning letter distributions.

`drawing` needs only the standard library. `bulk` and `tuning` load numpy and numba.
"""


def boggle_points(length: int) -> int:
    return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(length, 8)]
