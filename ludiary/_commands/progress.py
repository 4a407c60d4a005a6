"""Progress on standard error: a bar on a terminal, a line now and then in a log, and nothing for a short job."""

import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from ludiary._commands.console import report, say
from ludiary._workspace.workspace import Workspace

T = TypeVar("T")

_SECONDS_BEFORE_BAR = 0.7
_SECONDS_BETWEEN_LINES = 5.0


def open_workspace(folder: Path, *, keep_cache: bool = True) -> Workspace:
    """The workspace for a command: it shows the progress of long jobs, and says when it waits for another run."""
    return Workspace(folder, keep_cache=keep_cache, track=track, notify=lambda diagnostic: report([diagnostic]))


def track(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """The items, while showing how many of the total have been taken."""
    terminal = sys.stderr.isatty()
    due = time.monotonic() + (_SECONDS_BEFORE_BAR if terminal else _SECONDS_BETWEEN_LINES)
    rest = iter(items)
    for done, item in enumerate(rest, 1):
        yield item
        if time.monotonic() > due and done < total:
            if terminal:
                yield from _with_bar(rest, done, total, label)
                return
            say(f"{label}: {done:,} of {total:,}", err=True)
            due = time.monotonic() + _SECONDS_BETWEEN_LINES


def _with_bar(items: Iterator[T], done: int, total: int, label: str) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total, completed=done)
        for item in items:
            yield item
            bar.advance(task)
