"""Turn a draft's parts into rules. What the page leaves to be understood is marked as inferred, with the reason."""

from ludiary._extraction.assembly import endings, layout, moves
from ludiary._extraction.assembly.base import rules_of

__all__ = ["endings", "layout", "moves", "rules_of"]
