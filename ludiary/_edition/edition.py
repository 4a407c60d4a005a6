"""An edition: a spec as an editor has completed it."""

from dataclasses import dataclass
from typing import Literal

from ludiary._base.diagnostics import Diagnostic
from ludiary._spec.rulings import Alternative, Background, Ruling
from ludiary._spec.spec import Question, Spec

Status = Literal["playable", "reconstructed", "described"]


@dataclass(frozen=True)
class Decision:
    """A question, the ruling on it, and the alternative that was chosen in its place, if any."""

    question: Question
    ruling: Ruling
    chosen: Alternative | None = None


@dataclass(frozen=True)
class Edition:
    """A game ready to print or play.

    `diary` is the spec as extracted. `spec` adds the editor's rules and restatements, and keeps only the questions
    that are still open.
    """

    id: str
    spec: Spec
    diary: Spec
    decisions: tuple[Decision, ...] = ()
    background: tuple[Background, ...] = ()
    inventor: str = ""
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def status(self) -> Status:
        """`playable` from the diary alone, `reconstructed` with rulings, or only `described`."""
        if not _complete(self.spec):
            return "described"
        overridden = any(decision.ruling.override for decision in self.decisions)
        return "playable" if _complete(self.diary) and not overridden else "reconstructed"


def _complete(spec: Spec) -> bool:
    return not spec.unread and not any(question.blocks for question in spec.questions)
