"""Test data, and pages made up on the spot."""

from datetime import date
from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = Path(__file__).parent / "data"


def page_text(body, day="1965-03-09"):
    """A bare page: a day header on lines 1 and 2, then the body."""
    when = date.fromisoformat(day)
    count = when.timetuple().tm_yday
    left = (date(when.year, 12, 31) - when).days
    suffix = "th" if 11 <= count % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{when:%A} {when.day} {when:%B %Y}\n{count}{suffix} day - {left} days to come\n{body}\n"
