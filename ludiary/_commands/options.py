"""The arguments and options that several commands share."""

from datetime import date

import click


def _choices(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    choices: dict[str, str] = {}
    for value in values:
        question, _, name = (part.strip() for part in value.partition("="))
        if not question or not name:
            raise click.BadParameter(f"write {value!r} as QUESTION=NAME")
        if choices.setdefault(question, name) != name:
            raise click.BadParameter(f"{question} is chosen twice")
    return choices


def _day(ctx: click.Context, param: click.Parameter, value: str | None) -> date | None:
    try:
        return None if value is None else date.fromisoformat(value)
    except ValueError:
        raise click.BadParameter(f"{value!r} is no date: write the year, month and day, as in 1964-12-18") from None


files_argument = click.argument("files", metavar="[FILE]...", nargs=-1)
"""Gives `files`, for `take_in`."""

replace_option = click.option(
    "--replace", "replacing", is_flag=True, help="Let a corrected transcription take the old one's place."
)
"""Gives `replacing`."""

date_option = click.option(
    "--date", "day", metavar="YYYY-MM-DD", callback=_day, help="The date of a page that does not give its own."
)
"""Gives `day`."""

game_argument = click.argument("game")
"""Gives `game`: an id, a name, `name@date` or a spec's path, for `Workspace.edition`."""

choose_option = click.option(
    "--choose",
    "choices",
    metavar="QUESTION=NAME",
    multiple=True,
    callback=_choices,
    help="Take one of a ruling's alternatives in its place. May be repeated.",
)
"""Gives `choices`: a mapping from questions to the names of alternatives."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object to a line.")
"""Gives `as_json`."""
