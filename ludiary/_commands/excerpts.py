"""Printing a place in the diary."""

import os

import click

from ludiary._commands.console import printable
from ludiary._room.names import Appearance
from ludiary._room.search import Hit


def say_excerpt(place: Hit | Appearance) -> None:
    """The date or page, the line and the words. A terminal shows what was found in bold."""
    colour = None if os.environ.get("NO_COLOR") else "red"
    pieces = ((printable(text), marked) for text, marked in place.excerpt.pieces())
    words = "".join(click.style(text, fg=colour, bold=True) if marked else text for text, marked in pieces)
    page = place.page if place.page.startswith(place.date or "") else f"{place.date} {place.page}"
    click.echo(f"{printable(page)}:{place.line:<3}  {words}")
