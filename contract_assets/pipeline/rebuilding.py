"""Rebuilds what follows from a document's facts: its terms in force and its findings.

Whatever changes a fact calls `rebuild` in the same transaction, so nothing that is shown is out of date.
"""

from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Assessed, Circumstances, OurSide
from contract_assets.in_force.corrections import corrected
from contract_assets.in_force.models import Period
from contract_assets.in_force.terms import periods_of
from contract_assets.ledger import corrections, documents, our_companies, periods, progress, results
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import awaiting_rebuild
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
    if reassess and assessed and assessed.playbook_version:
        from contract_assets.analysis.analyse import assess_again

        report, text = results.load_report(db, document), results.load_extraction(db, document.id).text
        assert report is not None
        if document.kind is Kind.CONTRACT:
            report = assess_again(report, text, own, circumstances(db, document, settings))
            results.replace_report(db, document, report, text.text)
            assessed = Assessed.of(report)
    spans = periods_of(own, fixes) if own else [Period()]
    periods.replace(db, document, [periods.Row(period, own, assessed) for period in spans])


def catch_up(ledger: Ledger, settings: Settings) -> None:
    """Rebuild the documents that a migration or a change of our companies has listed, a few at a time."""
    waiting = select(awaiting_rebuild.c.document_id).order_by(awaiting_rebuild.c.document_id).limit(20)
    while True:
        with ledger.reading() as db:
            if not (ids := list(db.scalars(waiting))):
                return
        with ledger.writing() as db:
            for key in ids:
                rebuild_if_listed(db, key, settings)


def rebuild_if_listed(db: Connection, document_id: str, settings: Settings) -> None:
    if not db.execute(
        awaiting_rebuild.delete().where(awaiting_rebuild.c.document_id == document_id)
    ).rowcount:
        return
    document = documents.get(db, document_id, lock=True)
    if periods.periods_of(db, document_id):  # Our side has changed, and with the findings an approval may.
        rebuild(db, document, settings)
        progress.reconsider(db, progress.follow_change(db, document, document))
    else:
        is_corrected = bool(corrections.corrections_of(db, [document_id])[document_id])
        rebuild(db, document, settings, reassess=is_corrected)
