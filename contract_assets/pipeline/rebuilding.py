"""Rebuilds what follows from a document's facts: its terms in force and its findings.

Whatever changes a fact calls `rebuild` in the same transaction, so nothing that is shown is out of date.
"""

from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Assessed, Circumstances, OurSide
from contract_assets.in_force.corrections import corrected
from contract_assets.in_force.models import Period
from contract_assets.in_force.terms import periods_of
from contract_assets.ledger import corrections, documents, periods, results
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import awaiting_rebuild
from contract_assets.settings import Settings


def our_side(db: Connection, document: Document, settings: Settings) -> OurSide:
    """Whose interests the playbook protects: the side given for this document, or else the settings'."""
    return OurSide.of(document.our_side) if document.our_side else settings.our_side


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
    """Rebuild the documents that a migration has listed, a hundred in each transaction."""
    waiting = select(awaiting_rebuild.c.document_id).order_by(awaiting_rebuild.c.document_id).limit(100)
    while True:
        with ledger.reading() as db:
            if not (ids := list(db.scalars(waiting))):
                return
        with ledger.writing() as db:
            fixes = corrections.corrections_of(db, ids)
            for key in ids:
                if db.execute(
                    awaiting_rebuild.delete().where(awaiting_rebuild.c.document_id == key)
                ).rowcount:
                    rebuild(db, documents.get(db, key, lock=True), settings, reassess=bool(fixes[key]))
