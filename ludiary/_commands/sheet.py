"""`ludiary sheet`: write a rulesheet, or a booklet of several."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ludiary._base.diagnostics import error
from ludiary._commands.console import finish, report, say
from ludiary._commands.options import choose_option, diary_only_option, paper_option
from ludiary._commands.progress import open_workspace

if TYPE_CHECKING:
    from ludiary._edition.edition import Edition
    from ludiary._sheets.render import Format, Paper

_EXTENSIONS: dict[str, "Format"] = {".pdf": "pdf", ".html": "html", ".htm": "html", ".md": "md", ".markdown": "md"}


@click.command("sheet")
@click.argument("games", metavar="GAME...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every game of the workspace, by date.")
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    help="A file, a folder, or - for standard output. By default <id>.pdf or booklet.pdf, in the current folder.",
)
@click.option(
    "--format",
    type=click.Choice(["pdf", "html", "md"], case_sensitive=False),
    help="By default that of the file's extension, or else pdf.",
)
@paper_option
@diary_only_option
@choose_option
@click.pass_obj
def command(
    folder: Path,
    games: tuple[str, ...],
    everything: bool,
    output: str | None,
    format: "Format | None",
    paper: "Paper",
    diary_only: bool,
    choices: Mapping[str, str],
) -> None:
    """Write a game's rulesheet. Several games make one booklet, with a cover, contents and bookmarks.

    \b
    Example:
      ludiary sheet blitz -o blitz.pdf --paper letter
      ludiary sheet alchemy --choose rows=six -o alchemy.html
      ludiary sheet --all -o booklet.pdf
    """
    if bool(games) == everything:
        raise click.UsageError("name one or more games, or give --all" + (", but not both" if games else ""))
    if choices and (len(games) != 1 or diary_only):
        raise click.UsageError("--choose picks among the rulings of one game: name just one, without --diary-only")
    format = format or _EXTENSIONS.get(Path(output or "").suffix.lower(), "pdf")
    if output == "-" and format == "pdf" and sys.stdout.isatty():
        raise click.UsageError("a PDF cannot be shown in a terminal: redirect it, or give --format md")

    from ludiary._sheets.render import render

    workspace = open_workspace(folder)
    if everything or (games == ("all",) and not workspace.catalogue.summary("all")):
        editions = list(workspace.editions(diary_only=diary_only))
    else:
        named = (workspace.edition(game, diary_only=diary_only, choices=choices) for game in games)
        editions = list({edition.id: edition for edition in named}.values())
    if not editions:
        raise error("no page of this workspace describes a game", hint="add pages with `ludiary ingest`")

    rendered = render(editions, format, paper)
    failed = report([*(found for edition in editions for found in edition.diagnostics), *rendered.diagnostics])
    if output == "-":
        click.echo(rendered.data, nl=False)
    else:
        path = _path(output, editions, format)
        workspace.write(path, rendered.data)
        say(str(path))
    finish(failed)


def _path(output: str | None, editions: list["Edition"], format: "Format") -> Path:
    name = f"{editions[0].id if len(editions) == 1 else 'booklet'}.{format}"
    path = Path(output or ".")
    return path / name if path.is_dir() or (output or "").endswith(("/", os.sep)) else path
