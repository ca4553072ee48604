"""What the workflow stands on: each job's settings, when it reruns, and the work that it does."""
