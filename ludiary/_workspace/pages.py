"""Bring the cache's record of each page into line with corpus/."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ludiary._formats.text import decode
from ludiary._passages.finder import find_passages
from ludiary._passages.ids import slug
from ludiary._reading.page import Page
from ludiary._reading.reader import read_page
from ludiary._workspace import room
from ludiary._workspace.cache import Cache
from ludiary._workspace.changed import forget_page
from ludiary._workspace.faults import diagnose
from ludiary._workspace.identity import identify
from ludiary._workspace.layout import CORPUS, digest, natural
from ludiary._workspace.listing import Listing
from ludiary._workspace.rulebook import PageBounds
from ludiary._workspace.stored import pack
from ludiary._workspace.workers import Workers


class _Study(NamedTuple):
    """A page's row, its packed findings, and its entry in the search index."""

    row: dict[str, Any]
    findings: str | None = None
    entry: Any = None


def open_page(folder: Path, name: str) -> Page:
    """The page in this file of a workspace's corpus."""
    return _page(name, (folder / CORPUS / name).read_bytes())


def update_pages(
    cache: Cache, folder: Path, listing: Listing, bounds: Mapping[str, PageBounds], workers: Workers
) -> None:
    """Study each page that the cache lacks, or whose bounds have changed."""
    _forget_rebounded(cache, bounds)
    known = {name for (name,) in cache.connection.execute("SELECT file FROM pages")}
    changed = sorted(listing.stamps.keys() - known)
    studies = workers.map(partial(_study, folder, bounds), changed, len(changed), "Reading pages")
    for name, study in zip(changed, studies, strict=True):
        row = study.row | {"stamp": listing.stamps[name]}
        statement = f"INSERT INTO pages ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        number = cache.connection.execute(statement, tuple(row.values())).lastrowid
        if number and study.findings:
            cache.connection.execute("INSERT INTO findings VALUES (?, ?)", (number, study.findings))
            room.add_page(cache.connection, number, study.entry)
        cache.save_now_and_then()


def _forget_rebounded(cache: Cache, bounds: Mapping[str, PageBounds]) -> None:
    now = {day: pack(given) for day, given in bounds.items()}
    before = json.loads(cache.note("bounds") or "{}")
    for day, _ in now.items() ^ before.items():
        for (number,) in cache.connection.execute("SELECT number FROM pages WHERE day = ?", (day,)).fetchall():
            forget_page(cache, number)
    cache.set_note("bounds", json.dumps(now))


def _page(name: str, data: bytes) -> Page:
    file = f"{CORPUS}/{name}"
    return read_page(decode(data, file), name[:-4], file)


def _study(folder: Path, bounds: Mapping[str, PageBounds], name: str) -> _Study:
    row: dict[str, Any] = {"id": name[:-4], "file": name, "digest": "", "rank": f"~ {natural(name[:-4])}"}
    try:
        data = (folder / CORPUS / name).read_bytes()
        row["digest"] = digest(data)
        page = _page(name, data)
        identity = identify(page)
        day = slug(identity.date or page.id)
        findings = find_passages(page, bounds.get(day, ()))
        facts = {
            "rank": f"{identity.date or '~'} {natural(page.id)}",
            "day": day,
            "outline": json.dumps(findings.outline),
            "diagnostics": pack(page.diagnostics) if page.diagnostics else None,
            "faulty": False,
        }
        return _Study(row | identity._asdict() | facts, pack(findings), room.entry_for(page, findings))
    except Exception as problem:
        return _Study(row | {"diagnostics": pack(diagnose(problem, f"{CORPUS}/{name}")), "faulty": True})
