RULES = "Rules for TIDEPOOL: - Played on a 6 x 6 board. Each player has 8 pcs.\nA pc. moves one space in any direction."
FIRST = [
    ("1964-12-17", ["big-funeral"]),
    ("1970-05-17", ["alchemy"]),
    ("1970-05-27", ["alchemy"]),
    ("1970-04-30", ["paris"]),
]


def check_order(pages):
    assert [(page["date"], page["games"]) for page in pages[:4]] == FIRST
    assert all(page["settles"] for page in pages[:4])
    assert {page["date"] for page in pages[4:]} == {"1970-04-29", "1970-05-01", "1970-05-07"}
    assert not any(page["settles"] for page in pages[4:])


def test_the_retellings_want_their_rule_pages_first(records):
    pages = records("wanted")
    check_order(pages)
    assert any(question["question"] == "rows" and question["ruled"] for question in pages[1]["settles"])


def test_the_real_pages_want_the_same(records, run, samples):
    run("ingest", *(samples / "pages").glob("*.txt"))
    check_order(records("wanted"))


def test_a_missing_continuation_comes_before_a_reference_and_that_before_an_errand(add, records):
    add("Called the printer (see 1/2).", "1965-03-01")
    add(RULES.replace("TIDEPOOL", "SANDBAR").replace("board.", "board (see 2/2)."), "1965-03-05")
    add(RULES + "\n(cont. on 3/20)")
    assert [page["date"] for page in records("wanted")] == ["1965-03-20", "1965-02-02", "1965-01-02"]


def test_a_page_that_has_come_in_is_no_longer_wanted(add, run):
    add("Called the printer (see 3/2).")
    assert run("wanted").stdout == "2 March 1965, referred to at 1965-03-09:3\n"
    add("The printer called.", "1965-03-02")
    assert run("wanted").stdout == ""
