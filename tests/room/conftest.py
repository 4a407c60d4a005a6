import json
from pathlib import Path

import pytest

from tests.support import page_text


@pytest.fixture
def add(run):
    """Put a page into the corpus of the folder that commands run in."""

    def add(body, day="1965-03-09"):
        path = Path("corpus", f"{day}.txt")
        path.parent.mkdir(exist_ok=True)
        path.write_text(page_text(body, day), encoding="utf-8")
        return path

    return add


@pytest.fixture
def records(run):
    """Run a command with --json, and give its objects."""
    return lambda command, *more: [json.loads(line) for line in run(command, "--json", *more).stdout.splitlines()]
