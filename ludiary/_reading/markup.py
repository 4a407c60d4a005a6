"""Undo what wikis, browsers and word processors do to a page, so that it reads the same however it was typed."""

import html
import re
import unicodedata
from collections.abc import Iterator

from ludiary._formats.layout import SOFT_HYPHEN, WIKI_TAGS
from ludiary._reading.brackets import is_transcribers_sign
from ludiary._reading.hyphens import keeps_hyphen
from ludiary._reading.traced import Edit

_MARKUP = re.compile(
    rf"""(?=[<\[{{'&_=|!-])(?:
      (?P<tag></?(?P<name>{"|".join(WIKI_TAGS)})(?:\s[^<>=]{{0,40}}+(?:=[^<>]{{0,400}}+)|\s?/?)>)
    | (?P<comment><!--(?:[^<-]++|-(?!->))*+-->|__[A-Z]{{3,20}}__)
    | (?P<link>\[(?:https?:)?//[^\s\[\]]++\s?(?P<label>[^\[\]]{{0,300}}+)\])
    | (?P<wikilink>\[\[(?P<target>[^\[\]]{{1,300}}+)\]\])
    | (?P<template>\{{\{{(?P<call>[^{{}}]{{1,500}}+)\}}\}})
    | (?P<quotes>'{{3,5}}|(?<![\w.,])''(?=\w)|(?<=[^\s\d])'')
    | (?P<entity>&(?:[a-z]{{2,8}}|\#\d{{1,6}}|\#x[\da-f]{{1,5}});)
    | (?P<rule>^(?:-{{4,}}+|={{1,6}}+(?!\ ?\d++\ ?$))|(?<=\s)-{{4,}}+(?!\S)|(?<!=)={{2,6}}+(?=\ *+$))
    | (?P<table>^(?:\{{\||\|[-}}])[^\n]*+\n?)
    | (?P<cell>\|\||!!(?=\ )(?<=\ !!))
    )""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_SIGNS_OF_MARKUP = ("<", "&", "=", "|", "[[", "{{", "''", "//", "----", "__")
_LINE_END = re.compile(r"[ \t]*+\n")
_BREAKS = {"br": "\n", "hr": "\n", "p": "\n\n", "div": "\n", "li": "\n", "tr": "\n"}

_UNUSUAL = re.compile(r"[^\n\t -~]")
_DOUBLE_HYPHEN = re.compile(r"--(?<!---)(?![->])")
_ACCENTED = re.compile(r"[^\W\d][\u0300-\u036f]{1,9}")
_PLAIN = {
    **dict.fromkeys("‘’‚‛′´`", "'"),
    **dict.fromkeys("“”„‟″〃", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
    **{"…": "...", "×": "x", "⁄": "/", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff"},
}
_WORD_BEFORE = re.compile(r"\w*\Z")
_WORD_AFTER = re.compile(r"\w{0,30}")


def markup_edits(text: str) -> list[Edit]:
    """The edits that take out wiki and HTML signs. Strike-through tags stay, for the grammar."""
    return list(_markup_edits(text, 0, len(text))) if any(sign in text for sign in _SIGNS_OF_MARKUP) else []


def typography_edits(text: str) -> list[Edit]:
    """The edits that give quotes, dashes and spaces their typewriter forms, and take out control characters."""
    patterns = (_UNUSUAL, _DOUBLE_HYPHEN) if text.isascii() else (_UNUSUAL, _DOUBLE_HYPHEN, _ACCENTED)
    edits = (Edit(*match.span(), _plain(match)) for pattern in patterns for match in pattern.finditer(text))
    return sorted(edit for edit in edits if edit.text != text[edit.start : edit.end])


def _markup_edits(text: str, first: int, last: int) -> Iterator[Edit]:
    for match in _MARKUP.finditer(text, first, last):
        start, end = match.span()
        if match["link"]:
            yield from _keep_only(text, match, match.start("label"), match.end("label"))
        elif match["wikilink"]:
            yield from _wikilink(text, match)
        elif match["template"]:
            name, bar, words = match["call"].partition("|")
            yield Edit(start, end, f"[{name}{': ' * len(bar)}{words}]" if is_transcribers_sign(name) else words)
        elif match["tag"]:
            yield Edit(start, end, _tag(match))
        elif match["entity"]:
            yield Edit(start, end, html.unescape(match[0]))
        else:
            yield Edit(start, end, "|" if match["cell"] else "")


def _keep_only(text: str, match: re.Match[str], start: int, end: int) -> Iterator[Edit]:
    yield Edit(match.start(), start)
    yield from _markup_edits(text, start, end)
    yield Edit(end, match.end())


def _wikilink(text: str, match: re.Match[str]) -> Iterator[Edit]:
    target = match["target"]
    if re.match(r"(?i)(?:category|file|image):\S", target):
        yield Edit(*match.span())
    elif "|" not in target and is_transcribers_sign(target):
        # Some platforms ask for every remark in double brackets.
        yield from _keep_only(text, match, match.start() + 1, match.end() - 1)
    else:
        yield from _keep_only(text, match, match.start("target") + target.rfind("|") + 1, match.end("target"))


def _tag(match: re.Match[str]) -> str:
    name, closes = match["name"].lower(), match[0].startswith("</")
    if name in ("s", "del", "strike"):
        return f"</{name}>" if closes else f"<{name}>"
    if name in ("td", "th"):
        return " | " if closes else ""
    if name in ("li", "tr") and not closes:
        return ""
    return "" if _LINE_END.match(match.string, match.end()) else _BREAKS.get(name, "")


def _plain(match: re.Match[str]) -> str:
    sign, text = match[0], match.string
    if sign in _PLAIN:
        return _PLAIN[sign]
    if sign in ("—", "―", "--"):
        return _long_dash(text[max(match.start() - 30, 0) : match.start()], text, match.end())
    if sign == SOFT_HYPHEN:
        return sign if text[match.end() : match.end() + 1].isspace() else ""
    if len(sign) > 1:
        return unicodedata.normalize("NFC", sign)
    if sign.isspace():
        return " "
    return "" if unicodedata.category(sign) in ("Cc", "Cf", "Cs") else sign


def _long_dash(before: str, text: str, end: int) -> str:
    """Between two words a long dash parts them, unless it was typed for the hyphen of one."""
    left, right = (
        "".join(found.findall(side)[:1])
        for found, side in ((_WORD_BEFORE, before), (_WORD_AFTER, text[end : end + 30]))
    )
    return " - " if left.isalpha() and right.isalpha() and not keeps_hyphen(left, right) else "-"
