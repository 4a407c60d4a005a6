"""Keep rules/ in line with the accounts, and never over what someone has written there."""

from collections.abc import Collection
from dataclasses import dataclass, field

from ludiary._base.diagnostics import Diagnostic
from ludiary._workspace.layout import RULES, SHEETS
from ludiary._workspace.listing import yaml_files
from ludiary._workspace.seals import edited_by_hand, read_spec_file, sealed
from ludiary._workspace.stored import unpack
from ludiary._workspace.workspace import Workspace


@dataclass
class Outputs:
    """The ids whose files were written, were up to date, were deleted as no game's, or were edited by hand."""

    written: list[str] = field(default_factory=list)
    current: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def write_specs(workspace: Workspace, *, pretend: bool = False) -> Outputs:
    """Write rules/<id>.yaml for each account, and delete what was built for accounts that are gone."""
    outputs = Outputs()
    rows = workspace.catalogue.query("SELECT summary, yaml FROM accounts WHERE yaml NOT NULL ORDER BY rank")
    for packed, yaml in rows:
        summary = unpack(packed)
        id, address = summary.id, summary.addresses[0]
        text, file = sealed(id, address, yaml), read_spec_file(workspace.folder, id)
        if file and file.text == text:
            outputs.current.append(id)
        elif file and not file.address and file.text.strip():
            outputs.edited.append(id)
            outputs.diagnostics.append(edited_by_hand(id))
        else:
            if file and file.address and file.address not in summary.addresses:
                outputs.diagnostics.append(main_account_notice(id, file.address, address))
            if not pretend:
                workspace.store(f"{RULES}/{id}.yaml", text.encode())
            outputs.written.append(id)
    ids = {id for (id,) in workspace.catalogue.query("SELECT id FROM accounts")}
    others = [path.stem for path in yaml_files(workspace.folder / RULES) if path.suffix == ".yaml"]
    # What was built from the bundled corpus stays, since those games can still be asked for.
    gone = [id for id in others if id not in ids and not workspace.bundled.summary(id)]
    outputs.deleted = delete_outputs(workspace, [id for id in gone if _is_ours(workspace, id)], pretend=pretend)
    return outputs


def delete_outputs(workspace: Workspace, ids: Collection[str], *, pretend: bool = False) -> list[str]:
    """Delete the sheets and specs of these ids, but for specs edited by hand, and tell which had any."""
    deleted = []
    for id in ids:
        # The spec goes last: it is how a later run knows that the sheet was ours.
        files = [f"{SHEETS}/{id}.pdf", f"{RULES}/{id}.yaml"][: 1 + _is_ours(workspace, id)]
        if paths := [path for file in files if (path := workspace.folder / file).is_file()]:
            deleted.append(id)
        for path in () if pretend else paths:
            path.unlink()
    return deleted


def main_account_notice(id: str, before: str, now: str) -> Diagnostic:
    """What to say when a bare name passes from one account to another."""
    hint = "an account answers to its name@date for good, and rulings make it the main one"
    return Diagnostic("note", f"the main account of {id} is now {now}; it was {before}", hint=hint)


def _is_ours(workspace: Workspace, id: str) -> bool:
    file = read_spec_file(workspace.folder, id)
    return bool(file and file.address)
