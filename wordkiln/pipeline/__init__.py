"""What the Snakefile stands on: planning jobs, and running them."""
