"""`ludiary games`."""

from pathlib import Path

import click

from ludiary._commands.console import report, say_json
from ludiary._commands.options import json_option
from ludiary._commands.progress import open_workspace
from ludiary._workspace.summary import Summary


@click.command("games")
@json_option
@click.pass_obj
def command(folder: Path, as_json: bool) -> None:
    """List the games that the pages describe.

    \b
    Example:
      ludiary games --json
    """
    workspace = open_workspace(folder)
    for summary in workspace.summaries():
        say_json(_record(summary))
    if report(workspace.diagnostics()):
        raise SystemExit(1)


def _record(summary: Summary) -> dict[str, object]:
    return {
        "id": summary.id,
        "name": summary.name,
        "date": summary.date,
        "status": summary.status,
        "players": summary.players,
        "board": {"files": summary.board[0], "ranks": summary.board[1]} if summary.board else None,
        "sentences": summary.sentences,
        "unread": summary.unread,
    }
