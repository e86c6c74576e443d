"""Writing a DOCX with tracked changes to a file, and saying what to know of it."""

import sys
from pathlib import Path

from contract_assets.cli.options import opened_services
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import say, tr
from contract_assets.exports.redline.edits import Redline
from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.commands.protocol_printing import cautions_of_rows
from contract_assets.features.negotiation.queries import protocols, redlining
from contract_assets.ledger import documents
from contract_assets.ledger.decisions import login_name


def write_protocol_redline(prefix: str, file: Path, reviewer: str | None) -> None:
    with opened_services() as services:
        with services.ledger.reading() as db:
            check_output(db, file, ".docx")
            protocol = protocols.protocol_of(db, documents.find(db, prefix).id, services.settings.our_side)
        for caution in cautions_of_rows(protocol):
            say(tr("warning: {caution}", caution=caution), file=sys.stderr)
        redline = redlining.protocol_redline(services, protocol, reviewer or login_name())
        written = save(redline, file)
        with services.ledger.writing() as db:
            acts.record_sending(db, protocol, reviewer or login_name())
    say(written)


def save(redline: Redline, file: Path) -> str:
    """Write the file and print its cautions. Returns the line that says what was written."""
    with replacing(file) as out:
        out.write(redline.content)
    report = redline.report
    for caution in report.cautions:
        say(tr("warning: {caution}", caution=caution), file=sys.stderr)
    source = tr("the original DOCX") if report.is_their_file else tr("a clean DOCX of the text")
    unplaced = " " + tr("Not placed: {n}.", n=len(report.unplaced)) if report.unplaced else ""
    return tr(
        "Wrote {file}, {source}. Tracked changes: {changes}.{unplaced}",
        file=file,
        source=source,
        changes=report.changes,
        unplaced=unplaced,
    )
