"""The pages that the tagger is trained on, and the variations that are made of them."""

import re
import textwrap
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

import yaml

from benchmarks.diary import HEADER
from benchmarks.passages import DATA, labelled_pages
from training.marks import MARK, MarkedPage, marked_texts

Style = Literal["rough", "spliced", "framed", "numbered", "tidy", "cases", "sentences", "remarks", "sections"]
"""Pages like the diary's, their games cut short and run together, their rules under the openings of openings.txt or
in numbered lists, pages that give one grid game in full, pages made of the tests' cases, the cases that
are single sentences, and what only the model of remarks or that of sections learns from."""

_FOLDER = Path(__file__).parent
_THROUGH_THE_HEADER = re.compile(r"(?is)\A.*?days? to come[ \t]*\n?")
_PARAGRAPH_END = re.compile(r"(?:(?<=[.?!:)\]\"»⟧])|(?<=:-))[ \t]*\n\s*(?![a-z])")
_GAME = re.compile(r'(?s)⟦game name="([^"]*)"[^⟧]*⟧([^«⟦]+[.:-]\s*)(«.*?)⟦/game⟧')
_RULE = re.compile("«[^»]*»")
_PASSAGE = re.compile(r"(?s)⟦(game|maybe)\b.*?⟦/\1⟧")
_MENTION = re.compile(r"(?s)(?=.*[A-Z]{4})[A-Z].{10,200}\.|[A-Z][^.]{8,60}: ?-")
_NAME = re.compile(r"[A-Z]{3}[A-Z -]*[A-Z]")
_WHOLE_RULE = re.compile(r"«\w+: [A-Z\d]")
_PLAIN_RULE = re.compile(r"«\w+: (?=(?:Each|Players?|An?|The|There|You|One|All|Pcs|Cards|Every\w*|\d+)\b)")
_TIMES_SPLICED, _GAMES_SPLICED = 2, 3
_TIMES_FRAMED, _LISTS = 8, 60
# The share of framed games that have a line between their rules.
_GOES_ON = 0.4
# The pages of faults.txt must all come out right, so they count this much more.
_FAULTS = 3
# Few pages have sentences as long as the diary's, so they count this much more.
_WORDY = 2
# A sentence that is no test's case counts for less than one that is.
_UNTESTED = 0.2
_OF_GAMES = ("Had several GAME ideas.", "Ideas for the book:-", "He described his new games.", "Some pencil games:")
_OF_RULES = ("The rules are:-", "It goes as follows.", "Made these changes:", "Three things to remember.")


class Sample(NamedTuple):
    """A page to learn from. Its `share` is how much it counts: those of a page's layouts come to 1."""

    page: MarkedPage
    style: Style
    share: float = 1


def samples(seed: int) -> Iterator[Sample]:
    """Every page, in each of its layouts."""
    random = Random(seed)
    rough = dict(page for file in sorted(_FOLDER.glob("pages/*.txt")) for page in marked_texts(file))
    for id, text in rough.items():
        weight = _WORDY if id.startswith("wordy") else 1
        yield from (Sample(MarkedPage(id, page), "rough", weight * share) for page, share in _layouts(text, random))
    yield from (Sample(MarkedPage("spliced", HEADER + text), "spliced") for text in _spliced(rough.values(), random))
    yield from (Sample(MarkedPage("framed", text), "framed") for text in _framed(rough.values(), random))
    yield from (Sample(MarkedPage("numbered", text), "numbered") for text in _numbered(rough.values(), random))
    yield from (
        Sample(MarkedPage(id, text), "cases", _FAULTS) for id, text in marked_texts(_FOLDER / "pages" / "faults.txt")
    )
    tidy = dict(marked_texts(_FOLDER / "tidy" / "grid-games.txt"))
    yield from (Sample(MarkedPage(id, HEADER + text), "tidy") for id, text in tidy.items())
    cases = yaml.safe_load((DATA / "passages" / "sentences.yaml").read_text(encoding="utf-8"))
    sentences = _marked(cases)
    for text in (*_labelled_pages(random), *_in_tidy_pages(sentences, cases["introductions"], tidy.values(), random)):
        yield Sample(MarkedPage("cases", HEADER + text), "cases")
    further = _marked(yaml.safe_load((_FOLDER / "tidy" / "sentences.yaml").read_text(encoding="utf-8")))
    yield from _singly(sentences, "sentences", 1)
    yield from _singly(further, "sentences", _UNTESTED)
    heard = yaml.safe_load((DATA.parent / "extraction" / "remarks.yaml").read_text(encoding="utf-8"))
    yield from _singly(_marked({"rules": heard["rules"], "others": heard["remarks"]}), "remarks", 1)
    lists = {"rules": _lines_of("rules.txt"), "others": _lines_of("remarks.txt")}
    yield from _singly(_marked(lists), "remarks", _UNTESTED)
    for game in (_FOLDER / "sections.txt").read_text("utf-8").split("\n\n"):
        yield from _singly(["\n".join(f"«{line}»" for line in game.splitlines() if line[0] != "#")], "sections", 1)


def _singly(sentences: Iterable[str], style: Style, share: float) -> Iterator[Sample]:
    for sentence in sentences:
        yield Sample(MarkedPage(style, f'{HEADER}⟦game name="?"⟧{sentence}⟦/game⟧'), style, share)


def _lines_of(name: str) -> list[str]:
    return [line for line in (_FOLDER / "remarks" / name).read_text("utf-8").splitlines() if not line.startswith("#")]


def _marked(cases: dict[str, list[str]]) -> list[str]:
    return [*(f"«rule: {rule}»" for rule in cases["rules"]), *(f"«none: {other}»" for other in cases["others"])]


def _layouts(text: str, random: Random) -> Iterator[tuple[str, float]]:
    """The page as transcribers type it: line for line, a paragraph to a line, or all in one."""
    header = _THROUGH_THE_HEADER.match(text)
    top, body = (header[0], text[header.end() :]) if header else (HEADER, text)
    body = re.sub(r"(?<=[a-z])-\n\s*(?=[a-z])", "", body)
    paragraphs = [" ".join(paragraph.split()) for paragraph in _PARAGRAPH_END.split(body)]
    width = random.randint(52, 72)
    yield top + "\n".join(_wrapped(paragraph, width) for paragraph in paragraphs), 0.5
    yield top + body, 0.25
    yield top + random.choice((" ".join(paragraphs), _wrapped(" ".join(paragraphs), width))), 0.25


def _wrapped(paragraph: str, width: int) -> str:
    """Lines of this width, not counting the marks."""
    marks = (mark[0] for mark in MARK.finditer(paragraph))
    lines = textwrap.fill(MARK.sub("\0", paragraph), width, break_long_words=False, break_on_hyphens=False)
    return re.sub("\0", lambda _: next(marks), lines)


def _spliced(pages: Collection[str], random: Random) -> Iterator[str]:
    """Pages on which games follow one another, whole or not, among games that are only brought in or mentioned."""
    games, decoys = [], []
    for name, opening, rest in (game for page in pages for game in _GAME.findall(page)):
        rules = _RULE.findall(rest)
        if re.search(r"[A-Z]{3}|\b(?:game|puzzle|idea)\b", opening) and rules[0].endswith(".»"):
            games.append((name, opening, rules))
            decoys += [opening + _RULE.sub("", rest)] * (opening.rstrip().endswith(".") and opening[-3].isalpha())
    others = (_THROUGH_THE_HEADER.sub("", _PASSAGE.sub("\n", page)) for page in pages)
    decoys += [line for other in others for line in _PARAGRAPH_END.split(other) if _MENTION.fullmatch(line.strip())]
    for _ in range(_TIMES_SPLICED):
        random.shuffle(games)
        for first in range(0, len(games), _GAMES_SPLICED):
            entries = []
            for number, (name, opening, rules) in enumerate(games[first : first + _GAMES_SPLICED]):
                entries += random.sample(decoys, random.choice((0, 0, 1, 2)))
                text = " ".join([opening, *rules[: random.choice((1, 1, 2))]])
                entries.append(f'⟦game name="{name}|?{number}"⟧{text}⟦/game⟧')
            entries = [" ".join(entry.split()) for entry in entries]
            yield random.choice((" ".join(entries), *["\n".join(_wrapped(entry, 62) for entry in entries)] * 2))


def _framed(pages: Collection[str], random: Random) -> Iterator[str]:
    """Pages on which each opening brings in some game's rules, straight after another's or after other matter.

    Some of that matter has such an opening too, and goes on with talk.
    """
    games = [game for page in pages for game in _GAME.findall(page)]
    names = sorted({name for name, _, _ in games if _NAME.fullmatch(name)})
    bodies = [" ".join(rest.split()) for _, _, rest in games if _WHOLE_RULE.match(rest) and not _NAME.search(rest)]
    plain = list(filter(_PLAIN_RULE.match, bodies))
    others = (_THROUGH_THE_HEADER.sub("", page) for page in pages if "⟦" not in page)
    matters = [" ".join(line.split()) for other in others for line in _PARAGRAPH_END.split(other) if "cont" not in line]
    lines = (_FOLDER / "openings.txt").read_text(encoding="utf-8").splitlines()
    openings = [line for line in lines if line and line[0] not in "#+"] * _TIMES_FRAMED
    goings_on = [line.removeprefix("+ ") for line in lines if line.startswith("+")]
    random.shuffle(openings)
    talk = [rest for matter in matters if (rest := matter.partition(". ")[2])[:1].isupper() and not _NAME.search(rest)]
    mentions = (f"{opening} {random.choice(talk)}" for opening in openings[::4] if opening[-2:] != "..")
    matters += (re.sub("THIS|THAT", lambda _: random.choice(names), mention) for mention in mentions)
    for first in range(0, len(openings), _GAMES_SPLICED):
        entries = []
        for number, opening in enumerate(openings[first : first + _GAMES_SPLICED]):
            (this, that), body = random.sample(names, 2), random.choice(plain if opening.endswith("...") else bodies)
            ends = [rule.end() for rule in _RULE.finditer(body) if rule[0].endswith(".»")]
            body = body[: random.choice([*ends[:2], len(body)])]
            if opening.endswith("..."):
                body = re.sub(r"(?<=: ).", lambda letter: letter[0].lower(), body, count=1)
            elif ends and ends[0] < len(body) and random.random() < _GOES_ON:
                cut = random.choice([end for end in ends if end < len(body)])
                body = f"{body[:cut]} {random.choice(goings_on)}{body[cut:]}"
            text = f"{opening.removesuffix(' ...')} {body}"
            name = this if "THIS" in text else f"?{number}"
            entries += random.sample(matters, random.choice((0, 1)))
            entries.append(f'⟦game name="{name}"⟧{text.replace("THIS", this).replace("THAT", that)}⟦/game⟧')
        entries += random.sample(matters, 1)
        run_on, wrapped = " ".join(entries), "\n".join(_wrapped(entry, 62) for entry in entries)
        yield HEADER + random.choice((run_on, _wrapped(run_on, 62), "\n".join(entries), wrapped, wrapped))


def _numbered(pages: Collection[str], random: Random) -> Iterator[str]:
    """Pages with a numbered list of games, and as many with one of a game's rules."""
    games = [(opening, _RULE.findall(rest)) for page in pages for _, opening, rest in _GAME.findall(page)]
    games = [game for game in games if len(game[1]) > 1 and all(map(_WHOLE_RULE.match, game[1]))]
    for _ in range(_LISTS):
        items = [
            f'⟦game name="?{number}"⟧{number}) {" ".join(rules[:2])}⟦/game⟧'
            for number, (_, rules) in enumerate(random.sample(games, random.choice((2, 3))), 1)
        ]
        opening, rules = random.choice(games)
        steps = [f"{number}) {rule}" for number, rule in enumerate(rules, 1)]
        game = [f'⟦game name="?"⟧{opening} {random.choice(_OF_RULES)}', *steps, "⟦/game⟧"]
        for entries in ([f"⟦maybe⟧{random.choice(_OF_GAMES)}⟦/maybe⟧", *items], game):
            yield HEADER + random.choice("\n\n ").join(_wrapped(" ".join(entry.split()), 62) for entry in entries)


def _labelled_pages(random: Random) -> Iterator[str]:
    """The pages of tests/data/passages/, with marks in place of their labels."""
    for page in (page for file in sorted(DATA.glob("passages/pages-*.txt")) for page in labelled_pages(file)):
        lines = []
        for label, text in page.lines:
            if label != "--":
                name = page.games[int(label[0]) - 1] or f"?{label[0]}"
                words = f"«rule: {text}»" if label[1] == "u" else text
                text = f'⟦game name="{name}"⟧{words}⟦/game⟧'
            lines.append(text)
        yield _wrapped(" ".join(lines), random.randint(52, 72))
        yield random.choice(" \n").join(lines)


def _in_tidy_pages(
    sentences: Iterable[str], openings: list[str], pages: Collection[str], random: Random
) -> Iterator[str]:
    """Each marked sentence among the last rules of a tidy page, under one of these openings."""
    endings = [rules[-2:] for rules in map(_RULE.findall, pages) if len(rules) > 2]
    errands = [page.partition("⟦")[0].strip() for page in pages if re.match(r"[^⟦]+\.\n⟦", page)]
    for sentence in sentences:
        rules = random.choice(endings).copy()
        rules.insert(random.choice((1, 2)), sentence)
        game = (f'⟦game name="DASH"⟧{random.choice(openings)}', *rules, f"⟦/game⟧{random.choice(errands)}")
        yield random.choice(" \n\n").join((random.choice(errands), *game))
