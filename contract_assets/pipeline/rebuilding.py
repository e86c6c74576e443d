"""Rebuilds what follows from a document's facts: its terms in force and its findings.

Whatever changes a fact calls `rebuild` in the same transaction, so nothing that is shown is out of date.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from sqlalchemy import Connection, select

from contract_assets.amendments.conformed import Sourced
from contract_assets.amendments.models import Reading
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Assessed, Circumstances, OurSide
from contract_assets.in_force.changes import with_corrections
from contract_assets.in_force.corrections import Correction, corrected
from contract_assets.in_force.models import Period
from contract_assets.in_force.terms import conformed_by_day, is_contract, periods_of, with_amendments
from contract_assets.ledger import (
    corrections,
    documents,
    drafts,
    families,
    family_readings,
    our_companies,
    parties,
    periods,
    progress,
    results,
    text_search,
)
from contract_assets.ledger.database import Ledger, count_rows
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import awaiting_rebuild
from contract_assets.pipeline import tasks
from contract_assets.pipeline.reading_ahead import ReadAhead, read_ahead
from contract_assets.prescreen.models import PrescreenResult, Terms
from contract_assets.settings import Settings

Progress = Callable[[int, int], None]  # Told how many documents are done, and of how many.
_AT_ONCE = 20


def our_side(db: Connection, document: Document, settings: Settings) -> OurSide:
    """Whose interests the playbook protects: the side given for this document, or else our companies'."""
    return our_companies.side_of(db, document, settings.our_side)


def circumstances(db: Connection, document: Document, settings: Settings) -> Circumstances:
    we = our_side(db, document, settings)
    return Circumstances(our_side=we, rules_folder=settings.rules_folder, fund=document.fund)


def rebuild(db: Connection, document: Document, settings: Settings, *, reassess: bool = True) -> None:
    """Rebuild a locked document. Without `reassess`, its report is known to rest on today's facts."""
    fixes = corrections.corrections_of(db, [document.id])[document.id]
    machine = results.load_prescreen(db, document)
    own, assessed = machine and corrected(machine, fixes), results.load_assessed(db, document)
    reading = family_readings.readings_of(db, [document.id]).get(document.id)
    if own and (reading is None) == (
        document.kind is Kind.CONTRACT
    ):  # Its kind has changed, or it was migrated.
        reading = reread_family(db, document)
    if reassess and assessed and assessed.playbook_version and document.kind is Kind.CONTRACT:
        assessed = _reassess(db, document, own, settings)
    is_base = is_contract(document.kind, own, reading)
    if is_base and reading and reading.relation:  # A confirmed restatement lives on in its contract.
        is_base = not families.restated_by(db, document.id)
    text_search.forget_new_words(db, document.id)
    if own and is_base and (changes := families.confirmed_changes(db, document.id)):
        rows = _amended_rows(db, document, own, fixes, changes, settings)
    else:
        rows = [periods.Row(periods_of(own, fixes, {})[0] if own else Period(), own, assessed)]
    periods.replace(db, document, rows, is_contract=is_base)
    stated = [
        (row.period, row.terms, (row.assessed and row.assessed.sides) or ())
        for row in rows
        if row.terms and document.kind is Kind.CONTRACT
    ]
    parties.replace(db, document.id, stated, machine.parties if machine else ())


def _reassess(db: Connection, document: Document, own: Terms | None, settings: Settings) -> Assessed:
    from contract_assets.analysis.analyse import assess_again

    report, text = results.load_report(db, document), results.load_extraction(db, document.id).text
    assert report is not None
    report = assess_again(report, text, own, circumstances(db, document, settings))
    results.replace_report(db, document, report, text.text)
    return Assessed.of(report)


def _amended_rows(
    db: Connection,
    document: Document,
    own: PrescreenResult,
    fixes: Sequence[Correction],
    changes: Sequence[Sourced],
    settings: Settings,
) -> list[periods.Row]:
    from contract_assets.in_force.amended_findings import AmendedText, assess_amended

    report, text = results.load_report(db, document), results.load_extraction(db, document.id).text
    texts, asked = conformed_by_day(document.id, text, own, changes), circumstances(db, document, settings)
    rows = []
    for period in periods_of(own, fixes, texts):
        terms, conformed = with_amendments(own, period.amended), texts.get(period.first)
        if conformed:
            text_search.add_new_words(db, document.id, conformed.new_words, period.first, period.last)
        if report and report.playbook_version and conformed:
            assessed = assess_amended(report, terms, AmendedText(document.id, text, conformed), asked)
            rows.append(periods.Row(period, terms, assessed, is_amended=True))
        else:
            rows.append(periods.Row(period, terms, Assessed.of(report) if report else None))
    return rows


def amend(db: Connection, contract_id: str, settings: Settings) -> None:
    """Rebuild a contract whose confirmed changes are not those of its last rebuild."""
    contract = documents.get(db, contract_id, lock=True)
    rebuild(db, documents.update(db, contract, revision=contract.revision + 1), settings, reassess=False)
    if restated := families.restated_by(db, contract_id):
        amend(db, restated, settings)


def reread_family(db: Connection, document: Document, reading: Reading | None = None) -> Reading | None:
    """Store what a locked document says of its family. `reading` is by the machine's terms."""
    fixes = corrections.corrections_of(db, [document.id])[document.id]
    if document.kind is not Kind.CONTRACT or not (machine := results.load_prescreen(db, document)):
        family_readings.save(db, document.id, None)
        return None
    own = corrected(machine, fixes)
    if reading is None or fixes:
        text = results.load_extraction(db, document.id).text
        reading = with_corrections(tasks.read_family(text, own), own, fixes)
    family_readings.save(db, document.id, reading, is_contract=is_contract(document.kind, own, reading))
    return reading


def catch_up(ledger: Ledger, settings: Settings, show: Progress | None = None) -> None:
    """Rebuild the documents that a migration or a change of our companies has listed, a few at a time."""
    done = 0
    for some in chain(read_ahead(ledger, settings), _still_listed(ledger)):
        if show and done:
            with ledger.reading() as db:
                show(done, done + count_rows(db, awaiting_rebuild))
        began = time.monotonic()
        with ledger.writing() as db:
            for key, read in some.items():
                rebuild_if_listed(db, key, settings, read)
        done += len(some)
        time.sleep((time.monotonic() - began) / 5)  # Other processes poll for SQLite's lock, and need a gap.


def _still_listed(ledger: Ledger) -> Iterator[Mapping[str, ReadAhead | None]]:
    waiting = select(awaiting_rebuild.c.document_id).order_by(awaiting_rebuild.c.document_id).limit(_AT_ONCE)
    while True:
        with ledger.reading() as db:
            if not (ids := list(db.scalars(waiting))):
                return
        yield dict.fromkeys(ids)


def rebuild_if_listed(
    db: Connection, document_id: str, settings: Settings, read: ReadAhead | None = None
) -> None:
    if not db.execute(
        awaiting_rebuild.delete().where(awaiting_rebuild.c.document_id == document_id)
    ).rowcount:
        return
    document = documents.get(db, document_id, lock=True)
    read = read if read and read.document == document else None
    text_search.add_if_missing(db, document, read.entry if read else None)
    if read and read.family:
        reread_family(db, document, read.family)
    drafts.note_categories(db, document_id)
    if periods.periods_of(db, document_id):  # Our side has changed, and with the findings an approval may.
        rebuild(db, document, settings)
        progress.reconsider(db, progress.follow_change(db, document, document))
    else:
        is_corrected = bool(corrections.corrections_of(db, [document_id])[document_id])
        rebuild(db, document, settings, reassess=is_corrected)
