"""Turn transcriptions of Sid Sackson's game diaries into printable, playable rulesheets.

The names below are the whole of the library, which docs/library.md describes. Each is loaded when it is first used.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ludiary._library import (
        Diagnostic,
        Edition,
        LudiaryError,
        Moves,
        Page,
        Rendered,
        Spec,
        extract,
        list_moves,
        load_edition,
        read_file,
        read_page,
        render,
    )

__all__ = [
    "Diagnostic",
    "Edition",
    "LudiaryError",
    "Moves",
    "Page",
    "Rendered",
    "Spec",
    "extract",
    "list_moves",
    "load_edition",
    "read_file",
    "read_page",
    "render",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'ludiary' has no attribute {name!r}")
        from ludiary import _library

        return getattr(_library, name)

    def __dir__() -> list[str]:
        return __all__
