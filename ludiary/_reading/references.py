"""From the dates in a reference to the pages that they mean."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from ludiary._reading.header import month_number

# The writer gives the year when it is another one, except around New Year.
_YEARS_END = timedelta(62)

_DATE = re.compile(
    r"""(?<![\w/])(?:
      (?P<month>\d\d?)/(?P<day>\d\d?)(?:/'?(?P<year>(?:\d\d){1,2}))?(?![\d/]|\s++(?-i:(?!AND)[A-Z]{2}))
    | (?P<name>[a-z]{3,9})\.?\s++(?P<day_after>\d\d?)(?:st|nd|rd|th)?\b(?!/)(?:,?\s++(?P<year_after>19\d\d))?
    | (?P<day_before>\d\d?)\s++(?P<name_after>[a-z]{3,9})\b(?:\.?,?\s++(?P<year_last>19\d\d))?
    | (?P<day_alone>\d\d?)(?=\s*+[,&)\]])
    | (?P<next>next|following)\s++(?:page|day) | (?:previous|preceding|prev\.)\s++(?:page|day)
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Pointer(NamedTuple):
    """A date in a reference, with its span. `day` is None if it is not in the calendar."""

    start: int
    end: int
    day: date | None


def pointers(text: str, today: date | None) -> Iterator[Pointer]:
    """The dates in a reference. On an undated page, those that lack a year are left out."""
    month = None
    position = 0
    while match := _DATE.search(text, position):
        position = match.end()
        day = match["day"] or match["day_after"] or match["day_before"] or match["day_alone"]
        year = match["year"] or match["year_after"] or match["year_last"]
        if name := match["name"] or match["name_after"]:
            if not month_number(name):
                position = match.start() + 1
                continue
            month = month_number(name)
        elif match["month"]:
            month = int(match["month"])
        if not day and today:
            yield Pointer(*match.span(), today + timedelta(1 if match["next"] else -1))
        elif day and month is not None and (year or today):
            yield Pointer(*match.span(), _resolve(month, int(day), year, today))


def could_be_fraction(text: str) -> bool:
    """Whether figures such as 3/4 are as likely a fraction as a date."""
    return bool(re.fullmatch(r"1/[2-6]|2/3|3/4|[1357]/8|1/10|1/16", text.strip("()[] ")))


def _resolve(month: int, day: int, year: str | None, today: date | None) -> date | None:
    if year or today is None:
        number = int(year or 0)
        return _date(number + 1900 * (number < 100), month, day)
    for neighbour in (today.year + 1, today.year - 1):
        if (near := _date(neighbour, month, day)) and abs(near - today) <= _YEARS_END:
            return near
    return _date(today.year, month, day)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
