"""From bytes to text, in the encodings that people save pages in."""

import codecs
import re

from ludiary._base.diagnostics import LudiaryError, error

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF8_PUNCTUATION_OR_ACCENT = re.compile(rb"\xe2\x80[\x90-\xa6]|\xc3[\xa0-\xbf]")
_SAMPLE = 4096


def decode(data: bytes, name: str) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ended by a line feed."""
    encoding = _declared_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as fault:
        text = _decode_legacy(data, name, encoding, fault.start)
    if _is_binary(text[:_SAMPLE]):
        raise _not_text(name)
    return unify_line_ends(text)


def unify_line_ends(text: str) -> str:
    """The text with Windows and old Macintosh line ends as line feeds."""
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without its mark: in Latin script, every other byte is zero.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 3 and min(even, odd) <= len(sample) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes, name: str, declared: str | None, offset: int) -> str:
    if not declared and _is_binary(data[:_SAMPLE].decode("latin-1")):
        raise _not_text(name)
    hint = "save it again as UTF-8"
    line = data.count(b"\n", 0, offset) + 1
    if declared:
        raise error(f"the text is not valid {declared.removesuffix('-sig').upper()}", name, line, hint)
    if _UTF8_PUNCTUATION_OR_ACCENT.search(data):
        raise error("the text mixes UTF-8 with another encoding, or is cut short", name, line, hint)
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise error("the text is not in UTF-8, UTF-16 or Windows-1252", name, line, hint) from None


def _is_binary(sample: str) -> bool:
    controls = len(_CONTROL.findall(sample))
    return controls > max(len(sample) // 16, 8) or (controls > len(sample) / 8 and "\0" in sample)


def _not_text(name: str) -> LudiaryError:
    return error("this is a binary file, not text", name, hint="give a transcription: plain text, or an export of one")


def narrowed(data: bytes) -> bytes:
    """A file with a byte to each ASCII character, good enough to measure it by."""
    encoding = _declared_encoding(data)
    return data if encoding in (None, "utf-8-sig") else data.decode(str(encoding), "replace").encode("ascii", "replace")


def peek(data: bytes, size: int) -> str:
    """The start of a file as text, good enough to tell its format by."""
    return unify_line_ends(data[:size].decode(_declared_encoding(data) or "utf-8", errors="replace"))
