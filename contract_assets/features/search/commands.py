"""`contracts find` and `contracts views`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlencode

import typer

from contract_assets.cli.filter_options import with_filter
from contract_assets.cli.options import Json, opened_ledger
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import say, sheet_words, shown, tr

if TYPE_CHECKING:
    from contract_assets.features.search.queries.filters import Filter
    from contract_assets.features.search.rules import Passage
    from contract_assets.ledger.database import Ledger
    from contract_assets.ledger.records import Record

app = typer.Typer()
_LONGEST_QUOTE = 400


@app.command()
@with_filter
def find(
    which: "Filter",
    most: Annotated[int, typer.Option("--limit", min=0, help="Only the first so many; 0 for all.")] = 0,
    counts: Annotated[bool, typer.Option("--counts", help="Count the values by which to narrow it.")] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write it as .xlsx or .csv.")
    ] = None,
    semicolons: Annotated[bool, typer.Option("--semicolons", help="A CSV for a Russian Excel.")] = False,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Save the view under this name.")] = None,
    as_json: Json = False,
) -> None:
    """List the documents that match, the best first, each with the words for which it was found."""
    from contract_assets.features.search import acts
    from contract_assets.features.search.queries import listing
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger:
        if save is not None:
            with ledger.writing() as db:
                say(
                    tr("Saved the view {name}.", name=acts.save_view(db, save, which, login_name()).name),
                    file=sys.stderr,
                )
        if export:
            _export(ledger, which, export, semicolons=semicolons)
        elif counts:
            _print_counts(ledger, which, as_json=as_json)
        else:
            _print_found(ledger, which, most, as_json=as_json)
        with ledger.reading() as db:
            for note in listing.notes(db, which):
                say(tr("note: {note}", note=note), file=sys.stderr)


@app.command()
def views(
    forget: Annotated[str | None, typer.Option(metavar="NAME", help="Forget this view.")] = None,
    as_json: Json = False,
) -> None:
    """List the saved views, each with its address in the app. `contracts find --saved NAME` runs one."""
    from contract_assets.features.search import acts
    from contract_assets.features.search.queries.saved_views import saved

    with opened_ledger() as ledger:
        if forget is not None:
            with ledger.writing() as db:
                acts.forget_view(db, forget)
        with ledger.reading() as db:
            listed = saved(db)
    for view in listed:
        say(
            view.model_dump_json() if as_json else f"{view.name}  /app/contracts?{urlencode(view.parameters)}"
        )
    if not listed:
        say(tr("No view is saved. `contracts find --save NAME` saves one."), file=sys.stderr)


def _print_found(ledger: "Ledger", which: "Filter", most: int, *, as_json: bool) -> None:
    from contract_assets.features.search.queries import listing
    from contract_assets.features.search.queries.passages import passages_of
    from contract_assets.ledger import documents, records

    with ledger.reading() as db:
        ids = listing.ids_of(db, which)
    is_whole = as_json or bool(which.rules)
    for chunk in documents.in_chunks(first := ids[: most or None], 50):
        with ledger.reading() as db:
            loaded = records.load(db, chunk, text=False, drafts=as_json, analysis=is_whole, on=which.day)
            found = passages_of(db, loaded, which)
        for record in loaded:
            passages = found.get(str(record.id), ())
            if as_json:
                own = record.model_dump(mode="json", exclude={"text"})
                own["passages"] = [passage.model_dump(mode="json") for passage in passages]
                print(json.dumps(own, ensure_ascii=False, separators=(",", ":")))
            else:
                say(_line(record), *map(_marked, passages), sep="\n    ")
    say(
        tr("Documents found: {n}.", n=len(ids))
        + (" " + tr("These are the first {most}.", most=most)) * (first != ids),
        file=sys.stderr,
    )


def _line(record: "Record") -> str:
    from contract_assets.cli.tables import money

    terms, in_force = record.terms, record.in_force
    parts = [record.id, record.filename]
    if terms:
        parts.append(" / ".join(filter(None, (terms.party_a, terms.party_b))))
        parts.append(None if terms.total_amount is None else money(terms.total_amount, terms.currency))
    return "  ".join(
        filter(None, (*parts, shown(in_force.standing) if in_force and in_force.status else None))
    )


def _marked(passage: "Passage") -> str:
    """The searched words stand in square brackets."""
    words = " ".join("".join(f"[{piece}]" if is_hit else piece for piece, is_hit in passage.pieces()).split())
    if len(words) > _LONGEST_QUOTE and not passage.hits:
        words = f"{words[:_LONGEST_QUOTE]}…"
    number = passage.clause_number
    clause = tr("§ {number}", number=number) if number and not words.startswith(number) else None
    return " ".join(
        filter(
            None, (shown(passage.message or ""), clause, words and f"«{words}»", shown(passage.note or ""))
        )
    )


def _print_counts(ledger: "Ledger", which: "Filter", *, as_json: bool) -> None:
    from contract_assets.features.search.queries.counts import counts_of

    with ledger.reading() as db:
        found = counts_of(db, which)
    if as_json:
        print(found.model_dump_json())
        return
    say(tr("Documents found: {total}.", total=found.total))
    for name, counts in found.by.items():
        if counts:
            say(
                f"\n{name}",
                *(f"{c.documents:7}  {c.value}  {c.name or ''}".rstrip() for c in counts),
                sep="\n",
            )


def _export(ledger: "Ledger", which: "Filter", file: Path, *, semicolons: bool) -> None:
    from contract_assets.exports.sheets import write_csv, write_xlsx
    from contract_assets.features.search.exports.views import view_sheets

    with ledger.reading() as db:
        check_output(db, file, ".xlsx", ".csv")
    sheets = sheet_words().all(view_sheets(ledger, which))
    with replacing(file) as out:
        if file.suffix.lower() == ".csv":
            write_csv(out, sheets[0], semicolons=semicolons)
        else:
            write_xlsx(out, sheets)
    say(tr("The view is written to {file}.", file=file), file=sys.stderr)
