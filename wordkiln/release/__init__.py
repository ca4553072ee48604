"""From staged files to a published dictionary: gates, notice, verification, report."""
