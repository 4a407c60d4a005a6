"""A year of the diary, day by day."""

from calendar import SUNDAY, Calendar
from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

from ludiary._base.dates import MONTHS


class Day(NamedTuple):
    """A day that the site has something for. `link` is a quoted path, and `about` says what is there."""

    state: Literal["transcribed", "described", "wanted"]
    link: str
    about: str


Week = list[tuple[int, str, Day | None]]


def months(year: int, days: Mapping[str, Day]) -> list[tuple[str, list[Week]]]:
    """Each month's weeks, from Sunday. A day has its number and ISO date, or 0 if it lies outside the month."""

    def cell(month: int, number: int) -> tuple[int, str, Day | None]:
        day = date(year, month, number).isoformat() if number else ""
        return number, day, days.get(day)

    calendar = Calendar(SUNDAY)
    return [
        (name, [[cell(month, number) for number in week] for week in calendar.monthdayscalendar(year, month)])
        for month, name in enumerate(MONTHS, 1)
    ]
