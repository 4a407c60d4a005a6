"""Printing: results to standard output, diagnostics to standard error, and no control character raw."""

import json
import re
from collections.abc import Iterable, Mapping

import click

from ludiary._base.diagnostics import Diagnostic

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with each control character spelled out, so that a page cannot drive the terminal."""
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def say(text: str = "", *, err: bool = False) -> None:
    """Print a line of a result, or with `err` of progress."""
    click.echo(printable(text), err=err)


def say_json(record: Mapping[str, object]) -> None:
    """Print one object on one line."""
    say(json.dumps(record, ensure_ascii=False))


def report(diagnostics: Iterable[Diagnostic]) -> bool:
    """Print diagnostics, and tell whether any was an error."""
    failed = False
    for diagnostic in diagnostics:
        say(str(diagnostic), err=True)
        failed |= diagnostic.severity == "error"
    return failed
