"""The function that each kind of part registers with."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from typing import TypeVar

from ludiary._extraction.draft import Draft
from ludiary._extraction.parts import Part, Said, need
from ludiary._spec.grid import Clarification
from ludiary._spec.rule import Rule

R = TypeVar("R", bound=Rule)


def inferred(rule: R, *reasons: str | bool | None) -> R:
    """The rule, marked as inferred if any of the reasons holds."""
    because = "; ".join(reason for reason in reasons if isinstance(reason, str) and reason)
    return replace(rule, basis="inferred", because=because) if because else rule


@singledispatch
def rules_of(part: Part, draft: Draft) -> Iterator[Rule]:
    """The rules of one part. Raises Refused, with the reason, if the page leaves it unfinished."""
    raise NotImplementedError(type(part))


@rules_of.register
def _said(part: Said, draft: Draft) -> Iterator[Rule]:
    if part.rule == Clarification(point="no-captures"):
        need(not draft.captures(), "another sentence allows captures")
    yield part.rule
