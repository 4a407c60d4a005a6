"""Where each view lies in the site's folder."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROWS_PER_VIEW = 200
"""Every list is cut into views of so many rows, so that no view grows with the diary."""


class File(NamedTuple):
    """A file of the site. `path` has forward slashes."""

    path: str
    data: bytes


def page_path(page: str) -> str:
    """The view of the page with this id."""
    return f"pages/{page}.html"


def game_path(account: str, suffix: str = "html") -> str:
    """An account's sheet."""
    return f"games/{account}.{suffix}"


def list_path(name: str, index: int = 0) -> str:
    """One view of a list, counting from 0. No id has a full stop, so none can be taken for a later view."""
    return f"{name}.{index + 1}.html" if index else f"{name}.html"


def batches(rows: Sequence[T], size: int = ROWS_PER_VIEW) -> Iterator[Sequence[T]]:
    """The rows, so many at a time. An empty list is one empty batch, since it still gets a view."""
    return (rows[start : start + size] for start in range(0, len(rows) or 1, size))
