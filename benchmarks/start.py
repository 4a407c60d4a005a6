"""Starting cold: `ludiary --help`, and `ludiary build` of two pages in an empty folder."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import LUDIARY, Cost, Figure, run, side_by_side
from ludiary._base.data import bundled


def two_pages() -> list[Path]:
    """The two real pages if LUDIARY_SAMPLES says where they are, or else their retellings."""
    samples = os.environ.get("LUDIARY_SAMPLES")
    return sorted((Path(samples).resolve() / "pages" if samples else bundled("corpus")).glob("*.txt"))


def measure() -> list[Figure]:
    """Each against the time that Python takes to import the libraries."""
    click, usage = side_by_side(lambda: _importing("click"), lambda: run([*LUDIARY, "--help"]), 15)
    imports, build = side_by_side(lambda: _importing("lark, yaml, jinja2, click"), _cold_build)
    return [
        Figure("`ludiary --help`", usage.seconds, "s"),
        Figure("… against importing click", usage.seconds / click.seconds, "×", at_most=2),
        Figure("Cold build of two pages", build.seconds, "s"),
        Figure("… against importing lark, yaml, jinja2 and click", build.seconds / imports.seconds, "×", at_most=15),
        Figure("… memory", build.megabytes, "MB", at_most=200),
    ]


def _importing(libraries: str) -> Cost:
    return run([sys.executable, "-c", f"import {libraries}"])


def _cold_build() -> Cost:
    with TemporaryDirectory() as folder:
        return run([*LUDIARY, "build", *two_pages()], Path(folder))
