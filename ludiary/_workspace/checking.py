"""What is wrong with a workspace's files."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ludiary._base.diagnostics import Diagnostic, did_you_mean
from ludiary._workspace.rulebook import RulingsFile

if TYPE_CHECKING:
    from ludiary._workspace.workspace import Workspace


def check_files(workspace: Workspace) -> list[Diagnostic]:
    """Each fault once: those of pages, then of rulings files, then of accounts."""
    own = workspace.own
    found = [*own.page_diagnostics(faulty=True), *own.strays()]
    for file in workspace.rulings_files():
        found += file.mistakes or _idle(workspace, file)
    found += [diagnostic for summary in workspace.summaries() for diagnostic in summary.diagnostics]
    return list(dict.fromkeys(found))


def _idle(workspace: Workspace, file: RulingsFile) -> Iterator[Diagnostic]:
    """A warning if the workspace's own file is for no account, since a slip in a name or date is easily missed."""
    rulings = file.rulings
    if not file.own:
        return
    if not rulings.date:
        if rulings.rulings or rulings.sentences or rulings.passage or rulings.joins or rulings.background:
            hint = "add `date:` with the account's date, which `ludiary games` shows"
            yield Diagnostic("warning", "not used: it does not say which account it is for", file.file, hint=hint)
    elif summary := workspace.own.summary(file.address) or workspace.bundled.summary(file.address):
        used = workspace.own.rulebook.for_account(summary.id, summary.addresses)
        if used and used.file != file.file:
            message = f"not used: {file.address} is part of {summary.id}, whose rulings are in {used.file}"
            yield Diagnostic("warning", message, file.file, hint="move these rulings into that file")
    else:
        known = [address for (address,) in workspace.catalogue.query("SELECT address FROM addresses")]
        hint = did_you_mean(file.address, known) or "check its `game` and `date` against `ludiary games`"
        yield Diagnostic("warning", f"not used: there is no account {file.address}", file.file, hint=hint)
