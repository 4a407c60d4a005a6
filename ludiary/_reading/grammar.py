"""The page grammar, loaded on first use."""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal, cast

from ludiary._base.data import bundled

if TYPE_CHECKING:
    from lark import Lark, Token

Part = Literal["record", "run_on_record", "day_header", "entries"]


@cache
def _parser() -> "Lark":
    from lark import Lark

    grammar = bundled("grammar", "page.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["record", "run_on_record", "day_header", "entries"])


def parse(part: Part, text: str) -> "list[tuple[str, list[Token]]]":
    """One part of a page as a list of what it holds: the name of each rule or terminal, with its tokens."""
    return [
        (child.type, [child]) if isinstance(child, str) else (str(child.data), cast("list[Token]", child.children))
        for child in _parser().parse(text, start=part).children
    ]


@cache
def terminal(name: str) -> re.Pattern[str]:
    """A terminal of the grammar, to search with."""
    return re.compile(_parser().get_terminal(name).pattern.to_regexp())
