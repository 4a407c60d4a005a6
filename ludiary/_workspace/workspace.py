"""A folder with corpus/ and rules/, and what can be asked of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ludiary._base.data import bundled
from ludiary._base.diagnostics import Diagnostic, LudiaryError, error
from ludiary._workspace.catalogue import Catalogue
from ludiary._workspace.layout import CACHE, CORPUS
from ludiary._workspace.listing import Listing, list_corpus, list_rulings
from ludiary._workspace.summary import Summary
from ludiary._workspace.workers import Tracker, Workers, all_cores
from ludiary._workspace.writing import Lock, write_file

if TYPE_CHECKING:
    from ludiary._edition.edition import Edition
    from ludiary._workspace.rulebook import RulingsFile


class Workspace:
    """The workspace as it is when first asked. Until it has pages of its own, the bundled corpus serves.

    A `game` is an id in any letter case, a name, `name@date`, or the path of a spec. Long jobs use `cores` processes
    (all by default) and show their progress through `track`; `notify` is told when a run has to wait for another.
    Without `keep_cache`, asking leaves no trace in the folder.
    """

    def __init__(
        self,
        folder: Path,
        *,
        cores: int | None = None,
        keep_cache: bool = True,
        track: Tracker | None = None,
        notify: Callable[[Diagnostic], object] = lambda diagnostic: None,
    ) -> None:
        self.folder = folder
        self.workers = Workers(cores or all_cores(), track)
        self._keeps_cache = keep_cache
        self._lock = Lock(folder, notify)

    @cached_property
    def own(self) -> Catalogue:
        """The workspace's own pages, of which there may be none."""
        if self._keeps_cache and (self._lock.is_held or (self.folder / CORPUS).is_dir()):
            # Asking changes nothing that the user keeps, so it works on a full disk or a read-only one too.
            with suppress(OSError, LudiaryError), self._lock.held():
                return self._catalogue(self.folder, list_corpus(self.folder), keep=True)
        return self._catalogue(self.folder, list_corpus(self.folder), keep=False)

    @cached_property
    def bundled(self) -> Catalogue:
        """The retellings that ship with ludiary, under this workspace's rulings."""
        if not self.folder.is_dir():
            raise error("there is no such folder", str(self.folder), hint="`ludiary ingest` or `build` starts one")
        return self._catalogue(bundled(), self.bundled_pages(), keep=False)

    def bundled_pages(self) -> Listing:
        """The retellings, which are named by their dates, less those that a page of the workspace supersedes."""
        stamps = list_corpus(bundled()).stamps
        statement = "SELECT 1 FROM live_pages WHERE date = ?"
        return Listing({name: stamp for name, stamp in stamps.items() if not self.own.query(statement, name[:-4])})

    @property
    def catalogue(self) -> Catalogue:
        """The corpus that serves."""
        return self.own if self.own.listing.stamps else self.bundled

    def summaries(self) -> list[Summary]:
        """Every account in brief, by date."""
        return self.catalogue.summaries()

    def summary(self, game: str) -> Summary:
        """One account in brief. A bundled game answers too, if the workspace has none of that name."""
        from ludiary._workspace.lookup import find_account

        return find_account(self, game)[1]

    def edition(self, game: str, *, diary_only: bool = False, choices: Mapping[str, str] | None = None) -> Edition:
        """A game under its rulings. Mistakes that keep its rulings file from being read are raised."""
        from ludiary._workspace.lookup import find_game

        return find_game(self, game).edition(diary_only=diary_only, choices=choices)

    def editions(self, *, diary_only: bool = False) -> Iterator[Edition]:
        """Every game, by date. One whose rulings file has mistakes comes without rulings, and with those."""
        catalogue = self.catalogue
        return (catalogue.edition(game, diary_only=diary_only) for game in catalogue.summaries() if not game.faulty)

    def scan(self, page: str) -> Path | None:
        """The scan of the page with this id, if one is kept."""
        name = self.catalogue.scans.get(page)
        return self.catalogue.folder / CORPUS / name if name else None

    def rulings_files(self) -> list[RulingsFile]:
        """The rulings in force: the workspace's own files, then the bundled ones that they leave standing."""
        return self.catalogue.rulebook.files

    def diagnostics(self) -> list[Diagnostic]:
        """What is wrong with the files: pages that cannot be read, faulty accounts, and faulty or idle rulings."""
        from ludiary._workspace.checking import check_files

        return check_files(self)

    def write(self, path: Path, data: bytes) -> bool:
        """Write a result anywhere, whole or not at all, and tell whether that changed the file."""
        target = path.resolve() if path.is_symlink() and path.is_file() else path
        if target.suffix.lower() == ".txt" and target.resolve().parent == (self.folder / CORPUS).resolve():
            raise error("corpus/ is for the diary's pages", str(path), hint="write to another folder")
        return write_file(target, data)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keep other runs out while this one changes the workspace's files."""
        waits = not self._lock.is_held
        with self._lock.held():
            if waits:
                self.refresh()
            try:
                yield
            finally:
                # What a failed run left unsaved would keep other runs out of the cache.
                if "own" in vars(self):
                    self.own.cache.connection.rollback()

    def store(self, file: str, data: bytes, *, durable: bool = False) -> bool:
        """Write one of the workspace's own files while `changing` it, and tell whether it was different before."""
        return write_file(self.folder / file, data, scratch=self.folder / CACHE, durable=durable)

    def refresh(self) -> None:
        """Look at the files again when next asked."""
        if "own" in vars(self):
            self.own.cache.save()
        vars(self).pop("own", None)
        vars(self).pop("bundled", None)

    def _catalogue(self, folder: Path, listing: Listing, *, keep: bool) -> Catalogue:
        return Catalogue(folder, listing, list_rulings(self.folder), self.workers, keep=keep)
