"""An editor's word on where a passage starts and ends."""

from bisect import bisect_right
from itertools import accumulate

from ludiary._base.diagnostics import Diagnostic
from ludiary._passages.cues import Words
from ludiary._passages.drafts import Draft
from ludiary._passages.entries import Entry
from ludiary._passages.ids import UNNAMED, slug
from ludiary._passages.roles import Role
from ludiary._spec.rulings import Bounds


def move_bounds(drafts: list[Draft], entries: list[Entry], game: str, bounds: Bounds, file: str) -> list[Diagnostic]:
    """Give a game's draft the sentences that the editor marks out, and take them from the others."""
    draft = _draft_of(game, drafts)
    found = [place for place, entry in enumerate(entries) if draft and entry in draft.kept]
    text = _Text(entries)
    first = text.find(bounds.starts, 0)[0] if bounds.starts else min(found, default=None)
    last = text.find(bounds.ends, first or 0)[1] if bounds.ends else _last(draft, found, entries)
    if first is None or last is None or last < first:
        key, words = ("starts", bounds.starts) if first is None else ("ends", bounds.ends)
        trouble = f'has no words "{words}" where the passage could be' if words else "needs both ends of the passage"
        hint = f"in the rulings file, copy `passage.{key}` from the text that `ludiary read` shows"
        return [Diagnostic("warning", f"the bounds of {game} were not moved: this page {trouble}", file, hint=hint)]
    if not draft:
        draft = Draft(_name_of(game, entries))
        drafts.append(draft)
    judged = draft.kept if draft.is_described else {}
    # What was left out as an errand may be the very rule that the editor is after.
    kept = {entry: judged.get(entry, _is_remark(entry, draft.name)) for entry in entries[first : last + 1]}
    for other in drafts:
        other.kept = {entry: is_remark for entry, is_remark in other.kept.items() if entry not in kept}
        other.is_described &= not all(other.kept.values())
    draft.kept, draft.is_described = kept, True
    return []


def _last(draft: Draft | None, found: list[int], entries: list[Entry]) -> int:
    """Where the passage ends if the editor does not say: as it was found, or else with the page."""
    return max(found) if draft and draft.is_described and found else len(entries) - 1


def _draft_of(game: str, drafts: list[Draft]) -> Draft | None:
    unnamed = [draft for draft in drafts if draft.is_described and not draft.name]
    by_id = {slug(draft.name): draft for draft in sorted(drafts, key=lambda draft: draft.is_described) if draft.name}
    by_id |= {f"{UNNAMED}-{number}" if number > 1 else UNNAMED: draft for number, draft in enumerate(unnamed, 1)}
    return by_id.get(slug(game))


def _name_of(game: str, entries: list[Entry]) -> str | None:
    """The name as the page writes it, which an id such as `big-funeral` does not tell."""
    if slug(game).rstrip("-0123456789") == UNNAMED:
        return None
    names = (title.name for entry in entries for title in entry.titles if slug(title.name) == slug(game))
    return next(names, game.upper() if game != slug(game) else game.upper().replace("-", " "))


def _is_remark(entry: Entry, name: str | None) -> bool:
    if any(title.name == name for title in entry.titles):
        return not entry.holds_a_fact
    return entry.role is Role.REMARK


class _Text:
    """The words of a page without their case and punctuation, so that an editor need not match either."""

    def __init__(self, entries: list[Entry]) -> None:
        sentences = [_plain(entry.sentence.text) for entry in entries]
        self.text = "".join(sentences) + " "
        self.starts = list(accumulate(map(len, sentences), initial=0))

    def find(self, words: str, since: int) -> tuple[int, int] | tuple[None, None]:
        """The places of the sentences in which these words first begin and end, from the sentence at `since` on."""
        wanted = _plain(words)
        at = self.text.find(f"{wanted} ", self.starts[since]) if wanted else -1
        if at < 0:
            return None, None
        return bisect_right(self.starts, at) - 1, bisect_right(self.starts, at + len(wanted) - 1) - 1


def _plain(text: str) -> str:
    return "".join(f" {word}" for word in Words(text).words[1:-1])
