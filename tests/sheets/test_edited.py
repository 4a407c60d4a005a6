"""Sheets of games that an editor has finished in plain words."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from ludiary import load_edition
from ludiary._sheets.compose import compose
from tests.sheets.pages import as_html, everywhere, paragraphs, pdf, section, squeezed, tags
from tests.support import DATA, page_text

PAGE = """Rules for BOX KITE: - For 2 to 4 players. Each player has a kite which he flies along a track of clouds.
On a turn roll & go, but a kite on a thundercloud must miss a turn. Who lands on the rainbow takes 2 chips."""

RULINGS = """\
introduction: A race to the sun.
playing_time: 20 minutes
bring: [One die, "Chips, about forty"]
sentences:
  - {words: roll & go, text: Roll one die and fly that many clouds., section: moves, because: It is terse.}
additions:
  - {section: endings, text: The first kite at the sun wins., because: The entry stops short.}
figures:
  - {image: sky.png, caption: The sky, alt: A spiral of clouds around the sun}
  - {grid: oo./.../.xx, caption: The start, alt: Two kites in each of two corners}
  - {blank: 9 x 12, caption: A sky to fill in}
tables:
  - {caption: Weather, rows: [[Throw, Wind], [1-3, Calm], [4-6, Gale]]}
"""


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    return shutil.copytree(DATA / "finished", tmp_path_factory.mktemp("sheets") / "finished")


@pytest.fixture
def ruled(run):
    """Makes the edition of a page under these rulings."""

    def ruled(rulings, page=PAGE):
        Path("page.txt").write_text(page_text(page))
        run("ingest", "page.txt")
        Path("rules/rulings").mkdir(parents=True, exist_ok=True)
        Path("rules/rulings/box-kite.yaml").write_text(f"game: BOX KITE\ndate: 1965-03-09\n{rulings}")
        Image.new("RGB", (60, 40), "skyblue").save("rules/rulings/sky.png")
        return load_edition("box-kite")

    return ruled


@pytest.fixture
def kite(ruled):
    return ruled(RULINGS)


def test_an_editors_wording_and_invention_have_different_marks_and_sources(kite):
    said = [each.text for each in paragraphs(compose(kite).rules)]
    assert "° Roll one die and fly that many clouds." in said and "† The first kite at the sun wins." in said
    assert not [text for text in said if "roll & go" in text]
    sources = [each.text for each in section(kite, "The rules")]
    assert "The editor's wording of line 4. It is terse." in sources
    assert "Added by the editor. The entry stops short." in sources


def test_all_that_the_editor_gave_is_in_every_format(kite):
    given = [
        *("A race to the sun.", "2–4 players · 20 minutes", "One die. Chips, about forty."),
        *("The sky", "The start", "A sky to fill in", "† Weather", "† marks", "° shows"),
    ]
    for text in everywhere(kite, parts="rules"):
        assert not [words for words in given if squeezed(words) not in text]


def test_figures_are_described_and_tables_headed_in_every_format(kite):
    alts = {"A spiral of clouds around the sun", "Two kites in each of two corners"}
    reader, html, markdown = pdf(kite), as_html(kite), as_html(kite, format="md")
    assert alts <= {figure["/Alt"] for figure in tags(reader, "Figure")}
    assert alts <= set(html.xpath("//@alt | //@aria-label"))
    assert alts <= set(markdown.xpath("//@alt | //em/text()"))
    assert len(tags(reader, "TH")) == 2
    assert html.xpath("//th/text()") == markdown.xpath("//th/text()") == ["Throw", "Wind"]


def test_a_blank_board_is_in_the_kit_with_square_spaces(kite):
    (leaf,) = compose(kite).kit
    assert (leaf.front.width - 1) / 9 == pytest.approx((leaf.front.height - 1) / 12)
    assert leaf.front.height > 200


def test_a_game_that_is_reworded_throughout_says_so_once(finished):
    sheet = compose(load_edition("ferry-boats", finished))
    assert not [each for each in paragraphs(sheet.rules) if "°" in each.text]
    assert sheet.key.text.startswith("†") and "other rules are the diary's, in an editor's words" in sheet.key.text


def test_a_table_follows_the_rule_that_calls_for_it(finished):
    rule, table, *rest = section(load_edition("spice-road", finished), "Play")
    assert "table" in rule.text and table.head == ("Die", "Prices") and rest


def test_a_checked_game_drops_its_warning(kite, run):
    assert "nobody has yet checked" in compose(kite).notice.text
    run("rulings", "box-kite", "--checked")
    checked = load_edition("box-kite")
    assert compose(checked).notice is None
    assert "An editor checked these rules" in section(checked, "Credit")[0].text


@pytest.fixture
def bare(ruled):
    """Makes the edition of a game that leaves most questions open, under one ruling."""
    return lambda question, answer: ruled(
        f"rulings:\n  - question: {question}\n    answer: {answer}\n    because: It suits.\n",
        "Rules for BOX KITE: - On a turn roll & go, but not past a cloud.",
    )


@pytest.mark.parametrize(
    ("question", "answer", "said"),
    [
        ("players", "2", "The game is for 2 players."),
        ("players", "1", "The game is for 1 player."),
        ("players", "Two to four.", "The game is for two to four players."),
        ("players", "2, 3, or 4 players", "The game is for 2, 3, or 4 players."),
        ("players", "2 teams", "The game is for 2 teams."),
        ("players", "3 or more", "The game is for 3 or more players."),
        ("players", "4, in two teams", "How many play? 4, in two teams"),
        ("board", "8 x 8", "The size of the board is 8 x 8."),
        ("deal", "7", "Deal 7 cards."),
        ("ending", "100 points", "How is the game won? 100 points"),
    ],
)
def test_a_short_answer_makes_sense_as_a_rule_and_loses_no_word(bare, question, answer, said):
    assert f"† {said}" in [each.text for each in paragraphs(compose(bare(question, answer)).rules)]


def test_the_open_questions_of_a_checked_game_are_put_to_its_players(bare, run):
    assert "To agree on" not in [each.heading for each in compose(bare("players", "2")).rules]
    run("rulings", "box-kite", "--checked")
    checked = load_edition("box-kite")
    assert checked.ready and section(checked, "Left open")[0].text.startswith("How is the game won?")
    assert section(checked, "To agree on")[0].text.endswith("before you play. How is the game won?")


def test_a_rule_keeps_its_paragraphs_and_its_list_but_not_its_line_ends(ruled):
    edition = ruled("""additions:
  - section: endings
    text: |
      The sun is reached in one
      of two ways:
      - by an exact throw,
        up or down
      2) by a *gust*

      Then the game is over.
""")
    assert [(each.role, each.key, each.text) for each in section(edition, "The end")][-3:] == [
        ("point", "•", "by an exact throw, up or down"),
        ("point", "2)", "by a *gust*"),
        ("lead", "", "Then the game is over."),
    ]
    assert as_html(edition, format="md", parts="rules").xpath("//li/text()") == [
        "by an exact throw, up or down",
        "by a *gust*",
    ]
    for text in everywhere(edition, parts="rules"):
        assert squeezed("in one of two ways:") in text and squeezed("by a *gust* Then the game") in text


@pytest.mark.parametrize("words", ["fly that many", "roll & go"])
def test_a_figure_or_table_follows_the_rule_that_it_names(ruled, words):
    rulings = RULINGS.replace("Weather,", f"Weather, after: {words},").replace("start,", f"start, after: {words},")
    edition = ruled(rulings)
    rule, table, gallery, *_ = section(edition, "Play")
    assert "fly that many" in rule.text and not edition.diagnostics
    assert (table.caption, [figure.caption for figure in gallery.figures]) == ("† Weather", ["The start"])


def test_a_table_that_names_no_rule_gets_a_warning_and_keeps_its_section(ruled):
    edition = ruled(RULINGS.replace("Weather,", "Weather, after: hailstones,"))
    (warning,) = edition.diagnostics
    assert warning.line == 15 and "no rule has the words 'hailstones'" in warning.message
    assert section(edition, "Scoring")[-1].caption == "† Weather"


def test_a_wide_blank_board_is_turned_on_its_leaf(ruled):
    (leaf,) = compose(ruled("figures: [{blank: 20 x 4}]")).kit
    assert leaf.front.height > 200 > leaf.front.width and leaf.front.caption == "20 × 4 spaces."


def test_the_sources_say_what_an_editor_set_aside_and_why(ruled):
    (entry,) = section(ruled("sentences: [{words: rainbow, remark: true, because: struck out}]"), "Other rulings")
    assert entry.text == "The editor took no rule from the sentence with “rainbow” at line 4. Struck out."
