"""Drawing random boards, scoring them in bulk, and tuning letter distributions.

`drawing` needs only the standard library. `bulk` and `tuning` load numpy and numba.
"""
