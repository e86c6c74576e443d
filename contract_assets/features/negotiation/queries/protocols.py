"""A contract's протокол разногласий as it stands, and a person's wording for its rows."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Finding, OurSide
from contract_assets.features.negotiation.queries.findings import ReviewedFinding, Verdict, findings_of
from contract_assets.features.negotiation.rules.protocol import OwnWording, Row, places_in, rows_of
from contract_assets.features.negotiation.rules.protocol_form import Caption, Point, caption_of
from contract_assets.features.negotiation.tables import protocol_wordings
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, one_line
from contract_assets.ledger import decisions, documents, records, results
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.ledger.states import Review
from contract_assets.prescreen.models import Terms

LONGEST_WORDING = 20_000


class Protocol(Frozen):
    document_id: str
    filename: str
    revision: int
    analysed: bool  # Otherwise it has no findings, because none were looked for.
    caption: Caption
    findings: tuple[ReviewedFinding, ...]
    rows: tuple[Row, ...]

    def points(self) -> list[Point]:
        """What goes into the file."""
        if not self.rows:
            raise ReviewRefused(
                "nothing_accepted", "No finding is accepted yet. Accept one, or word a clause."
            )
        return [row.point for row in self.rows]


def protocol_of(db: Connection, document_id: str, we: OurSide) -> Protocol:
    """`we` is the settings' side, which the document's own overrides."""
    document = documents.get(db, document_id)
    text, findings = _text_of(db, document), findings_of(db, document)
    terms = records.load(db, [document.id], text=False, drafts=False)[0].terms or Terms()
    we = OurSide.of(document.our_side) if document.our_side else we
    return Protocol(
        document_id=document.id,
        filename=document.filename,
        revision=document.revision,
        analysed=document.report_id is not None,
        caption=caption_of(text, terms, we, confirmed=document.review is Review.CONFIRMED),
        findings=tuple(findings),
        rows=rows_of(text, _accepted(findings), _wordings(db, document.id)),
    )


def reword(db: Connection, act: Act, name: str, wording: str | None) -> None:
    """Set our wording, or with None go back to the playbook's.

    `name` is a row's key, a clause's number, or "5.2:3" for its third paragraph.
    A clause that has no row yet gets one.
    """
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    text = _text_of(db, document)
    proposed = rows_of(text, _accepted(findings_of(db, document)), {})
    key = _key_of(name, text, proposed)
    row = next((row for row in proposed if row.key == key), None)
    own = None
    if wording is not None:
        own = OwnWording(text=_tidied(wording), findings=row.findings if row else (), reviewer=act.reviewer)
    if own == _wordings(db, document.id).get(key):
        return
    stored = protocol_wordings.c
    db.execute(protocol_wordings.delete().where(stored.document_id == document.id, stored.key == key))
    if own:
        values = {"document_id": document.id, "key": key, "content": own.model_dump_json()}
        db.execute(protocol_wordings.insert(), values)
    decisions.log(
        db,
        document,
        act.reviewer,
        "word_protocol",
        subject=key,
        machine_value=row.point.ours if row else None,
        person_value=own.text if own else None,
    )


def _text_of(db: Connection, document: Document) -> DocumentText:
    if document.text_digest is None:
        raise ReviewRefused("not_ready", "The document has not got through its stages. Wait, or retry it.")
    if document.kind is not Kind.CONTRACT:
        raise ReviewRefused("not_a_contract", "A side letter has no findings to raise. Choose a contract.")
    return results.load_extraction(db, document.id).text


def _accepted(findings: Sequence[ReviewedFinding]) -> dict[str, Finding]:
    return {entry.key: entry.finding for entry in findings if entry.verdict is Verdict.ACCEPTED}


def _wordings(db: Connection, document_id: str) -> dict[str, OwnWording]:
    rows = db.execute(select(protocol_wordings).where(protocol_wordings.c.document_id == document_id))
    return {row.key: OwnWording.model_validate_json(row.content) for row in rows}


def _key_of(name: str, text: DocumentText, rows: Sequence[Row]) -> str:
    places = places_in(text)
    if name in [row.key for row in rows] + [place.key for place in places]:
        return name
    number, _, paragraph = (part.strip(". ") for part in name.partition(":"))
    cited = [place for place in places if place.citation.number == number]
    cited = [place for place in cited if not place.citation.annex] or cited
    if paragraph:
        cited = [place for place in cited if str(place.citation.paragraph) == paragraph]
    elif len(cited) > 1:  # Not a heading on a line of its own.
        cited = [place for place in cited if place.citation.paragraph] or cited[-1:]
    if not cited:
        raise NotFound(f"The contract has no clause {name!r}. Give a clause's number or a row's key.")
    if len(cited) > 1:
        raise ReviewRefused(
            "invalid_clause",
            f"Clause {number} has several paragraphs. Name one, from {number}:1 to {number}:{len(cited)}.",
        )
    return cited[0].key


def _tidied(wording: str) -> str:
    tidy = "\n".join(filter(None, map(one_line, wording.splitlines())))
    if not 0 < len(tidy) <= LONGEST_WORDING:
        raise ReviewRefused("invalid_wording", f"A wording has from 1 to {LONGEST_WORDING:,} characters.")
    return tidy
