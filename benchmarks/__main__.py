"""`python -m benchmarks [TOPIC…]`. A topic is a module of this folder with a `measure()`."""

import sys
from importlib import import_module
from pathlib import Path

import click

from benchmarks.report import table

TOPICS = sorted(
    file.stem for file in Path(__file__).parent.glob("[!_]*.py") if "\ndef measure(" in file.read_text(encoding="utf-8")
)


@click.command()
@click.argument("topics", nargs=-1, type=click.Choice(TOPICS))
def main(topics: tuple[str, ...]) -> None:
    """Measure these topics, or all, and fail if a target is missed."""
    met = True
    for topic in topics or TOPICS:
        figures = list(import_module(f"benchmarks.{topic}").measure())
        print(f"## {topic}\n\n{table(figures)}\n", flush=True)
        met &= all(figure.met for figure in figures)
    sys.exit(not met)


if __name__ == "__main__":
    main()
