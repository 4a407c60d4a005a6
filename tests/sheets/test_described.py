"""Sheets of games that were not read into rules, whatever their text holds."""

import re

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ludiary._sheets.compose import compose
from ludiary._sheets.render import html_fragment, render
from ludiary._spec.equipment import Board, Goal
from ludiary._spec.grid import RankSetup
from ludiary._spec.spec import Question, Sentence, Source

HOSTILE = [
    '#read("style.typ") $x^2$ <b>bold</b> {{ 7 * 7 }} {% raw %} \\u{41} \\',
    '"), panic("x"), (" // /* ` ``` @label <script>alert(1)</script> &amp; ~',
    "1. *one* _two_ [link](x) ![image](x) | a | b | ~~c~~",
    "- item",
    "# heading",
]


def part(edition, heading):
    return next(part for part in compose(edition).parts if part.heading == heading).blocks


def as_html(edition, format):
    text = render([edition], format).data.decode()
    return lxml.html.fromstring(text if format == "html" else MarkdownIt("gfm-like", {"linkify": False}).render(text))


@pytest.mark.parametrize("text", HOSTILE)
def test_diary_text_stays_text_in_every_format(described, printed, text):
    table = Sentence(text="A table.", lines="9", kind="unread", form="table", table=((text, "2"), ("3",)))
    edition = described(text, table, name=text, sources=(Source(page="x", title=text),))
    assert "".join(printed(edition)).replace(" ", "").count(text.replace(" ", "")) >= 6
    for format in ("html", "md"):
        document = as_html(edition, format)
        assert document.text_content().count(text) >= 6
        assert document.xpath("//td")[0].text_content() == text
        assert not document.xpath("//script | //img | //a | //s | //code | //li")


@settings(max_examples=25)
@given(st.text(min_size=1))
def test_any_text_gives_a_sheet_with_no_raw_control_character(described, text):
    edition = described(text, name=text)
    assert render([edition]).data.startswith(b"%PDF")
    for format in ("html", "md"):
        assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", render([edition], format).data.decode())


def test_a_character_that_the_fonts_lack_is_reported_and_printed_as_its_code(described, printed):
    edition = described("Move the 将 to the café → Ω.")
    (warning,) = render([edition]).diagnostics
    assert warning.severity == "warning"
    assert "U+5C06" in warning.message and "widget" in warning.message and "U+2192" not in warning.message
    assert "Movethe[U+5C06]tothecafé→Ω." in printed(edition)[0].replace(" ", "")
    assert "将" in render([edition], "html").data.decode()


def test_an_endless_word_stays_on_the_page(described, printed):
    assert len(printed(described("w" * 9000))) > 2


def test_an_unread_sentence_is_quoted_in_its_section_and_spelled_out(described):
    edition = described(Sentence(text="Take 2 pcs. from the heap[?].", lines="4-5", kind="unread", section="captures"))
    (quote,) = part(edition, "Capturing")
    assert (quote.text, quote.tag, quote.cite) == ("Take 2 pieces from the heap[?].", "diary's words", "lines 4–5")
    assert part(edition, "Source and credit")[-1].text == "Take 2 pcs. from the heap[?]."


def test_a_table_is_printed_in_columns_after_the_sentence_that_announces_it(described, printed):
    rows = (("4 cards", "2 points"), ("5 cards", "9 points"))
    edition = described(
        Sentence(text="Score as follows:", lines="3", kind="unread", section="scoring"),
        Sentence(text="A table.", lines="4-5", kind="unread", section="equipment", form="table", table=rows),
        Sentence(text="Stop at 50.", lines="6", kind="unread", section="endings"),
    )
    assert [block.lines for block in part(edition, "The end")] == ["3", "4-5", "6"]
    assert printed(edition)[0].count("4 cards 2 points 5 cards 9 points") == 2


def test_the_goal_is_quoted_once_and_without_the_heading(described):
    text = "WIDGET (Brightline):- Most money wins."
    sentence = Sentence(text=text, lines="3", kind="unread", section="endings")
    edition = described(sentence, rules=[Goal(words=text, basis="stated", lines="3")])
    assert [block.text for block in part(edition, "The goal")] == ["Most money wins."]
    assert "The end" not in [part.heading for part in compose(edition).parts]


def test_a_sentence_of_no_section_and_a_drawing_are_kept(described):
    edition = described(Sentence(text="a ring of six holes", lines="4", kind="unread", form="drawing"))
    (drawing,) = part(edition, "Also in the diary")
    assert "drawing" in drawing.label and drawing.text == "a ring of six holes"


def test_a_retelling_is_never_quoted_as_the_diary(described, printed):
    text = printed(described("Shake the box.", sources=(Source(page="x", retelling=True),)))[0]
    assert "retelling's words" in text and "diary's words" not in text


def test_both_sides_of_a_contradiction_are_shown_and_neither_is_drawn(described):
    edition = described(
        Sentence(text="Use a 6 x 6 board.", lines="3", kind="rule"),
        Sentence(text="Use a 7 x 7 board.", lines="5", kind="rule"),
        rules=[
            Board(files=6, ranks=6, basis="stated", lines="3"),
            Board(files=7, ranks=7, basis="stated", lines="5"),
            RankSetup(ranks=(1,), basis="stated"),
        ],
        questions=(Question(id="conflict-board", text="Which holds?", lines="3, 5"),),
    )
    assert [rule.text[14] for rule in part(edition, "Players and what you need")] == ["6", "7"]
    (question,) = part(edition, "What the diary leaves open")
    assert question.details == ("“Use a 6 x 6 board.” (line 3)", "“Use a 7 x 7 board.” (line 5)")
    sheet = compose(edition)
    assert sheet.diagram is None and "×" not in sheet.summary


def test_nothing_is_claimed_for_a_page_that_is_not_sacksons(described, printed):
    assert not re.search("Sackson|Strong", printed(described("Shake the box."))[0])
    theirs = Source(page="x", rights="The Strong, Rochester, New York.")
    assert "Sid Sackson" in printed(described("Shake the box.", sources=(theirs,)))[0]


def test_the_fragment_ties_each_rule_to_its_lines(described):
    edition = described("Shake the box.", rules=[Board(files=6, ranks=6, basis="stated", lines="7-8")])
    article = lxml.html.fromstring(html_fragment(edition))
    assert article.tag == "article"
    assert [rule.get("data-lines") for rule in article.find_class("rule")] == ["7-8", "3"]
