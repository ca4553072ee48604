from pathlib import Path

from wordkiln.files import sha256_of, write_text
from wordkiln.formats.manifest import BUILD_FOLDER
from wordkiln.pipeline import receipts
from wordkiln.release import report


def run(output: Path) -> None:
    page = BUILD_FOLDER / report.FILE
    write_text(page, report.render(BUILD_FOLDER))
    receipts.issue(output, {page: sha256_of(page)})
