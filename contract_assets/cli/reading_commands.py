"""The commands that change nothing."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, On, opened_ledger
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import say, sheet_words, tr
from contract_assets.ledger.states import Status

app = typer.Typer()


@app.command()
def text(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    markdown: Annotated[bool, typer.Option("--markdown", help="With headings and tables.")] = False,
) -> None:
    """Print a file's extracted text. Nothing is stored."""
    from contract_assets.cli.progress_bar import following_pages
    from contract_assets.extraction.extract import extract, to_markdown
    from contract_assets.settings import load_settings

    limits = load_settings(export=False).limits
    with file.open("rb") as opened:
        data = opened.read(limits.file_bytes + 1)
    with following_pages():
        extraction = to_markdown(data, limits) if markdown else extract(data, limits)
    if isinstance(extraction, str):
        say(extraction)
        return
    say(extraction.text.text)
    for warning in extraction.facts.warnings:
        say(tr("warning: {warning}", warning=warning), file=sys.stderr)
    for attachment in extraction.attachments:
        say(
            tr(
                "note: the attachment {filename!r} is read by `contracts screen`.",
                filename=attachment.filename,
            ),
            file=sys.stderr,
        )


@app.command("list")
def list_documents(
    status: Annotated[Status | None, typer.Option(help="Only the documents with this status.")] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=0, help="Only the newest so many; 0 for all.  [default: 200, with --json all]"),
    ] = None,
    as_json: Json = False,
) -> None:
    """List the stored documents, oldest first."""
    from contract_assets.cli.tables import print_stored
    from contract_assets.ledger import documents

    with opened_ledger() as ledger:
        with ledger.reading() as db:
            most = limit if limit is not None else 0 if as_json else 200
            shown, total = documents.newest(db, [status] if status else [], most)
        print_stored(ledger, shown, as_json=as_json)
    if len(shown) < total:
        say(
            tr("These are the newest {n} of {total}. --limit 0 lists all.", n=len(shown), total=total),
            file=sys.stderr,
        )


@app.command()
def show(document: Id, on: On = None, as_json: Json = False) -> None:
    """Show a document's terms in force, findings and drafts with their words."""
    from contract_assets.cli.detail import print_detail
    from contract_assets.cli.tables import print_json
    from contract_assets.features.review.queries.letters import addressees
    from contract_assets.features.review.queries.preview import preview
    from contract_assets.ledger import documents, live, records

    with opened_ledger() as ledger, ledger.reading() as db:
        stored = documents.find(db, document)
        key, day = stored.id, on.date() if on else None
        [record] = records.load(db, [key], on=day)
        if as_json:
            print_json(record)
        else:
            letter = preview(db, record) if record.kind in ("isl", "msl") else None
            attempts, clauses = records.attempts_of(db, key), live.clauses_of(db, key, day)
            print_detail(record, attempts, clauses, letter, addressees(db, stored) if letter else None)


@app.command()
def export(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="Ends in .xlsx, .csv or .jsonl.")],
    semicolons: Annotated[
        bool,
        typer.Option("--semicolons", help="CSV with semicolons and decimal commas, for a Russian Excel."),
    ] = False,
) -> None:
    """Write the register of all documents. For Excel choose .xlsx: from a CSV it drops a tax id's zeros."""
    from contract_assets.exports.sheets import write_csv, write_xlsx
    from contract_assets.features.search.exports.register import register_sheet
    from contract_assets.ledger import documents, records

    ending = file.suffix.lower()
    with opened_ledger() as ledger:
        with ledger.reading() as db:
            check_output(db, file, ".xlsx", ".csv", ".jsonl")
            ids = documents.ids_with(db)
        listed = records.stream(ledger, ids, text=ending == ".jsonl", drafts=ending == ".jsonl")
        with replacing(file) as out:
            if ending == ".jsonl":
                out.writelines(f"{record.model_dump_json()}\n".encode() for record in listed)
            elif ending == ".csv":
                write_csv(out, sheet_words()(register_sheet(listed)), semicolons=semicolons)
            else:
                write_xlsx(out, [sheet_words()(register_sheet(listed))])
    say(tr("Documents written to {file}: {n}.", file=file, n=len(ids)), file=sys.stderr)


@app.command()
def route(
    what_if: Annotated[
        bool, typer.Option("--what-if", help="Required: this command changes nothing.")
    ] = False,
    confidence_threshold: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    high_value_threshold: Annotated[
        list[str] | None,
        typer.Option(metavar="[CUR=]AMOUNT", help="Such as 500000 or USD=20000. May repeat."),
    ] = None,
    auto_approve: Annotated[bool | None, typer.Option("--auto-approve/--no-auto-approve")] = None,
    as_json: Json = False,
) -> None:
    """Show how other thresholds would have routed the archive. Those not given are the settings'."""
    from contract_assets.cli.what_if import policy_with, print_what_if

    if not what_if:
        raise WrongCall(
            tr("Add --what-if. To route anew for real, change the settings and backfill in Dagster.")
        )
    policy = policy_with(confidence_threshold, high_value_threshold or [], auto_approve)
    with opened_ledger() as ledger:
        print_what_if(ledger, policy, as_json=as_json)
