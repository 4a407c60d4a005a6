"""Printing a place in the diary."""

import os

import click

from ludiary._commands.console import printable
from ludiary._room.excerpts import Excerpt


def say_excerpt(page: str, line: int, excerpt: Excerpt) -> None:
    """The page, whose id starts with its date, the line and the words. A terminal shows what was found in bold."""
    colour = None if os.environ.get("NO_COLOR") else "red"
    pieces = ((printable(text), marked) for text, marked in excerpt.pieces())
    words = "".join(click.style(text, fg=colour, bold=True) if marked else text for text, marked in pieces)
    click.echo(f"{printable(page)}:{line:<3}  {words}")
