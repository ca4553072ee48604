"""Describe everything in build/ on one page."""

from wordkiln.files import write_text
from wordkiln.formats.manifest import BUILD_FOLDER
from wordkiln.pipeline import script
from wordkiln.pipeline.params import ReportParams
from wordkiln.release import report


def report_page(params: ReportParams, job: script.Job) -> script.Hashes:
    write_text(report.PAGE, report.render(BUILD_FOLDER, params.stale))
    return script.hashed(report.PAGE)


script.run(ReportParams, report_page)
