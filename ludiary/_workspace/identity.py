"""What makes two transcriptions the same page, and what a page is called in the corpus."""

from pathlib import PurePosixPath
from typing import NamedTuple

from ludiary._passages.ids import UNNAMED, slug
from ludiary._reading.page import Page
from ludiary._workspace.layout import SCAN_SUFFIXES, digest, natural


class Identity(NamedTuple):
    """A page's date and archival title, and digests of its `wording` as typed and of its `reading` text."""

    date: str | None
    title: str | None
    retelling: bool
    wording: str
    reading: str | None

    @property
    def precedence(self) -> tuple[bool, str, str]:
        """Of pages that want one id, the least has it, whichever came first."""
        return not self.title, natural(self.title or ""), self.wording

    def second_id(self, id: str) -> str:
        """The page's id if another has the one it wants."""
        return f"{id}-{slug(without_scan_suffix(self.title)) if self.title else self.wording[:6]}"


def identify(page: Page) -> Identity:
    """A page's identity. Its encoding, line ends and trailing spaces are no part of it."""
    wording = "\n".join(line.rstrip() for line in page.source.rstrip().splitlines())
    words = " ".join(page.text.split())
    return Identity(
        date=page.date.isoformat() if page.date else None,
        title=" ".join(page.metadata.get("title", "").casefold().split()) or None,
        retelling=page.is_retelling,
        wording=digest(wording),
        reading=digest(words) if words else None,
    )


def id_from_name(name: str) -> str:
    """The id that a file's name gives its page. It is a plain file name on any system, whatever the name holds."""
    id = slug(stem(name))
    return "page" if id == UNNAMED else id


def stem(name: str) -> str:
    """A file's name without its folders, its extension, or that of the scan it was named after."""
    path = PurePosixPath(name.replace("\\", "/"))
    return without_scan_suffix(path.stem if path.suffix[1:].isalnum() and not path.suffix[1:].isdigit() else path.name)


def without_scan_suffix(name: str) -> str:
    """The portal titles a page by the file name of its scan."""
    return name.rpartition(".")[0] if name.lower().endswith(SCAN_SUFFIXES) else name
