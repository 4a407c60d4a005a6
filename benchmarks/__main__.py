"""`python -m benchmarks [TOPIC…]`. A topic is a module of this folder with a `measure()`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click

from benchmarks.report import Figure, figures_of, table

TOPICS = sorted(
    file.stem for file in Path(__file__).parent.glob("[!_]*.py") if "\ndef measure(" in file.read_text(encoding="utf-8")
)
# These measure how well pages are understood, and not speed.
_ACCURACY = ("coverage", "passages")


@click.command()
@click.argument("topics", nargs=-1, type=click.Choice(TOPICS))
def main(topics: tuple[str, ...]) -> None:
    """Print one table of these topics, or of all that measure speed, and fail if a target is missed."""
    figures: dict[str, list[Figure]] = {}
    for topic in topics or [topic for topic in TOPICS if topic not in _ACCURACY]:
        print(f"Measuring {topic}", file=sys.stderr)
        # A process for each topic, since a command's peak memory starts at that of the process which runs it.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures[topic] = process.submit(figures_of, topic).result()
    print(table(figures))
    sys.exit(not all(figure.met for found in figures.values() for figure in found))


if __name__ == "__main__":
    main()
