"""An account: one telling of one game, on one page or several."""

from dataclasses import dataclass

from ludiary._spec.spec import Question, Sentence, Source


@dataclass(frozen=True)
class Account:
    """What extraction starts from.

    Each sentence has its text, lines, form and table, and is either a `remark` or still `unread`. A sentence that names
    the game and also says something about it ("PINCER: - 7 x 7 board.") is `unread`. `questions` are those that the
    pages raise whatever the rules say: a missing continuation or reference, a later page that says otherwise.
    """

    name: str | None
    date: str | None
    maker: str | None
    sources: tuple[Source, ...]
    sentences: tuple[Sentence, ...]
    questions: tuple[Question, ...] = ()
