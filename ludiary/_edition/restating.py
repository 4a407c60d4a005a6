"""Rulings on single sentences: read other words in their place, or set them aside as remarks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ludiary._base.diagnostics import Diagnostic
from ludiary._spec.rulings import SentenceRuling
from ludiary._spec.spec import Spec


def restate(spec: Spec, rulings: Sequence[SentenceRuling], file: str) -> tuple[Spec, list[Diagnostic]]:
    """The spec read again under these rulings, and what is wrong with them."""
    sentences = list(spec.sentences)
    problems = []
    for ruling in rulings:
        words = _words(ruling.words)
        found = [index for index, sentence in enumerate(sentences) if words in _words(sentence.text)]
        if len(found) != 1:
            message = f"{len(found) or 'no'} sentences of the passage have the words {ruling.words!r}"
            hint = "copy enough of one sentence from `ludiary explain` to tell it from the others"
            problems.append(Diagnostic("error", message, file, hint=hint))
        elif ruling.remark == bool(ruling.restate):
            message = f"the ruling on {ruling.words!r} needs either `restate:` or `remark: true`"
            problems.append(Diagnostic("error", message, file))
        elif ruling.remark:
            sentences[found[0]] = replace(sentences[found[0]], kind="remark", why=ruling.because)
        else:
            sentences[found[0]] = replace(sentences[found[0]], kind="unread", restated=ruling.restate)
    if tuple(sentences) == spec.sentences:
        return spec, problems

    from ludiary._extraction.extractor import read_sentences

    spec = read_sentences(spec, sentences)
    for sentence in spec.unread:
        if sentence.restated:
            reason = sentence.why or f"reading stopped at {sentence.stopped_at!r}"
            message = f"the restatement {sentence.restated!r} cannot be read either: {reason}"
            problems.append(Diagnostic("warning", message, file, hint="use plainer words, one rule to a sentence"))
    return spec, problems


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[^\W_]+", text.casefold())))
