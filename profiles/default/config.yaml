# Snakemake finds this file by itself. No flag here changes what is built.

# Do not idle between jobs or at the end, and start no solver to choose the next job.
max-jobs-per-timespan: 100/0s
scheduler: greedy
# Snakemake weighs every waiting job at every step, which is quadratic in the dictionaries.
scheduler-subsample: 20

# Wordkiln's own lock ends with its process, so a killed build needs no unlocking.
nolock: true
rerun-incomplete: true
