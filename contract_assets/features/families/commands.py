"""`contracts family`, `conformed`, `link` and `unlink`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.options import Id, Json, On, Reviewer, opened_ledger, opened_services
from contract_assets.cli.words import label, say, shown, tr

if TYPE_CHECKING:
    from contract_assets.features.families.queries.family import Member

app = typer.Typer()


@app.command()
def family(document: Id, on: On = None, as_json: Json = False) -> None:
    """Show a contract with its addenda, annexes and acts, and what each changed."""
    from contract_assets.features.families.queries.family import family_of
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        found = family_of(db, documents.find(db, document).id, on.date() if on else None)
    if as_json:
        print(found.model_dump_json())
        return
    if found.contract and found.in_force:
        _print_member(found.contract)
        say("  " + tr("On {on}: {standing}.", on=found.in_force.on, standing=found.in_force.standing))
    for member in found.members:
        print()
        _print_member(member)
    if found.missing:
        say(f"\n{shown(found.gaps or '')}")
    if not found.members:
        say("\n" + tr("No other stored document belongs to it."))


def _print_member(member: "Member") -> None:
    say(f"{shown(member.name)}  {member.id}  ({label('review', member.review)})")
    if (amends := member.amends) and not (amends.linked and amends.document):
        say(
            "  "
            + tr(
                "Match: {what}. {reasons}",
                what=label("match", amends.match),
                reasons=" ".join(map(shown, amends.reasons)),
            ).rstrip()
        )
        if amends.candidates and amends.match != "exact":
            say("  " + tr("It may belong to: {candidates}", candidates=", ".join(amends.candidates)))
    for change in member.changes:
        state = {"accepted": "", "pending": tr("draft:") + " ", "rejected": tr("left out:") + " "}[
            change.state
        ]
        day = tr(", from {effective}", effective=change.effective) if change.effective else ""
        say(f"  {change.id}  {state}{shown(change.description).removesuffix('.')}{day}")
        if change.problem:
            say("            " + tr("not applied: {problem}", problem=change.problem))


@app.command()
def conformed(
    document: Id,
    file: Annotated[
        Path | None, typer.Argument(dir_okay=False, help="Ends in .docx.  [default: print it]")
    ] = None,
    on: On = None,
) -> None:
    """Print a contract as amended, or write it as DOCX. Each changed clause is marked with its source."""
    from contract_assets.cli.outputs import write_output
    from contract_assets.features.families import exports
    from contract_assets.features.families.queries.conformed import conformed_text
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        text = conformed_text(db, documents.find(db, document).id, on.date() if on else None)
        if file:
            write_output(db, file, ".docx", exports.conformed_docx(text))
    if file:
        say(tr("Written to {file}.", file=file), file=sys.stderr)
    else:
        for line in text.conformed.text.paragraphs:
            say(
                line.text,
                *(f"    [{shown(text.note_on(each))}]" for each in text.noted_at(line.position)),
                sep="\n",
            )
    for note in (*text.warnings, *map(text.note_on, text.nowhere)):
        say(tr("note: {note}", note=note), file=sys.stderr)


@app.command()
def link(
    document: Id,
    base: Annotated[str, typer.Argument(metavar="BASE", help="The contract's id, or a unique prefix of it.")],
    reviewer: Reviewer = None,
    as_json: Json = False,
) -> None:
    """Settle which contract a document belongs to. Its changes apply once it is confirmed."""
    _settle(document, base, reviewer, as_json=as_json)


@app.command()
def unlink(document: Id, reviewer: Reviewer = None, as_json: Json = False) -> None:
    """Settle that a document belongs to none of the stored contracts. Its changes are undone."""
    _settle(document, None, reviewer, as_json=as_json)


def _settle(document: str, base: str | None, reviewer: str | None, *, as_json: bool) -> None:
    from contract_assets.cli.tables import print_json
    from contract_assets.features.families import acts
    from contract_assets.ledger import decisions, documents, records

    with opened_services() as services, services.ledger.writing() as db:
        act = decisions.Act(key := documents.find(db, document).id, reviewer or decisions.login_name())
        base_id = None if base is None else documents.find(db, base).id
        changed = (
            acts.link(db, act, base_id, services.settings)
            if base_id
            else acts.unlink(db, act, services.settings)
        )
        [record] = records.load(db, [key], text=False)
    if as_json:
        print_json(record)
    elif not changed:
        say(tr("Nothing changed."))
    elif base_id:
        waits = (
            " " + tr("Confirm it, and its changes apply.")
            if record.changes and record.review == "pending"
            else ""
        )
        say(tr("Linked {key} to {base_id}.{waits}", key=key, base_id=base_id, waits=waits))
    else:
        say(tr("Unlinked {key}.", key=key))
