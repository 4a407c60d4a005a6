"""What all rules have in common."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Literal, dataclass_transform

Section = Literal["players", "equipment", "goal", "setup", "moves", "captures", "obligations", "endings", "scoring"]
Basis = Literal["stated", "inferred", "editorial"]

PROVENANCE = ("basis", "lines", "because", "ruling")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record:
    """An immutable record that users store. Its subclasses are dataclasses, and a file may give them no other key."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid"}
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Rule(Record):
    """One rule, with where it comes from.

    `lines` cites the diary, `because` gives the reason for an inference, and `ruling` names the question whose ruling
    made an editorial rule. A rule written in a rulings file leaves all four out.

    A kind marked `in_parts` is one rule that may be said in several parts, each with its own basis: the page gives a
    board's files and an editor its ranks. A field that a part does not speak of is None, or empty.
    """

    basis: Basis = "editorial"
    lines: str = ""
    because: str = ""
    ruling: str = ""

    home: ClassVar[Section]
    in_parts: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        """The name of this kind of rule in a file."""
        return str(self.__dataclass_fields__["rule"].default)

    @property
    def section(self) -> Section:
        """The part of a spec, and of a sheet, that holds this rule."""
        return self.home

    def spelled_out(self) -> dict[str, Any]:
        """Its terms, and those defaults that a reader could not guess: that a row wins, or a line may be split."""
        terms = self.terms()
        return {
            field.name: value
            for field in fields(self)
            if field.name not in (*PROVENANCE, "rule") and ((value := getattr(self, field.name)) or field.name in terms)
        }

    def terms(self) -> dict[str, Any]:
        """What the rule says: its fields, without its provenance and those that it leaves at their defaults."""
        return {
            field.name: value
            for field in fields(self)
            if field.name not in PROVENANCE and (value := getattr(self, field.name)) != field.default
        }
