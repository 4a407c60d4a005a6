"""A made-up diary of any length, the same for each seed: `python -m benchmarks.diary FOLDER PAGES`.

Its pages have about 2 KB, one in five describes a game, and as in the real diary some dates have two.
"""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

import click
import yaml

from ludiary._base.dates import MONTHS

HEADER = "Tuesday 9 March 1965\n68th day - 297 days to come\n"
"""What makes a page of a body whose date does not matter."""

_MAKINGS: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_SLOT = re.compile(r"\{(\w+)\}")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAYS_PER_PAGE = 35 * 365 / 15_000
_LINE = 62


def pages(count: int, seed: int = 1) -> Iterator[tuple[str, str]]:
    """The name and text of each page. A longer diary starts with the pages of a shorter one."""
    for number in range(count):
        day = date(1963, 1, 1) + timedelta(int(number * _DAYS_PER_PAGE))
        title = f"{day.year}_Generated_{number % 1000:03}_{MONTHS[day.month - 1]} {day.day:02}"
        yield f"{title}.txt", _head(title, day) + _Writer(Random(f"{seed} {number}"), day).body()


def write_diary(folder: Path, count: int, seed: int = 1) -> Path:
    """Write so many pages into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in pages(count, seed):
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _head(title: str, day: date) -> str:
    fields = {
        "Title": f"{title}.jpg",
        "Creator": "Generated for benchmarks",
        "Date": day.year,
        "transcription": "English",
    }
    count, left = day.timetuple().tm_yday, (date(day.year, 12, 31) - day).days
    suffix = "th" if 11 <= count % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    header = f"{_WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}\n"
    metadata = "".join(f"-\n{key}\n-\n{value}\n" for key, value in fields.items())
    return f"{metadata}{header}{count}{suffix} day - {left} days to come\n"


class _Writer:
    def __init__(self, random: Random, day: date) -> None:
        self.random = random
        self.day = day

    def body(self) -> str:
        entries = [self.fill("passage")] if self.random.random() < 0.2 else []
        length = self.random.randint(1_100, 2_500)
        while sum(map(len, entries)) < length:
            entries.insert(self.random.randint(0, len(entries)), self.fill("entry"))
        return "".join(f"{line}\n" for entry in entries for line in self.wrap(entry[0].upper() + entry[1:]))

    def fill(self, slot: str) -> str:
        if slot == "n":
            return str(self.random.randint(2, 9))
        if slot == "day":
            near = self.day + timedelta(self.random.choice((-9, -4, -2, -1, 1, 2, 6)))
            return f"{near.month}/{near.day}"
        template = self.random.choice(_MAKINGS["name" if slot in ("game", "other") else slot])
        return _SLOT.sub(lambda inner: self.fill(inner[1]), template)

    def wrap(self, text: str) -> Iterator[str]:
        """Lines as a diarist ends them, now and then in the middle of a long word."""
        line = ""
        for word in text.split():
            if len(line) + len(word) < _LINE:
                line = f"{line} {word}".lstrip()
            elif len(word) > 7 and word.isalpha() and self.random.random() < 0.4:
                yield f"{line} {word[:4]}-"
                line = word[4:]
            else:
                yield line
                line = word
        yield line


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("count", metavar="PAGES", type=click.IntRange(1))
@click.option("--seed", default=1)
def main(folder: Path, count: int, seed: int) -> None:
    """Write a made-up diary of so many pages."""
    write_diary(folder, count, seed)


if __name__ == "__main__":
    main()
