"""Find the passages of a page, and the games that it only mentions."""

from collections.abc import Iterable

from ludiary._passages.passage import Findings
from ludiary._reading.page import Page
from ludiary._spec.rulings import Bounds
from ludiary._spec.spec import Source


def find_passages(page: Page, bounds: Iterable[tuple[str, Bounds]] = ()) -> Findings:
    """The games of a page. `bounds` pairs the `game` of each rulings file for this page with its `passage`."""
    return Findings(_source(page))


def _source(page: Page) -> Source:
    details = page.metadata
    return Source(
        page=page.id,
        date=page.date.isoformat() if page.date else None,
        title=details.get("title"),
        collection=details.get("source"),
        rights=details.get("rights"),
        retelling=page.is_retelling,
    )
