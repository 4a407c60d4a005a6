"""What follows the rules: open questions, decisions, reasons, background, and the source with its credit."""

from collections.abc import Iterator

from ludiary._base.dates import long_date
from ludiary._edition.edition import Edition
from ludiary._extraction.gaps import CONFLICT
from ludiary._sheets.marks import Marks, squared
from ludiary._sheets.model import Block, Entry, Excerpt, Paragraph
from ludiary._sheets.wording import cite, labelled, words
from ludiary._spec.citations import citations
from ludiary._spec.spec import Question


def left_open(edition: Edition, marks: Marks) -> Iterator[Block]:
    """The questions that are still open, those that an editor decided, and why each inferred rule holds."""
    questions = edition.spec.questions
    if not questions and not edition.decisions and edition.status == "playable":
        yield Paragraph(words("notes", "nothing-open"))
    for question in questions:
        text = words("notes", "question", question)
        yield Entry("?", question.text, text, _both_sides(question, edition), question.lines, cite(question.lines))
    for number, decision in enumerate(edition.decisions, 1):
        question, answer = decision.question, (decision.chosen or decision.ruling).answer
        details = tuple(f"{label} {text}".strip() for label, text in labelled("notes", "decision", decision))
        yield Entry(str(number), question.text, answer, details, question.lines)
    if marks.reasons:
        yield Paragraph(words("notes", "reasons"))
    for reason, (letter, mark) in marks.reasons.items():
        yield Entry(letter, "", words("notes", "reason", reason, mark))


def _both_sides(question: Question, edition: Edition) -> tuple[str, ...]:
    """The sentences that contradict each other, if that is what the question is about."""
    cited = citations(question.lines) if question.id.startswith(CONFLICT) else ()
    return tuple(
        f"“{sentence.text}” ({cite(sentence.lines)})"
        for sentence in edition.spec.sentences
        for run in citations(sentence.lines)[:1]
        if any(run.page == each.page and each.first <= run.first <= run.last <= each.last for each in cited)
    )


def background(edition: Edition) -> Iterator[Block]:
    """What an editor knows from outside the page."""
    return (Paragraph(words("notes", "background", fact)) for fact in edition.background)


def source(edition: Edition) -> Iterator[Block]:
    """The credit, and the passage beside its line numbers."""
    for label, text in labelled("notes", "credit", edition):
        yield Paragraph(text, label)
    shown = ""
    for sentence in edition.diary.sentences:
        runs = citations(sentence.lines)
        if runs and runs[0].page != shown:
            shown = runs[0].page
            yield Paragraph("", f"{long_date(shown or edition.diary.date or 'The first page')}:")
        numbers = ", ".join(str(run._replace(page="")) for run in runs).replace("-", "–")
        text = f"[{sentence.text}]" if sentence.form == "drawing" else sentence.text
        yield Excerpt(text, sentence.lines, numbers, squared(sentence.table))
