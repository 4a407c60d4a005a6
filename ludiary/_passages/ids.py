"""The names by which accounts are asked for and filed."""

import re
import unicodedata
from functools import lru_cache

UNNAMED = "unnamed"

_LONGEST_BYTES = 80
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@lru_cache(maxsize=1024)
def slug(name: str | None) -> str:
    """A name as an id and a file name: lower-case letters and digits, with single hyphens between the words."""
    letters = unicodedata.normalize("NFKD", name or "").casefold().replace("&", " and ")
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’.")
    words = "-".join(re.findall(r"[^\W_]+", plain))
    short = words.encode()[:_LONGEST_BYTES].decode(errors="ignore").rstrip("-")
    return f"{short}-game" if _WINDOWS_DEVICE.fullmatch(short) else short or UNNAMED


def address(game: str | None, date: str) -> str:
    """`name@date`, to which an account answers for good. `date` is an ISO date, or an undated page's id."""
    return f"{slug(game)}@{slug(date)}"
