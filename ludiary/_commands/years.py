"""The --year option."""

import re

import click


def _years(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    found = re.fullmatch(r"([0-9]{4})(?:[-–]([0-9]{4}))?", value.strip())
    if not found or found[1] > (found[2] or found[1]):
        raise click.BadParameter("give a year as 1964, or several as 1964-1970")
    return int(found[1]), int(found[2] or found[1])


year_option = click.option(
    "--year", "years", metavar="YEAR[-YEAR]", callback=_years, help="Only on the pages of these years."
)
"""Gives `years`: the first and the last, or None."""
