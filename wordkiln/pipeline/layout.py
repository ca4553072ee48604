"""Where jobs leave their results. The rules use these as patterns, and the jobs fill them in."""

from pathlib import Path

WORK = "work"
JOBS = "work/jobs"
LOCKS = "work/locks"
LOGS = "work/logs"

FETCHED = "work/fetched/{name}.json"
READ = "work/read/{name}"
DERIVED = "work/derived/{name}"
CURATED = "work/dictionaries/{name}/words"
WRITTEN = "work/dictionaries/{name}/formats/{format}"
TUNED = "work/dictionaries/{name}/tuned"
GATED = "work/dictionaries/{name}/gates.passed"
PUBLISHED = "work/published/{name}.json"
REPORTED = "work/report.json"

# Inside a list's folder and a dictionary's. Names that start with a dot are not published.
ENTRIES = "entries.txt"
ABOUT = ".about.json"


def at(pattern: str, name: str, **more: str) -> Path:
    return Path(pattern.format(name=name, **more))
