"""Apply an editor's rulings to a spec."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ludiary._base.diagnostics import Diagnostic, did_you_mean, error
from ludiary._edition.edition import Decision, Edition
from ludiary._edition.restating import restate
from ludiary._extraction.conventions import is_convention, with_conventions
from ludiary._extraction.gaps import CONFLICT, contradict, find_gaps, is_gap
from ludiary._spec.rule import Rule
from ludiary._spec.rulings import Alternative, Ruling, Rulings
from ludiary._spec.spec import Question, Spec

_ABOUT_PAGES = ("continued-on-", "continued-from-", "see-", "incomplete")


def edit(
    id: str, spec: Spec, rulings: Rulings | None, *, file: str = "", choices: Mapping[str, str] | None = None
) -> Edition:
    """The edition of a spec under its rulings, which `file` holds. `choices` picks alternatives by question.

    A ruling that cannot be used is left out and reported in the edition's diagnostics.
    """
    chosen = _alternatives(id, rulings, choices or {})
    diary = _settled(spec, set())
    if rulings is None:
        return Edition(id, diary, diary)

    spec, diagnostics = restate(diary, rulings.sentences, file)
    asked = {question.id: question for question in (*spec.questions, *find_gaps(spec, even_if_unread=True))}
    decisions = []
    for ruling in rulings.rulings:
        alternative = chosen.get(ruling.question)
        rules: list[Rule] = [
            replace(rule, basis="editorial", ruling=ruling.question, lines="", because="")
            for rule in (alternative or ruling).rules
        ]
        # Earlier rulings may have opened the question, as a ruling that brings in tricks opens the lead.
        asked = {question.id: question for question in find_gaps(spec, even_if_unread=True)} | asked
        if objection := _objection(ruling, rules, spec, asked):
            diagnostics.append(replace(objection, file=file))
            continue
        spec = spec.with_rules([*_yielding(spec, rules, ruling), *rules])
        question = asked.get(ruling.question, Question(id=ruling.question, text=ruling.question))
        decisions.append(Decision(replace(question, text=ruling.asks or question.text), ruling, alternative))

    spec = _settled(spec, {decision.question.id for decision in decisions})
    return Edition(id, spec, diary, tuple(decisions), rulings.background, rulings.inventor, tuple(diagnostics))


def _settled(spec: Spec, answered: set[str]) -> Spec:
    """The spec with its conventions and questions brought into line with its rules.

    Words alone close a question about a page or a drawing. A gap in the rules stays open until rules fill it.
    """
    spec = with_conventions(spec)
    gaps = [gap for gap in find_gaps(spec) if not (gap.id == "drawing" and gap.id in answered)]
    others = [question for question in spec.questions if not is_gap(question.id) and question.id not in answered]
    return replace(spec, questions=(*gaps, *others))


def _alternatives(id: str, rulings: Rulings | None, choices: Mapping[str, str]) -> dict[str, Alternative]:
    offered = {
        f"{ruling.question}={alternative.name}": alternative
        for ruling in (rulings.rulings if rulings else ())
        for alternative in ruling.alternatives
    }
    chosen = {}
    for question, name in choices.items():
        if (key := f"{question}={name}") not in offered:
            hint = f"choose from {', '.join(offered)}" if offered else "none of its rulings in use lists alternatives"
            raise error(f"{id} has no alternative {key}", hint=hint)
        chosen[question] = offered[key]
    return chosen


def _objection(ruling: Ruling, rules: list[Rule], spec: Spec, asked: Mapping[str, Question]) -> Diagnostic | None:
    """Why a ruling cannot be used, if it cannot."""
    if ruling.override:
        return None
    name = f"the ruling on {ruling.question!r}"
    if not ruling.question.startswith(CONFLICT):
        for old in spec.rules:
            if old.basis != "inferred" and any(contradict(old, new) for new in rules):
                other = f"what the diary states at lines {old.lines}" if old.lines else f"the one on {old.ruling!r}"
                hint = "delete the ruling, or add `override: true` if it is meant to"
                return Diagnostic("error", f"{name} contradicts {other}", hint=hint)
    if ruling.question in asked or ruling.asks:
        return None
    if is_gap(ruling.question) or ruling.question.startswith(_ABOUT_PAGES):
        hint = "delete the ruling, or give it `asks:` to keep it as a question of your own"
        return Diagnostic("warning", f"{name} is not used: the diary no longer leaves that open", hint=hint)
    hint = did_you_mean(ruling.question, asked) or "for a question of your own, give its words in `asks:`"
    return Diagnostic("error", f"{name} answers no question of this game", hint=hint)


def _yielding(spec: Spec, rules: list[Rule], ruling: Ruling) -> Iterator[Rule]:
    """The spec's rules, less whatever these new ones take the place of."""
    for old in spec.rules:
        if is_convention(old):
            continue
        clashing = [new for new in rules if contradict(old, new)]
        if old.in_parts and clashing:
            kept = {
                name: value for name, value in old.terms().items() if all(name not in new.terms() for new in clashing)
            }
            if kept:
                yield type(old)(**kept, basis=old.basis, lines=old.lines, because=old.because, ruling=old.ruling)
        elif not clashing and not (ruling.override and not old.ruling and any(_same_place(old, new) for new in rules)):
            yield old


def _same_place(old: Rule, new: Rule) -> bool:
    """An override of a kind that a game may have several of, such as a step, replaces those of its section."""
    return (
        not old.in_parts
        and old.kind == new.kind not in ("note", "item", "clarification")
        and old.section == new.section
    )
