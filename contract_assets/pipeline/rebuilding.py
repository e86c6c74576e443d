"""Rebuilds what follows from a document's facts: its terms in force and its findings.

Whatever changes a fact calls `rebuild` in the same transaction, so nothing that is shown is out of date.
"""

import time

from sqlalchemy import Connection, select

from contract_assets.amendments.models import Reading
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Assessed, Circumstances, OurSide
from contract_assets.in_force.changes import with_corrections
from contract_assets.in_force.corrections import corrected
from contract_assets.in_force.models import Period
from contract_assets.in_force.terms import conformed_by_day, is_contract, periods_of, with_amendments
from contract_assets.ledger import (
    corrections,
    documents,
    families,
    family_readings,
    our_companies,
    periods,
    progress,
    results,
)
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import awaiting_rebuild
from contract_assets.pipeline import tasks
from contract_assets.settings import Settings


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
    own = machine and corrected(machine, fixes)
    assessed = results.load_assessed(db, document)
    is_assessed = bool(assessed and assessed.playbook_version) and document.kind is Kind.CONTRACT
    changes = families.confirmed_changes(db, document.id) if own and is_contract(document.kind, own) else []
    if not (changes or (reassess and is_assessed)):
        [period] = periods_of(own, fixes, {}) if own else [Period()]
        periods.replace(db, document, [periods.Row(period, own, assessed)])
        return
    from contract_assets.analysis.analyse import assess_again
    from contract_assets.in_force.amended_findings import AmendedText, assess_amended

    text, asked = results.load_extraction(db, document.id).text, circumstances(db, document, settings)
    report = results.load_report(db, document) if is_assessed else None
    if report and reassess:
        report = assess_again(report, text, own, asked)
        results.replace_report(db, document, report, text.text)
        assessed = Assessed.of(report)
    if own is None:
        periods.replace(db, document, [periods.Row(Period(), None, assessed)])
        return
    texts, rows = conformed_by_day(document.id, text, own, changes), []
    for period in periods_of(own, fixes, texts):
        terms, conformed = with_amendments(own, period.amended), texts.get(period.first)
        if report and conformed:
            amended = assess_amended(report, terms, AmendedText(document.id, text, conformed), asked)
            rows.append(periods.Row(period, terms, amended, is_amended=True))
        else:
            rows.append(periods.Row(period, terms, assessed))
    periods.replace(db, document, rows)


def amend(db: Connection, contract_id: str, settings: Settings) -> None:
    """Rebuild a contract whose confirmed changes are not those of its last rebuild."""
    contract = documents.get(db, contract_id, lock=True)
    rebuild(db, documents.update(db, contract, revision=contract.revision + 1), settings, reassess=False)


def reread_family(db: Connection, document: Document, reading: Reading | None = None) -> None:
    """Store what a locked document says of its family. `reading` is by the machine's terms."""
    fixes = corrections.corrections_of(db, [document.id])[document.id]
    if document.kind is not Kind.CONTRACT or not (machine := results.load_prescreen(db, document)):
        family_readings.save(db, document.id, None)
        return
    own = corrected(machine, fixes)
    if reading is None or fixes:
        text = results.load_extraction(db, document.id).text
        reading = with_corrections(tasks.read_family(text, own), own, fixes)
    family_readings.save(db, document.id, reading, is_contract=is_contract(document.kind, own))


def catch_up(ledger: Ledger, settings: Settings) -> None:
    """Rebuild the documents that a migration or a change of our companies has listed, a few at a time."""
    waiting = select(awaiting_rebuild.c.document_id).order_by(awaiting_rebuild.c.document_id).limit(20)
    while True:
        with ledger.reading() as db:
            if not (ids := list(db.scalars(waiting))):
                return
        began = time.monotonic()
        with ledger.writing() as db:
            for key in ids:
                rebuild_if_listed(db, key, settings)
        time.sleep((time.monotonic() - began) / 5)  # Other processes poll for SQLite's lock, and need a gap.


def rebuild_if_listed(db: Connection, document_id: str, settings: Settings) -> None:
    if not db.execute(
        awaiting_rebuild.delete().where(awaiting_rebuild.c.document_id == document_id)
    ).rowcount:
        return
    document = documents.get(db, document_id, lock=True)
    if not family_readings.readings_of(db, [document_id]):
        reread_family(db, document)
    if periods.periods_of(db, document_id):  # Our side has changed, and with the findings an approval may.
        rebuild(db, document, settings)
        progress.reconsider(db, progress.follow_change(db, document, document))
    else:
        is_corrected = bool(corrections.corrections_of(db, [document_id])[document_id])
        rebuild(db, document, settings, reassess=is_corrected)
