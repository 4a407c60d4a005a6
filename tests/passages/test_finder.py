import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ludiary
from benchmarks.coverage import cases
from benchmarks.diary import HEADER
from benchmarks.passages import labelled_pages
from ludiary._passages.finder import find_passages
from ludiary._reading.reader import read_page
from tests.support import DATA, ROOT, page_text

FORMS = [json.loads(line) for line in (DATA / "forms" / "expected.jsonl").read_text(encoding="utf-8").splitlines()]
LABELLED = [page for file in sorted(DATA.glob("passages/pages-*.txt")) for page in labelled_pages(file)]
RULES = "Board is 6 x 6. Each player has 12 pcs. First to reach the last rank wins."


def find(body):
    return find_passages(read_page(page_text(body), "1965-03-09", "1965-03-09.txt"))


def find_in(file):
    return find_passages(read_page(file.read_text(encoding="utf-8"), file.stem, file.name))


def names(findings):
    return [passage.name for passage in findings.passages]


def texts(passage, kind=None):
    return [sentence.text for sentence in passage.sentences if kind in (None, sentence.kind)]


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("Each player in CAUSEWAY has 12 men on his two home rows.", "CAUSEWAY"),
        ("Object of ROOST is to have 4 men on the far row.", "ROOST"),
        ("LAST WORD.", "LAST WORD"),
        ("Each man moves like a rook in CHESS.", None),
    ],
)
def test_a_name_inside_the_first_rule_names_the_game_unless_it_is_a_comparison(opening, name):
    assert names(find(f"{opening} {RULES}")) == [name]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form["file"])
def test_each_form_describes_the_expected_games(form):
    assert names(find_in(DATA / "forms" / form["file"])) == form["described"]


@pytest.mark.parametrize("real", [False, True], ids=["retold", "real"])
def test_the_two_pages_keep_their_neighbours_out(real, request):
    folder = request.getfixturevalue("samples") / "pages" if real else ROOT / "corpus"
    december, may = find_in(folder / "1964-12-18.txt"), find_in(folder / "1970-05-08.txt")
    assert names(december) + names(may) == ["BLITZ", "BIG FUNERAL", "ALCHEMY", "PARIS"]
    assert {"ULTIMA", "FOCUS", "PROFIT"} <= {mention.name for mention in december.mentions + may.mentions}
    blitz, funeral, alchemy, paris = december.passages + may.passages
    assert [sentence.kind for sentence in blitz.sentences] == [
        "remark",
        *["unread"] * (len(blitz.sentences) - 2),
        "remark",
    ]
    assert len(texts(funeral, "unread")) == 5
    kinds = [[reference.kind for reference in passage.references] for passage in (blitz, funeral, alchemy, paris)]
    assert kinds == [[], ["continued-on"], ["see", "see"], ["continued-on"]]


def test_few_labelled_pages_lose_a_rule_or_a_game_or_have_any_fault():
    faults = [{kind for kind, _ in page.faults()} for page in LABELLED]
    grave = [kinds for kinds in faults if kinds & {"rule lost", "rule misplaced", "wrong games"}]
    assert len(grave) <= 0.02 * len(LABELLED)
    assert faults.count(set()) >= 0.85 * len(LABELLED)


def test_each_page_that_tests_the_grammar_gives_its_one_game():
    tuned = [case for case in cases() if case.batch <= "batch-12"]
    found = [names(find_passages(read_page(HEADER + case.body, "page", "page.txt"))) for case in tuned]
    assert found == [[case.name] for case in tuned]


@pytest.mark.parametrize("width", [25, 100_000])
def test_wrapping_seldom_changes_a_game_or_its_rules(width):
    """Line ends are evidence of where an entry starts, so a page in doubt may be read otherwise without them."""

    def found(page, width):
        return [(passage.name, texts(passage, "unread")) for passage in find_passages(page.read(width)).passages]

    assert sum(found(page, width) != found(page, 62) for page in LABELLED) <= 0.01 * len(LABELLED)


@pytest.mark.parametrize("file", ["ludii.jsonl", "cassell.jsonl"])
def test_published_rules_are_found_whole(samples, file):
    for game in map(json.loads, (samples / "prose" / file).read_text(encoding="utf-8").splitlines()):
        page = read_page(page_text(f"Rules for {game['name']}: -\n{textwrap.fill(game['text'])}"), "page", "page.txt")
        (passage,) = find_passages(page).passages
        assert passage.name == game["name"]
        assert " ".join(texts(passage)).split() == " ".join(sentence.text for sentence in page.sentences).split()
        if file == "ludii.jsonl":
            assert [text for text in texts(passage, "remark") if not text.endswith((": -", "as follows:"))] == []


@pytest.mark.parametrize(
    ("heading", "maker"),
    [
        ("DASH (Tall Pine Toys):-", "Tall Pine Toys"),
        ("DASH (Brightline, $4) -", "Brightline"),
        ("DASH by Brightline.", "Brightline"),
        ("DASH (Imported):-", None),
        ("DASH (a new one):-", None),
    ],
)
def test_a_heading_gives_the_maker(heading, maker):
    (passage,) = find(f"{heading} {RULES}").passages
    assert (passage.name, passage.maker) == ("DASH", maker)


@pytest.mark.parametrize(
    ("text", "origin", "kind", "parent"),
    [
        (f"Thought of DASH, a variation of HALMA. {RULES}", "own", "grid", "HALMA"),
        ("Bob showed me his new game, DASH. Deal 7 cards each. High card takes the trick.", "friend", "cards", None),
        ("At Macy's saw DASH (Corliss):- 100 letter tiles. Players spell words with them.", "published", "word", None),
    ],
)
def test_a_passage_gives_the_games_origin_kind_and_parent(text, origin, kind, parent):
    (passage,) = find(text).passages
    assert (passage.name, passage.origin, passage.kind, passage.parent) == ("DASH", origin, kind, parent)


def test_a_game_after_anothers_rules_takes_its_origin_from_the_scene():
    shown = f"Otto showed me his new game, DASH. {RULES} Next he brought out SPURT. Deal 7 cards each. High card wins."
    assert [passage.origin for passage in find(shown).passages if passage.origin != "friend"] in ([], [None])


def test_a_magazine_that_a_game_is_meant_for_does_not_name_it():
    assert names(find(f"For PUZZLER magazine. {RULES}")) == [None]


def test_a_list_between_two_rules_is_kept():
    listed = 'Such as "Fish Market", "Old Mill", etc.'
    (passage,) = find(f"Worked out DASH. Each space has the name of a place. {listed} {RULES}").passages
    assert listed in texts(passage, "unread")


@pytest.mark.parametrize(("seam", "basis"), [(0.2, "stated"), (-1, "inferred")])
def test_no_board_is_stated_of_a_passage_that_may_be_two_games(seam, basis, monkeypatch):
    monkeypatch.setattr("ludiary._passages.drafting._SEAM", seam)
    (spec,) = ludiary.extract(read_page(page_text(f"Worked out DASH. {RULES}"), "page", "page.txt")).values()
    assert [rule.basis for rule in spec.rules if rule.kind == "board"] == [basis]
    assert ("two-games" in [question.id for question in spec.questions]) == (basis == "inferred")


def test_a_game_that_is_plainly_told_is_surer_than_a_doubtful_one():
    plain, doubtful = (find(f"{opening} {RULES}").passages[0] for opening in ("DASH:-", "Bob liked DASH, or SPURT."))
    assert plain.confidence > doubtful.confidence


def test_the_names_of_pieces_start_no_passage():
    found = find(
        "Rules for COURT: - Board is 7 x 7. KING: - Moves one space. SPY - Moves as a knight. Take both to win."
    )
    assert (names(found), found.mentions) == (["COURT"], ())
    assert len(texts(found.passages[0], "unread")) == 4


def test_a_game_that_the_page_comes_back_to_is_one_passage():
    found = find(f"Worked out DASH. {RULES} Played FOCUS and lost. Decided that in DASH a pc. may not move back.")
    assert names(found) == ["DASH"]
    assert texts(found.passages[0])[-1] == "Decided that in DASH a pc. may not move back."


def test_rules_after_a_lead_in_or_beside_a_verdict_are_cut_free():
    (passage,) = find(f"Worked out DASH. {RULES} I made one change: no jumping. (Not bad. Kings fly.)").passages
    assert texts(passage, "unread")[-2:] == ["no jumping.", "(Kings fly.)"]
    assert texts(passage, "remark")[1:] == ["I made one change:", "(Not bad.)"]


@pytest.mark.parametrize("listed", ["Firm | Rails | Ships\nLow | 100 | 200\nHigh | 1000 | 2000", "Ask the agent."])
def test_a_passage_does_not_stop_at_a_colon(listed):
    ending = "The player with the most money wins."
    (passage,) = find(f"Worked out DASH. Deal 7 cards each. Shares score as follows:\n{listed}\n{ending}").passages
    assert [text.split()[0] for text in texts(passage)[-2:]] == [listed.split()[0], "The"]


def test_a_change_is_found_though_the_entry_opens_with_a_verdict():
    changes = ["I suggested that a player may not capture a pc. on the last row of the board.", "Each has 9 pcs."]
    (passage,) = find(" ".join(["Played DASH and they liked it.", *changes])).passages
    assert (passage.name, texts(passage, "unread")) == ("DASH", changes)


def test_a_variant_with_no_name_stays_with_its_game():
    variant = "Another possibility would be a big game on a 10 x 10 board with 30 pcs."
    (passage,) = find(f"Worked out DASH. {RULES}\n\n{variant}").passages
    assert (passage.name, texts(passage)[-1]) == ("DASH", variant)


def test_what_is_proposed_is_kept_where_a_game_is_only_tried_and_not_where_it_is_laid_down():
    proposal = "Otto suggested 5 instead, which we liked."
    (tried,) = find(f"Played DASH with Otto. He now allows a pc. to move backward. {proposal}").passages
    (laid_down,) = find(f"Worked out DASH. {RULES} {proposal} A pc. moves one space.").passages
    assert (proposal in texts(tried, "unread"), proposal in texts(laid_down, "unread")) == (True, False)


@pytest.mark.parametrize(
    ("words", "is_rule"),
    [("Each player gets", False), ("One plaer", False), ("Each side", False), ("No jumping allowed", True)],
)
def test_a_false_start_is_no_rule(words, is_rule):
    (passage,) = find(f"Worked out DASH. Deal 7 cards each. {words} Each side draws a card. High card wins.").passages
    assert any(text.startswith(words) and "draws" not in text for text in texts(passage, "unread")) == is_rule


@pytest.mark.parametrize(
    ("told", "found"),
    [
        ("Saw DASH (Corliss). A big game of the Civil War with cavalry and cannon.", []),
        ("The list has DASH by A. Pell. 210 pp., 40 plates in color. 9 x 12. Now $3.", []),
        ("Saw DASH (Corliss). There is a board with 40 holes. Each player has 6 pegs of his color.", ["DASH"]),
        ("Worked on DASH. Decided to eliminate the two wild cards.", ["DASH"]),
    ],
)
def test_a_game_is_described_by_its_parts_or_a_change_but_not_by_its_theme(told, found):
    assert names(find(told)) == found


def test_a_drawing_after_a_continuation_mark_goes_with_what_follows():
    first, second = find(f"Worked out DASH. {RULES}\n(cont. from 3/2)\n[diagram of a board]\n{RULES}").passages
    assert ["drawing" in [sentence.form for sentence in one.sentences] for one in (first, second)] == [False, True]


def test_a_mention_points_at_its_words():
    page = read_page(page_text("Read THE PUZZLE WEEKLY. It was NOT good.\nCalled PARKER about\nMOON MAIL."), "page", "")
    (mention,) = find_passages(page).mentions
    assert (mention.name, mention.line, page.text[mention.start : mention.end]) == ("MOON MAIL", 5, "MOON MAIL")


PIECES = [text for page in LABELLED[:12] for _, line in page.lines for text in (line, *line.split()[:2])]
MARKS = ["(", ")", ":-", ":", " - ", "\n\n", '"', "[?]", "(cont. on 3/4)", "(cont. from 3/5)", "(see 3/6)", "DASH", "?"]


@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(MARKS) | st.text(max_size=4), max_size=25))
def test_any_page_gives_passages_of_its_own_words(pieces):
    page = read_page(page_text(" ".join(pieces)), "page", "page.txt")
    found = find_passages(page)
    letters = "".join(filter(str.isalnum, "".join(sentence.text for sentence in page.sentences)))
    for passage in found.parts:
        assert passage.sentences
        assert all("".join(filter(str.isalnum, text)) in letters for text in texts(passage))
    assert all(0 <= mention.start < mention.end for mention in found.mentions)


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Had an idea for improving DOVECOTE by requiring a player to move a bird out before bringing one in.", 1),
        ("Claude has made some changes in DOVECOTE but didn't have the time to tell me what they were.", 0),
        ("Cut the cards for DOVECOTE and added the numbers with a pen, then covered the board with contact.", 0),
    ],
)
def test_a_change_in_one_sentence_describes_the_game(told, expected):
    body = f"Called Martin about the article. He will be away next week.\n{told}\nBought stamps."
    assert names(find(body)) == ["DOVECOTE"] * expected


def test_a_piece_that_is_equated_with_another_games_starts_no_entry():
    body = (
        "PADDOCK, 6 x 6. 2 horses ea., in own two corners; 4\ngrooms between them on home row. Horse = CHESS knight. "
        "Groom\n= 1 sq. any direction. All take by landing on enemy. Lose\nboth horses & you lose the game."
    )
    assert names(find(body)) == ["PADDOCK"]


@pytest.mark.parametrize(
    ("said", "is_doubt"),
    [
        ("These rules are incomplete.", True),
        ("There is more to it.", True),
        ("There is more to it, which he will send.", True),
        ("There is more to it than this.", True),
        ("Seems to be more to it than I thought.", False),
        ("The scoring is still to be worked out.", True),
        ("Each sets down a pc., never to be moved.", False),
        ("The pcs. come from two incomplete chess sets.", False),
    ],
)
def test_only_a_doubt_about_the_rules_is_one(said, is_doubt):
    (passage,) = find(f"Rules for DASH:- Board is 6 x 6. Each player has 12 pcs. {said} Last to move wins.").passages
    assert bool(passage.doubts) == is_doubt
