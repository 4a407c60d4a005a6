import json
import subprocess
import sys

import pytest

import ludiary
from tests.support import ROOT
from tests.workspace.helpers import LEAPFROG, RUSH, game


def test_importing_it_loads_nothing_else():
    script = "import sys, ludiary; print(*(name for name in sys.modules if name.startswith(('ludiary', 'lark'))))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["ludiary"]


def test_every_name_is_there_and_documented():
    manual = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    for name in ludiary.__all__:
        assert getattr(ludiary, name).__doc__
        assert f"`{name}" in manual
    assert not hasattr(ludiary, "Workspace")


def test_from_a_page_to_its_moves_and_its_sheet_without_touching_a_file(tmp_path):
    spec = ludiary.extract(ludiary.read_page(RUSH.read_text()))["rush"]
    edition = ludiary.load_edition(spec, tmp_path)
    for line in RUSH.with_name("positions.jsonl").read_text().splitlines()[:5]:
        known = json.loads(line)
        assert ludiary.list_moves(edition, known["position"]) == ludiary.Moves(
            known["position"], known["result"], tuple(known["next"])
        )
    assert ludiary.render(edition).data.startswith(b"%PDF")
    assert not list(tmp_path.iterdir())


def test_pages_are_joined_and_two_of_one_date_kept_apart():
    (spec,) = ludiary.extract(page for path in LEAPFROG for page in ludiary.read_file(path)).values()
    assert len(spec.sources) == 2
    assert list(ludiary.extract(ludiary.read_page(game(name)) for name in ("RUSH", "DASH"))) == ["rush", "dash"]


def test_a_spec_gets_the_rulings_for_its_name_and_date(tmp_path):
    spec = ludiary.extract(ludiary.read_file(ROOT / "corpus"))["alchemy"]
    assert ludiary.load_edition(spec, tmp_path) == ludiary.load_edition("alchemy", tmp_path)
    assert ludiary.load_edition(spec, tmp_path, diary_only=True).status == "described"


def test_bad_input_raises_the_one_error(tmp_path):
    attempts = {
        "no such file": lambda: ludiary.read_file(tmp_path / "missing.txt"),
        "too long": lambda: ludiary.read_page("x" * 10**6),
        "did you mean blitz": lambda: ludiary.load_edition("blits", tmp_path),
        "hidden hands": lambda: ludiary.list_moves(ludiary.load_edition("big funeral", tmp_path)),
    }
    for message, attempt in attempts.items():
        with pytest.raises(ludiary.LudiaryError, match=message):
            attempt()
