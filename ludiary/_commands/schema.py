"""`ludiary schema`."""

import json

import click

from ludiary._commands.console import say
from ludiary._spec.files import json_schema
from ludiary._spec.rulings import Rulings
from ludiary._spec.spec import Spec


@click.command("schema")
@click.argument("kind", type=click.Choice(["spec", "rulings"], case_sensitive=False), default="spec")
def command(kind: str) -> None:
    """Print the JSON Schema of specs, or of rulings files.

    With it, a text editor can check and complete a file as it is typed.

    \b
    Example:
      ludiary schema rulings > rulings.schema.json
    """
    say(json.dumps(json_schema(Spec if kind == "spec" else Rulings), indent=2))
