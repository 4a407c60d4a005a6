"""Day headers, their cross-checks, and references."""

import pytest

from ludiary._reading.reader import read_page
from tests.support import page_text

COUNT = "68th day - 297 days to come"


def titled(title, text):
    return f"-\nTitle\n-\n{title}\n-\ntranscription\n-\nEnglish\n{text}"


@pytest.mark.parametrize(
    "header",
    [
        f"Tuesday 9 March 1965\n{COUNT}",
        f"TUESDAY\n9\nMARCH\n1965\n{COUNT}",
        f"9 TUESDAY – MARCH 1965\nSHROVE TUESDAY - {COUNT.upper()}",
        f"3/11\n3\nMARCH 1965 - TUESDAY 9\n{COUNT}",
        f"TUESDAY 9 MARCH\nThe Treaty, Signed 4 July 1961 1965 {COUNT}",
        f"TUESDAY 9 MARCH\n{COUNT} 1965",
        f"Tuesday 9 March 1965\n{COUNT}\nFounder's Day",
        f"== Tuesday 9 March 1965 ==\n''{COUNT}''",
        f"<center><u>TUESDAY</u> '''9''' MARCH</center><br>1965 {COUNT}<br>",
        f"{COUNT}\nTuesday, March 9, 1965",
        f"[Tuesday 9 March 1965\n{COUNT}]",
        f"Tuesday 9 March 1965 ({COUNT})",
        f"Tuesday 9 Mrach 1965\n{COUNT}",
        f"Checked on Monday 4 May 2020.\n\nTuesday 9 March 1965\n{COUNT}",
        "Tuesday 9 March 1965\n68th day - 297 days to cone",
        "Tuesday 9 March 1965\n68th day - 297 days",
        "Tues., Mar. 9th, 1965\n68th Day, 297 Days Left",
        "March 1965\n9 Tuesday\nDay 68 - 297 left",
        "Tuesday March 9 1965\n68/297",
        "Tuesday, the 9th of March, 1965",
        "9 March 1965",
        "Tuesday 3/9/65",
        "1965-03-09",
        "Date: 1965-03-09",
        "Title: 1965_Practice_068_March 09.jpg\nCreator: Invented",
        "1965_Practice_068_March 09.jpg",
        "Date\n1965\nTUESDAY 9 MARCH",
    ],
)
def test_a_header_gives_the_date_and_stays_out_of_the_text(header):
    page = read_page(f"{header}\n2 games today.\n", "page", "page.txt")
    assert (str(page.date), page.text, page.diagnostics) == ("1965-03-09", "2 games today.", ())


@pytest.mark.parametrize(
    ("source", "day", "faults"),
    [
        (
            titled("1965_Practice_068_March 09.jpg", f"Tuesday 9 March 1964\n{COUNT}"),
            "1965-03-09",
            ["says 9 March 1964"],
        ),
        (titled("1965_Practice_068_March 09.jpg", f"Tuesday 8 March\n{COUNT}"), "1965-03-09", ["says 8 March"]),
        (titled("1965_Practice_068_March 10.jpg", f"Tuesday 9 March\n{COUNT}"), "1965-03-09", ["title says 10 March"]),
        (f"Friday 9 March 1965\n{COUNT}", "1965-03-09", ["says Friday"]),
        ("Tuesday 9 March 1965\n86th day - 279 days to come", "1965-03-09", ["is day 86", "279 days"]),
        ("Friday 31 December 1965\n365th day - last day of the year", "1965-12-31", []),
        ("Thursday 30 December 1965\n364th day - 1 day to come", "1965-12-30", []),
        (f"TUESDAY 9 MARCH\nThe Founder, Born 1809 {COUNT}", "None", ["nothing gives the year"]),
        (f"TUESDAY 9 MARCH\nThe Mayor Died 1954 - {COUNT}", "None", ["nothing gives the year"]),
        ("Tuesday 30 February 1965", "None", ["not in the calendar"]),
        ("Met him on Tuesday 9 March 1965 at noon.", "None", ["no day header"]),
    ],
)
def test_the_evidence_for_a_date_is_weighed_and_disagreement_reported(source, day, faults):
    page = read_page(source, "page", "page.txt")
    assert str(page.date) == day
    assert len(page.diagnostics) == len(faults)
    assert all(fault in warning.message for fault, warning in zip(faults, page.diagnostics, strict=True))


def test_only_an_undated_page_takes_its_date_from_its_id():
    assert str(read_page("No header (see 1/5).", "1971-02-03-notes", "").references[0].date) == "1971-01-05"
    assert str(read_page(page_text("Rain."), "1971-02-03", "").date) == "1965-03-09"


@pytest.mark.parametrize(
    ("today", "body", "references"),
    [
        ("1965-12-30", "Go. (cont. on 1/2)", ["continued-on 1966-01-02"]),
        ("1966-01-02", "(cont. from 12/30) Go.", ["continued-from 1965-12-30"]),
        ("1965-12-18", "Go. (Cont'd. 6/4)", ["continued-on 1965-06-04"]),
        ("1965-03-09", "Go. [continued on p. 3/7]", ["continued-on 1965-03-07"]),
        ("1965-03-09", "Go.\nCONT. ON 3/7", ["continued-on 1965-03-07"]),
        ("1965-03-09", "Go. (cont.<br>\non [https://example.org/7 3/7])", ["continued-on 1965-03-07"]),
        ("1965-03-09", "Go. (cont. on next page)", ["continued-on 1965-03-10"]),
        ("1965-03-09", "(Continued from March 12) Go.", ["continued-from 1965-03-12"]),
        ("1965-03-09", "(RUSH cont. from 3/12) Go.", ["continued-from 1965-03-12"]),
        ("1965-03-09", "Go (see 5/17, 18).", ["see 1965-05-17", "see 1965-05-18"]),
        ("1965-03-09", "Go (see 4/1/1963 and 2 May 1964).", ["see 1963-04-01", "see 1964-05-02"]),
        ("1965-03-09", "Go (see 7/10 SPLIT - 2/3).", ["see 1965-02-03"]),
        ("1965-03-09", "Go (same as before - see 1/4).", ["see 1965-01-04"]),
        ("1965-03-09", "His letter (2/17) came.", ["see 1965-02-17"]),
        ("1965-03-09", "Go.\n3/11\nStop.", ["margin 1965-03-11"]),
        ("1965-03-09", "Go. [in margin: 3/11]", ["margin 1965-03-11"]),
        ("1965-03-09", 'You see 1/2 of the board, a half (1/2), 3/4" or 2\n1/2\nhours, split 50/50.', []),
        ("1965-03-09", "1/2 the deck is dealt. Play continues 1/2 way.", []),
        ("1965-03-09", "Go <s>(see 3/1)</s> [crossed out: see 3/2].", []),
    ],
)
def test_references(today, body, references):
    page = read_page(page_text(body, today), "page", "page.txt")
    assert [f"{reference.kind} {reference.date}" for reference in page.references] == references


def test_a_reference_to_no_date_is_reported():
    page = read_page(page_text("Go.\nStop (see 2/30)."), "page", "page.txt")
    assert [(warning.line, warning.message) for warning in page.diagnostics] == [(4, "2/30 is not a date")]
