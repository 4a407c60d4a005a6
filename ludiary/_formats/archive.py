"""The entries of a zip, unpacked in memory and within the limits. Their names are never used as paths."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator

from ludiary._base.diagnostics import error
from ludiary._formats import limits
from ludiary._formats.file import File

_UNPACK = "unpack it, and give the folder"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OSError,
    NotImplementedError,
    OverflowError,
)


class Archive:
    """Opening one charges what it says it unpacks to against the file's allowance."""

    def __init__(self, file: File) -> None:
        self._file = file
        if file.depth >= limits.ZIP_NESTING:
            raise limits.past_limit(
                "zips are nested too deeply", f"{limits.ZIP_NESTING} levels", file.name, "unpack it"
            )
        # Counted by their signature, since listing a million entries would itself take too long.
        if file.data.count(b"PK\x01\x02") > file.allowance.entries:
            raise limits.past_limit("the zip has too many entries", f"{limits.ZIP_ENTRIES:,}", file.name, _UNPACK)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(file.data))
        except _DAMAGE:
            raise error("the zip is damaged or cut short", file.name, hint="download or make it again") from None
        self._entries = [entry for entry in self._zip.infolist() if not entry.filename.endswith("/")]
        size = sum(entry.file_size for entry in self._entries)
        if size > file.allowance.size:
            limit = f"{limits.UNPACKED_BYTES // limits.MB} MB"
            raise limits.past_limit("the zip unpacks to too much", limit, file.name, _UNPACK)
        file.allowance.size -= size
        file.allowance.entries -= len(self._entries)

    def __iter__(self) -> Iterator[zipfile.ZipInfo]:
        return iter(self._entries)

    def find(self, name: str) -> zipfile.ZipInfo | None:
        """The entry of this name."""
        return next((entry for entry in self._entries if entry.filename == name), None)

    def unpack(self, entry: zipfile.ZipInfo) -> File:
        """An entry as a file of its own."""
        name = f"{self._file.name}/{entry.filename}"
        limits.check_file_size(entry.file_size, name)
        if entry.flag_bits & 1:
            raise error("the entry is locked with a password", name, hint=_UNPACK)
        # Python unpacks the other methods whole, whatever size the entry claims.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise error("the entry is packed by an unusual method", name, hint=_UNPACK)
        try:
            with self._zip.open(entry) as stream:
                data = stream.read(entry.file_size + 1)
        except _DAMAGE:
            raise error("the entry is damaged", name, hint="download or make the zip again") from None
        return File(name, data, self._file.depth + 1, self._file.allowance)
