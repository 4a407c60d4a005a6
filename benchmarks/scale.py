"""The whole diary: ingesting and extracting 15,000 pages, and then living with them."""

import shutil
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.diary import write_diary
from benchmarks.report import LUDIARY, Cost, Figure, run, side_by_side, typical
from benchmarks.start import two_pages
from ludiary._workspace.workers import all_cores

PAGES = 15_000
_NEW_PAGE = Path(__file__).parents[1] / "tests" / "data" / "practice" / "rush" / "1965-03-09.txt"
# A word of the two pages alone, and one that the generated pages have thousands of times.
_QUESTIONS = (("search", "funeral"), ("search", "player"), ("sheet", "blitz", "-o", "blitz.pdf"))


def measure() -> list[Figure]:
    """Takes some minutes, most of them for the 3,000 PDFs that the large workspace must have before one more page."""
    with TemporaryDirectory() as scratch:
        return list(_figures(Path(scratch)))


def _figures(scratch: Path) -> Iterator[Figure]:
    large, small = scratch / "large", scratch / "small"
    tenth, whole = _ingest_and_extract(scratch / "tenth", PAGES // 10), _ingest_and_extract(large, PAGES)
    yield Figure(f"Ingest and extract {PAGES // 10:,} pages", tenth.seconds, "s")
    yield Figure(f"Ingest and extract {PAGES:,} pages, on {all_cores()} cores", whole.seconds, "s")
    yield Figure("… against a tenth as many", whole.seconds / tenth.seconds, "×", at_most=11)
    yield Figure("… memory of the largest process", whole.megabytes, "MB", at_most=500)

    sheets = _ludiary(large, "build", *two_pages())
    yield Figure(f"Build their {len(list(large.glob('sheets/*.pdf'))):,} PDFs", sheets.seconds, "s")
    yield Figure("Build again, with nothing to do", typical(lambda: _ludiary(large, "build"), 3).seconds, "s")
    alone, among = side_by_side(lambda: _one_more(scratch / "empty"), lambda: _one_more(large), 3)
    yield Figure("One more page, to its PDF", among.seconds, "s")
    yield Figure("… against an empty workspace", among.seconds / alone.seconds, "×", at_most=3)

    _ludiary(small, "build", *two_pages())
    # A page written in the last two seconds is opened again by every command, to be sure that it is unchanged.
    time.sleep(2.5)
    for question in _QUESTIONS:
        few, many = side_by_side(partial(_ludiary, small, *question), partial(_ludiary, large, *question))
        yield Figure(f"`{' '.join(question[:2])}`", many.seconds, "s")
        yield Figure("… against a workspace of two pages", many.seconds / few.seconds, "×", at_most=2)


def _ludiary(workspace: Path, *arguments: str | Path) -> Cost:
    workspace.mkdir(exist_ok=True)
    return run([*LUDIARY, *arguments], workspace)


def _ingest_and_extract(workspace: Path, count: int) -> Cost:
    diary = write_diary(workspace.with_name(f"diary-{count}"), count)
    costs = _ludiary(workspace, "ingest", diary), _ludiary(workspace, "extract")
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def _one_more(workspace: Path) -> Cost:
    """Build a new page, and then leave the workspace as it was."""
    was_empty = not workspace.exists()
    cost = _ludiary(workspace, "build", _NEW_PAGE)
    assert (workspace / "sheets" / "rush.pdf").is_file()
    if was_empty:
        shutil.rmtree(workspace)
    else:
        _ludiary(workspace, "remove", _NEW_PAGE)
    return cost
