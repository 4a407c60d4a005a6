"""Rules in plain English. The words are the macros of templates/wording/; this module only calls them."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ludiary._base.dates import long_date
from ludiary._engine.examples import pack_of
from ludiary._sheets.compiled import CompiledTemplates
from ludiary._spec.citations import citations
from ludiary._spec.directions import named, vectors
from ludiary._spec.equipment import Pieces
from ludiary._spec.rule import Rule
from ludiary._spec.spec import AnyRule, Source, Spec

TEMPLATES = Path(__file__).parent / "templates"

KINDS: dict[str, type[Rule]] = {kind.__dataclass_fields__["rule"].default: kind for kind in get_args(AnyRule)}


class Context:
    """What a macro may know beside its rule: the game's word for a piece, and its other rules by kind."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        pieces = spec.one(Pieces)
        self.piece = (pieces and pieces.called) or "piece"
        self.pieces = plural(self.piece)

    def one(self, kind: str) -> Rule | None:
        return self.spec.one(KINDS[kind])

    def all(self, *kinds: str) -> list[Rule]:
        return [rule for rule in self.spec.rules if rule.kind in kinds]

    def say(self, rule: Rule) -> str:
        """The rule's macro has the name of its kind, in the file named after its module."""
        return words(type(rule).__module__.rpartition(".")[2], rule.kind, rule, self)


def word_rule(rule: Rule, spec: Spec) -> str:
    """The rule as the sheet words it."""
    return Context(spec).say(rule)


def words(template: str, macro: str, *arguments: object) -> str:
    """What a macro of templates/wording/ says, on one line."""
    said: Callable[..., str] = getattr(_macros(template), macro.replace("-", "_"))
    return " ".join(said(*arguments).split())


def labelled(template: str, macro: str, *arguments: object) -> list[tuple[str, str]]:
    """The paragraphs that a macro gives through `{% call paragraph(label) %}`, each after its label. None is empty."""
    found = []

    def paragraph(label: str = "", *, caller: Callable[[], str]) -> str:
        if text := " ".join(caller().split()):
            found.append((label, text))
        return ""

    words(template, macro, paragraph, *arguments)
    return found


def topics(rules: Iterable[Rule], game: Context) -> list[tuple[str, list[Rule]]]:
    """A section's rules under their labels, in the order of topics.jinja. Endings keep theirs, which decides ties."""
    order = _macros("topics").ORDER
    found: dict[str, list[Rule]] = {}
    for rule in rules:
        found.setdefault(words("topics", "topic", rule, game), []).append(rule)
    ordered = sorted(found, key=lambda topic: order.index(topic) if topic in order else order.index("*"))
    return [(words("topics", "label", topic, game), sorted(found[topic], key=_main_first)) for topic in ordered]


def _main_first(rule: Rule) -> tuple[bool, list[bool]]:
    """Clarifications come last, and the parts of a rule in the order of its fields."""
    said = rule.terms()
    return rule.kind == "clarification", [field.name not in said for field in fields(rule) if rule.in_parts]


def cite(lines: str) -> str:
    """`lines 27–28, 31`, and on another page `10 May 1973, line 26`."""
    pages: dict[str, list[str]] = {}
    for run in citations(lines):
        pages.setdefault(run.page, []).append(str(run._replace(page="")).replace("-", "–"))
    cited = []
    for page, runs in pages.items():
        numbers = ", ".join(runs)
        cited.append(f"{long_date(page) + ', ' if page else ''}{'line' if numbers.isdigit() else 'lines'} {numbers}")
    return "; ".join(cited)


def plural(noun: str) -> str:
    """The plural of a word for a piece or an item. One that looks plural already is left alone."""
    if noun.endswith(("men", "dice")) or (noun.endswith("s") and not noun.endswith("ss")):
        return noun
    for ending, plural_ending in (("man", "men"), ("die", "dice"), ("ss", "sses"), ("x", "xes"), ("ch", "ches")):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural_ending
    return noun[:-1] + "ies" if noun.endswith("y") and noun[-2:-1] not in "aeiou" else noun + "s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def column(file: int) -> str:
    """The letter of a file, from 1. Past the alphabet, its number."""
    return chr(ord("a") + file - 1) if 1 <= file <= 26 else str(file)


def _kinds_of_card(spec: Spec) -> list[tuple[str, list[int]]]:
    """The values of each symbol in the pack."""
    kinds: dict[str, list[int]] = {}
    for card in pack_of(spec):
        if card.symbol:
            kinds.setdefault(card.kind, []).append(card.value)
    return list(kinds.items())


def _is_sacksons(source: Source) -> bool:
    """Whether the page's own details name Sackson or The Strong. A sheet claims nothing for any other page."""
    details = f"{source.title} {source.collection} {source.rights}".lower()
    return "sackson" in details or "the strong" in details


@cache
def _macros(template: str) -> Any:
    return _environment().get_template(f"{template}.jinja").module


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "wording"),
        bytecode_cache=CompiledTemplates(TEMPLATES.parent / "__pycache__"),
        undefined=StrictUndefined,
        auto_reload=False,
        optimized=False,
    )
    environment.filters.update(
        listed=listed,
        plural=plural,
        column=column,
        kinds_of_card=_kinds_of_card,
        long_date=long_date,
        count=lambda number, noun: f"one {noun}" if number == 1 else f"{number} {plural(noun)}",
        article=lambda noun: f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}",
        sentence=lambda text: text[:1].upper() + text[1:],
        stop=lambda text: text if text.rstrip("\"'”)").endswith((".", "?", "!")) else f"{text}.",
        worded=lambda rule, game: game.say(rule),
        fewest=lambda directions: named(vectors(directions)),
    )
    environment.tests["sacksons"] = _is_sacksons
    return environment
