"""Pages to put in a workspace, and ways to look at it afterwards."""

import json
from pathlib import Path

from tests.support import DATA, page_text

RUSH = DATA / "practice" / "rush" / "1965-03-09.txt"
LEAPFROG = sorted((DATA / "practice" / "leapfrog").glob("*.txt"))
SCAN = b"\xff\xd8\xff\xe0" + bytes(range(256))


def game(name="RUSH", size=6, more=""):
    """The passage of a playable game."""
    return (
        f"Worked out a little game, {name}. Board is {size} x {size}.\n"
        f"Each player has {2 * size} pcs., placed on the two ranks nearest him.\n"
        "A pc. moves one space forward to an empty space.\n"
        f"The first to get a pc. to the last rank wins. {more}"
    )


def write_page(name, body, day="1965-03-09", title=None):
    """A page's file, undated if `day` is None."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = f"-\nTitle\n-\n{title}\n-\ntranscription\n-\nEnglish\n" if title else ""
    path.write_text(metadata + (page_text(body, day) if day else body), encoding="utf-8")
    return path


def files(folder="."):
    """The bytes of every file that a workspace keeps, by its path there."""
    folder = Path(folder)
    paths = (path for part in ("corpus", "rules", "sheets", "attic") for path in (folder / part).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def names(folder):
    return sorted(path.name for path in Path(folder).glob("*") if path.is_file())


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def ids(run, *before):
    return [record["id"] for record in records(run(*before, "games", "--json"))]
