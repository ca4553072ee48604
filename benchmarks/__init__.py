"""Speed and memory goals. `python -m benchmarks` measures them all."""
