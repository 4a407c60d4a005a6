"""A kill, a full disk or a second run at any moment leaves every file whole, and running again finishes the job."""

import errno
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from benchmarks.diary import write_diary
from ludiary._commands import progress
from ludiary._workspace.workspace import Workspace
from tests.workspace.helpers import RUSH, SCAN, files, game, names, write_page

LUDIARY = [sys.executable, "-m", "ludiary"]


class Stop(BaseException):
    """Ends a run where it stands: nothing in ludiary catches it."""


@pytest.fixture
def before(run):
    """A workspace, and a batch that adds a page, moves one aside, and corrects one to another date."""
    write_page("old/a.txt", game("RUSH"), title="scan 5")
    write_page("old/b.txt", game("DASH"), "1966-01-05", title="scan 7")
    write_page("new/c.txt", game("BOLT"), title="scan 4")
    write_page("new/d.txt", game("DASH", 7), "1966-01-06", title="scan 7")
    for name in ("old/a", "old/b", "new/c"):
        Path(f"{name}.jpg").write_bytes(SCAN + name.encode())
    run("-C", "before", "ingest", "old")
    run("-C", "before", "extract")
    return files("before")


def stopping_at(step, problem, monkeypatch):
    """Make the step-th change to a folder fail. Every change is a rename or a deletion."""
    steps = count()

    def guarded(real):
        def change(*given, **options):
            tidying = len(given) == 1 and str(given[0]).endswith(".unfinished")
            if not tidying and next(steps) == step:
                raise problem
            return real(*given, **options)

        return change

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))
    monkeypatch.setattr(shutil, "move", guarded(shutil.move))


@pytest.mark.parametrize(
    "commands",
    [
        [["ingest", "--replace", "new"], ["extract"]],
        [["remove", "scan 5"]],
    ],
    ids=["ingest", "remove"],
)
def test_a_run_stopped_at_each_of_its_steps_loses_nothing_and_can_be_finished(run, before, commands):
    shutil.copytree("before", "whole")
    for command in commands:
        run("-C", "whole", *command)
    whole = files("whole")
    for step in count():
        shutil.copytree("before", folder := f"stopped-{step}")
        left = list(commands)
        with pytest.MonkeyPatch.context() as patch:
            stopping_at(step, Stop, patch)
            try:
                while left:
                    run("-C", folder, *left[0])
                    left.pop(0)
                break
            except Stop:
                pass
        now = files(folder)
        assert set(now.values()) <= {*before.values(), *whole.values()}
        assert {data for file, data in before.items() if file.startswith("corpus")} <= set(now.values())
        for command in left if now != whole else ():
            run("-C", folder, *command)
        assert files(folder) == whole
    assert step > 3


def test_a_full_disk_is_explained_and_costs_nothing(run, before, monkeypatch):
    with monkeypatch.context() as patch:
        stopping_at(3, OSError(errno.ENOSPC, "No space left on device"), patch)
        assert "make room on the disk" in run("-C", "before", "build", "--replace", "new", status=1).stderr
    assert not list(Path("before").rglob("*.unfinished"))
    run("-C", "before", "build", "--replace", "new")
    assert names("before/sheets") == ["bolt.pdf", "dash.pdf", "rush.pdf"]


def test_a_write_that_the_system_cuts_short_leaves_no_part_of_a_file(run):
    resource = pytest.importorskip("resource")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    result = subprocess.run([*LUDIARY, "build", RUSH], preexec_fn=limit, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr, "make room" in result.stderr) == (1, False, True)
    left = files()
    run("build", RUSH)
    assert left.items() < files().items()


def test_a_killed_process_leaves_whole_files_and_no_lock(run):
    write_diary(Path("diary"), 50)
    with subprocess.Popen([*LUDIARY, "-C", "killed", "ingest", "diary"], stdout=subprocess.DEVNULL) as process:
        while len(names("killed/corpus")) < 5 and process.poll() is None:
            time.sleep(0.002)
        process.kill()
    assert process.returncode != 0
    assert set(files("killed").values()) <= {path.read_bytes() for path in Path("diary").iterdir()}
    for folder in ("killed", "whole"):
        run("-C", folder, "ingest", "diary")
        run("-C", folder, "extract")
    assert files("killed") == files("whole")


def test_runs_at_once_end_as_if_they_had_taken_turns(run):
    for batch in "ab":
        for number in range(12):
            write_page(f"{batch}/{number}.txt", f"Entry {batch} {number}.", title=f"scan {number}{batch}")
        write_page(f"{batch}/game.txt", game(size=6 + "ab".index(batch)), "1966-01-05", title=batch)
    runs = [subprocess.Popen([*LUDIARY, "-C", "both", "build", batch], stdout=subprocess.DEVNULL) for batch in "ab"]
    assert [process.wait() for process in runs] == [0, 0]
    run("-C", "turns", "build", "a", "b")
    assert files("both") == files("turns")


def test_a_run_says_that_it_waits_for_another(run):
    with Workspace(Path()).changing():
        process = subprocess.Popen([*LUDIARY, "ingest", RUSH], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert b"waiting for another run" in process.stderr.readline()
        assert not files()
    assert b"1 added" in process.communicate()[0]


@pytest.mark.parametrize("terminal", [False, True])
def test_a_long_job_shows_its_progress_and_a_short_one_does_not(monkeypatch, capsys, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    assert list(progress.track(range(5), 5, "Counting")) == [0, 1, 2, 3, 4]
    assert not capsys.readouterr().err
    monkeypatch.setattr(progress, "_SECONDS_BEFORE_BAR", -1)
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", -1)
    assert list(progress.track(range(5), 5, "Counting")) == [0, 1, 2, 3, 4]
    assert "Counting" in capsys.readouterr().err
