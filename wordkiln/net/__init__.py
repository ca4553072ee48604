"""The one HTTP client: retries, pacing and robots.txt."""
