"""What the workflow stands on: each job's settings, when it reruns, and the work that it does."""

import gc

# A job's imports make many objects and no garbage, and looking for some slows them by a fifth.
gc.set_threshold(100_000)
