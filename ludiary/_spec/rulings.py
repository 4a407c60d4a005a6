"""A rulings file: what an editor adds to one account."""

from ludiary._spec.rule import Record
from ludiary._spec.spec import AnyRule


class Background(Record):
    """A fact from outside the page, for the sheet's notes."""

    text: str
    source: str


class Bounds(Record):
    """The words with which the passage `starts` and `ends`, where they were found wrongly or not at all."""

    starts: str = ""
    ends: str = ""


class SentenceRuling(Record):
    """For the sentence that holds these `words`: plain words to read in its place, or that it is only a `remark`."""

    words: str
    because: str
    restate: str = ""
    remark: bool = False


class Alternative(Record):
    """Another answer to a ruling's question, chosen by its `name`. Its rules stand in for the ruling's."""

    name: str
    answer: str
    rules: tuple[AnyRule, ...] = ()
    because: str = ""


class Ruling(Record):
    """The answer to a `question`, in words and as rules. Only an `override` may contradict what the page states.

    For a question of the editor's own, which the spec does not raise, `asks` gives its words.
    """

    question: str
    answer: str
    because: str
    source: str = ""
    rules: tuple[AnyRule, ...] = ()
    asks: str = ""
    override: bool = False
    alternatives: tuple[Alternative, ...] = ()


class Rulings(Record):
    """The file for the account of this `game` and `date` (or page id, for an undated page).

    `game` is the name, or `unnamed` (`unnamed-2`, ...). `joins` lists the dates of pages whose passages carry the
    account on. `also_called` declares other names to be this game; a file that does only that needs no date.
    """

    format: int = 1
    game: str
    date: str = ""
    inventor: str = ""
    also_called: tuple[str, ...] = ()
    background: tuple[Background, ...] = ()
    passage: Bounds | None = None
    joins: tuple[str, ...] = ()
    sentences: tuple[SentenceRuling, ...] = ()
    rulings: tuple[Ruling, ...] = ()
