"""The data that ships with the package: corpus/, grammar/ and rules/."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(*parts: str) -> Path:
    """The path of bundled data: inside the package when installed from a wheel, beside it in a checkout."""
    installed = _PACKAGE / "_data"
    return (installed if installed.is_dir() else _PACKAGE.parent).joinpath(*parts)


@cache
def word_list(name: str) -> tuple[str, ...]:
    """The entries of grammar/words/<name>.txt: one to a line, without blank lines and `#` comments."""
    lines = bundled("grammar", "words", f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(entry for line in lines if (entry := line.strip()) and not entry.startswith("#"))
