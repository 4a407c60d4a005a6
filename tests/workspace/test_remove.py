from pathlib import Path

import pytest

from tests.workspace.helpers import LEAPFROG, RUSH, SCAN, files, game, ids, names, write_page


@pytest.mark.parametrize("page", ["1965-03-09", "corpus/1965-03-09.txt", RUSH, "1965_Practice_068_March 09.jpg"])
def test_a_page_goes_with_what_was_built_from_it_and_comes_back_with_it(run, page):
    run("build", RUSH)
    Path("corpus/1965-03-09.jpg").write_bytes(SCAN)
    before = files()
    run("remove", page)
    assert files() == {f"attic/removed/1/{file}": data for file, data in before.items()}
    run("remove", "--undo")
    assert files() == before


def test_undo_takes_the_last_removal_or_the_one_named(run):
    run("ingest", RUSH, *LEAPFROG)
    run("remove", "1965-03-09", "1973-05-10", "1973-05-12")
    run("remove", "--undo", "1965-03-09")
    run("remove", "--undo")
    assert names("corpus") == ["1965-03-09.txt", "1973-05-12.txt"]
    assert "1973-05-10" in run("remove", "--undo", "1999-01-01", status=1).stderr


def test_undo_never_overwrites_a_page_that_has_come_since(run):
    first, second = (write_page(f"{n}.txt", game(size=n), title=f"scan {n}") for n in (6, 7))
    run("ingest", first)
    run("remove", "1965-03-09")
    run("ingest", second)
    run("remove", "--undo")
    assert sorted(files().values()) == sorted([first.read_bytes(), second.read_bytes()])


def test_undo_leaves_the_page_in_the_attic_if_its_correction_has_come_since(run):
    run("ingest", write_page("a.txt", game(size=6), title="scan"))
    run("remove", "scan")
    run("ingest", write_page("b.txt", game(size=7), title="scan"))
    before = files()
    assert "ingest --replace attic" in run("remove", "--undo", status=1).stderr
    assert files() == before


def test_a_date_with_two_pages_and_a_mistyped_page_remove_nothing(run):
    run("ingest", RUSH, write_page("other.txt", "Rain.", title="scan 2"))
    assert "1965-03-09-scan-2.txt" in run("remove", "1965-03-09", status=1).stderr
    assert "did you mean 1965-03-09" in run("remove", "1965-03-90", status=1).stderr
    run("remove", "../other.txt", status=1)
    run("remove", "1965-03-09.txt")
    assert names("corpus") == ["1965-03-09-scan-2.txt"]


def test_the_bundled_pages_cannot_be_removed(run):
    assert "no pages of its own" in run("remove", "1964-12-18", status=1).stderr
    assert "blitz" in ids(run)


def test_a_spec_edited_by_hand_stays_when_its_page_goes(run):
    run("ingest", RUSH)
    run("extract")
    Path("rules/rush.yaml").write_text("my own words")
    run("remove", "1965-03-09")
    assert Path("rules/rush.yaml").read_text() == "my own words"
