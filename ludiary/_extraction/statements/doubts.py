"""How a statement says that it has no place, or that its rule rests on an inference."""

from dataclasses import replace
from typing import TypeVar

from ludiary._spec.rule import R

T = TypeVar("T")

UNCLEAR = "it is not clear what it refers to"
WHICH_SIDE = "it does not say which side that is"
CONTRADICTS = "it contradicts another sentence"


class Unread(Exception):
    """A sentence gives no rule. The argument is the reason, as a clause for the user."""


class NoReferent(Unread):
    """A statement is about a move, a piece or a side that the passage does not have."""


def need(holds: object, why: str = "it does not fit with the other rules") -> None:
    """Leave the sentence unread unless this holds."""
    if not holds:
        raise Unread(why)


def given(value: T | None, why: str = UNCLEAR) -> T:
    """The value, which the page must have given."""
    if value is None:
        raise Unread(why)
    return value


def inferred(rule: R, *reasons: object) -> R:
    """The rule, marked as inferred if any of the reasons is text."""
    because = "; ".join(reason for reason in reasons if isinstance(reason, str) and reason)
    return replace(rule, basis="inferred", because=because) if because else rule
