"""Tell the archive's record from the transcription that it was copied with."""

import re
from dataclasses import dataclass

from ludiary._formats.layout import ARCHIVAL_TITLE
from ludiary._reading.grammar import parse, terminal
from ludiary._reading.header import find_day_count

_BULLETS = r"[\s*•-]{0,400}+"
_LANGUAGE = rf"(?:{_BULLETS}english\b(?=[ \t]*+\n|\Z|\s++(?-i:[^a-z])))?"
# The label that the transcription stands under: on its own line, between dashes, or somewhere in a run-on record.
_OWN_LINE = re.compile(rf"(?im)^[ \t*•-]{{0,200}}+transcription[ \t]*+(?::|$)(?:\s*+[*•-](?!\S))?{_LANGUAGE}")
_RUN_ON = re.compile(rf"(?i)(?<!\S)transcription:?(?=\s++(?:(?-i:[^a-z])|english)|\s*+\Z)(?:\s++-(?!\S))?{_LANGUAGE}")
_DASHED_LABEL = re.compile(r"\s-\s++(?=[^\W\d]++(?: \w++)?\s++-\s)")
_FOOTER = re.compile(r"(?im)^[ \t]*+(?:powered by omeka|(?:full )?metadata[ \t]*+\n[\s-]*+transcription[ \t]*+$)")
_LINE = re.compile(r"\n")
_BETWEEN_COPIES = frozenset(("metadata", "full", "transcription", "english", "-", "="))


@dataclass(frozen=True)
class Record:
    """A page's metadata, and the span of the text that is its transcription."""

    metadata: dict[str, str]
    start: int
    end: int


def read_record(text: str) -> Record:
    """Split a page into its record and its transcription, leaving out a second copy of the latter."""
    count = find_day_count(text)
    limit = count.start() if count else len(text)
    if label := _OWN_LINE.search(text, 0, limit):
        start, metadata = label.end(), _fields(text[: label.start()], run_on=False)
    elif label := _run_on_label(text, limit):
        start, metadata = label.end(), _fields(text[: label.start()], run_on=True)
    else:
        start = _leading_fields_end(text, limit)
        metadata = _fields(text[:start], run_on=False)
    end = _second_copy(text, count) if count else len(text)
    if label:
        end, trailing = _trailing_fields(text, start, end, metadata)
        metadata = trailing | metadata
    if original := metadata.pop("original title", None):
        metadata.setdefault("title", re.split(r"(?i) view notes\b", original)[0])
    if title := ARCHIVAL_TITLE.search(text, 0, start if label or not count else max(start, limit)):
        metadata.setdefault("title", " ".join(title[0].split()))
        if not label and start <= title.start() and not text[start : title.start()].strip():
            start = title.end()
    return Record(metadata, start, max(start, end))


def _run_on_label(text: str, limit: int) -> re.Match[str] | None:
    labels = list(_RUN_ON.finditer(text, 0, min(limit + 1, 10_000)))
    if not labels:
        return None
    label = labels[-1] if limit < len(text) else labels[0]
    before = text[: label.start()]
    is_record = not before.strip(" \n\t-") or ARCHIVAL_TITLE.search(before) or len(_fields(before, run_on=True)) > 1
    return label if is_record else None


def _fields(text: str, *, run_on: bool) -> dict[str, str]:
    fields: dict[str, str] = {}
    for rule, (label, *values) in parse("run_on_record" if run_on else "record", text) if text.strip() else ():
        if not rule.endswith("field"):
            continue
        value = " ".join("".join(values).replace("\n-", "\n").split()).strip("-•* ")
        name = " ".join(label.lower().split()).strip("-•*: ")
        # In a run-on record a value may hold a label's word, so the first of a name is the likelier.
        if value and not (run_on and name in fields):
            fields[name] = value
    return fields


def _leading_fields_end(text: str, limit: int) -> int:
    """Where a record ends that has no `transcription` label: after the last of its opening fields."""
    end = 0
    while (label := terminal("LABEL").match(text, end, limit)) and (
        value := terminal("VALUE").match(text, label.end())
    ):
        if value.end() > limit or (terminal("DATE_LINE").fullmatch(value[0].strip()) and value.end() + 2 >= limit):
            break
        end = value.end()
    return end


def _trailing_fields(text: str, start: int, end: int, known: dict[str, str]) -> tuple[int, dict[str, str]]:
    """Where the transcription ends, and the fields after it."""
    if footer := _FOOTER.search(text, start, end):
        end = footer.start()
    window = max(start, end - 5_000)
    is_run_on = text.count("\n", 0, start) < 2 or "title" not in known
    candidates = [(line.start(), False) for line in _LINE.finditer(text, window, end)] if len(known) < 20 else []
    candidates += [(dash.start(), True) for dash in _DASHED_LABEL.finditer(text, window, end) if is_run_on]
    label_at = terminal("LABEL").match
    for position, run_on in candidates:
        label = terminal("RUN_ON_LABEL").match(text, position, end) if run_on else label_at(text, position, end)
        if label and _is_record(text[position:end], label[0], known, run_on=run_on):
            return position, _fields(text[position:end], run_on=run_on)
    return end, {}


def _is_record(tail: str, label: str, known: dict[str, str], *, run_on: bool) -> bool:
    """Whether the end of a page is metadata, and not a line of the diary that happens to say "Title"."""
    name = label.lower().strip("-•*: \n\t")
    if name in known and name not in ("title", "item sets"):
        return False
    if re.search(r"-\s*\n\s*\w", label) or run_on:
        return True
    lines = sum(bool(line.strip("- \t")) for line in tail.split("\n"))
    fields = _fields(tail, run_on=False) if lines < 60 else {}
    is_lone_heading = label.endswith(":") and len(fields) < 2 and not ARCHIVAL_TITLE.search(tail)
    return lines <= 2 * len(fields) + (len(fields) > 2) * 4 and not is_lone_heading


def _second_copy(text: str, count: re.Match[str]) -> int:
    """Where the first copy of the transcription ends. The portal's pages show it twice."""
    again = re.compile(r"\s+".join(map(re.escape, count[0].split()))).search(text, count.end())
    if not again:
        return len(text)
    head = text[: count.start()].split()
    words = list(re.finditer(r"\S+", text[count.end() : again.start()]))
    copy = text[again.end() :].split()
    shared = 0
    while shared < min(len(words), len(copy)) and words[shared][0] == copy[shared]:
        shared += 1
    # What is left between the copies must be the header over again, or the portal's labels.
    known = {word.lower() for word in head} | _BETWEEN_COPIES
    if any(word[0].lower() not in known for word in words[shared:]):
        return len(text)
    return count.end() + (words[shared - 1].end() if shared else 0)
