"""The code behind the workflow: each job's settings, when it reruns, and the work that it does."""

import gc

# Imports create many objects but no garbage, so collecting less often makes them a fifth quicker.
gc.set_threshold(100_000)
