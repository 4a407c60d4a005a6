"""From HTML to the plain text that a transcriber would have typed."""

import re
from typing import TYPE_CHECKING

from ludiary._formats.layout import crossed_out

if TYPE_CHECKING:
    from lxml.etree import _Element

# Stand for the ends of lines and paragraphs until the white space around them is gone.
BREAK, BLOCK, PARAGRAPH = "\x01", "\x02", "\x03"

_GAP = re.compile(r"[ \t\n\x01-\x03]{2,}+|[\x01-\x03]")
_UNSEEN = frozenset(("script", "style", "head", "nav", "footer", "button", "select", "noscript", "template", "svg"))
_BLOCKS = frozenset((
    "div", "li", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "pre", "section", "article", "main", "table",
    "blockquote", "textarea", "center", "ul", "ol", "dl", "header", "aside", "figure",
))  # fmt: skip
_IS_HTML = re.compile(r"(?i)<(?:p|div|span|table|ul|ol|h\d)[\s>]")


def plain_value(value: str, name: str) -> str:
    """A field's value as plain text. Wikitext stays as it is, since a stored page may hold that."""
    if not _IS_HTML.search(value):
        return value
    from ludiary._formats.trees import parse_html

    return plain_text(parse_html(value, name))


def plain_text(element: "_Element") -> str:
    """What a browser shows of an element, with its cross-outs in brackets."""
    return end_lines(_inside(element))


def end_lines(text: str) -> str:
    """The text with its stand-ins as line ends. Those that meet make one, or one blank line."""
    return _GAP.sub(_line_end, text).strip()


def _line_end(gap: re.Match[str]) -> str:
    if PARAGRAPH in gap[0] or gap[0].count(BREAK) > 1:
        return "\n\n"
    return "\n" if BREAK in gap[0] or BLOCK in gap[0] else gap[0]


def _inside(element: "_Element") -> str:
    from ludiary._formats.trees import contents_of

    return "".join([part if isinstance(part, str) else _shown(part) for part in contents_of(element)])


def _shown(element: "_Element") -> str:
    tag = element.tag
    if tag in _UNSEEN or "language" in element.get("class", "").split():
        return ""
    if tag == "br":
        return BREAK
    if tag == "tr":
        return BLOCK + " | ".join(" ".join(plain_text(cell).split()) for cell in element) + BLOCK
    text = _inside(element)
    if tag in ("s", "del", "strike") or "line-through" in element.get("style", ""):
        text = crossed_out(text)
    if tag == "p":
        return PARAGRAPH + text + PARAGRAPH
    if tag == "li" and text.strip():
        text = "- " + text.lstrip()
    return BLOCK + text + BLOCK if tag in _BLOCKS else text
