"""Records what a person enters before forms are issued: parameters, statuses, answers and wordings."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from contract_assets.features.funds.queries.naming import find_clause, find_investor
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries.books import redactor
from contract_assets.features.mfn.rules.answers import proposals
from contract_assets.features.mfn.rules.models import MFN, Parameters
from contract_assets.features.mfn.rules.reading import STATUSES, read_parameters, read_status
from contract_assets.features.mfn.tables import readings, rulings
from contract_assets.holdings.models import Clause
from contract_assets.language.text import Span, one_line
from contract_assets.ledger.database import upsert
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

_LONGEST_WORDING = 20_000


def confirm_parameters(
    desk: Desk, reference: str, parameters: Parameters, categories: Collection[str]
) -> None:
    """Confirms an MFN clause's parameters. `categories` lists the valid ids, to catch a misspelt one."""
    clause = find_clause(desk.book, reference)
    if clause.category != MFN:
        raise ReviewRefused("invalid_clause", Message("mfn.not_an_mfn_clause", label=desk.book.label(clause)))
    known = {*categories, *(other.category for other in desk.book.clauses.values())}
    _check_known("category", (*parameters.carved_out, *parameters.only, *parameters.size_only_for), known)
    _store_parameters(desk, clause, parameters)


def confirm_statuses(desk: Desk, reference: str, statuses: Sequence[str]) -> None:
    """Confirms which investor statuses qualify for a term. An empty list means that none is needed."""
    clause = find_clause(desk.book, reference)
    _check_known("status", statuses, STATUSES)
    _store(desk, clause, statuses=list(statuses))
    proposed = read_status(clause)
    desk.log(
        "status", desk.book.label(clause), clause, confirmed=statuses, proposed=proposed and proposed.statuses
    )


def confirm_proposed(desk: Desk) -> tuple[int, list[str]]:
    """Confirms the fully read proposals. Returns their number, and the labels of those left to a person."""
    waiting = [proposal for proposal in proposals(desk.book) if not proposal.confirmed]
    complete = [proposal for proposal in waiting if proposal.is_complete]
    for proposal in complete:
        if proposal.parameters:
            _store_parameters(desk, desk.book.clauses[proposal.clause.id], proposal.parameters)
        else:
            confirm_statuses(desk, str(proposal.clause.id), proposal.statuses or ())
    return len(complete), [proposal.clause.label for proposal in waiting if not proposal.is_complete]


def rule(desk: Desk, investor: str, reference: str, allowed: bool | None, note: str) -> None:
    """Overrides the computed eligibility with a person's yes or no. None removes the override."""
    who, clause = find_investor(desk.book, investor), find_clause(desk.book, reference)
    if allowed is not None and not one_line(note):
        raise ReviewRefused("invalid_ruling", Message("mfn.reason_needed"))
    same = [other.id for other in desk.book.clauses.values() if other.digest == clause.digest]
    desk.db.execute(rulings.delete().where(rulings.c.commitment_id == who.id, rulings.c.clause_id.in_(same)))
    if allowed is not None:
        row = {"allowed": allowed, "note": one_line(note), "ruled_by": desk.reviewer}
        row["last_form"] = max((form.id for form in desk.book.forms), default=0)
        desk.db.execute(rulings.insert().values(commitment_id=who.id, clause_id=clause.id, **row))
    desk.log("decide", who.name, clause, clause=desk.book.label(clause), allowed=allowed, note=one_line(note))


def approve_wording(desk: Desk, reference: str, text: str | None) -> None:
    """Approves the text shown to other investors, by default the redacted one. It is still redacted."""
    clause = find_clause(desk.book, reference)
    given = redactor(desk.db, desk.book).redact(clause).text if text is None else text
    wording = "\n".join(filter(None, map(one_line, given.splitlines())))
    if not 0 < len(wording) <= _LONGEST_WORDING:
        raise ReviewRefused("invalid_wording", Message("mfn.wording_length", limit=_LONGEST_WORDING))
    _store(desk, clause, wording=wording)
    desk.log("wording", desk.book.label(clause), clause, edited=text is not None)


def offer(desk: Desk, references: Sequence[str], offered: bool | None) -> None:
    """Says whether other investors may see and elect these terms. None takes the answer back."""
    if not references:
        raise ReviewRefused("invalid_clause", Message("mfn.name_a_clause"))
    for clause in [find_clause(desk.book, reference) for reference in references]:
        is_barred = clause.traits.not_disclosable or clause.traits.not_electable
        if offered and is_barred and clause.id not in desk.book.doubts:
            raise ReviewRefused("invalid_clause", Message("mfn.is_barred", label=desk.book.label(clause)))
        if desk.book.offered.get(clause.id) != offered:
            _store(desk, clause, offered=offered)
            desk.log("offer", desk.book.label(clause), clause, offered=offered)


def keep_doubts(db: Connection, clause_id: int, words: Sequence[Span]) -> None:
    """Keeps the words that may bar a clause. A yes that was given to other words does not hold for them."""
    doubts, own = [span.model_dump() for span in words] or None, readings.c.clause_id == clause_id
    if db.scalar(select(readings.c.doubts).where(own)) != doubts:
        db.execute(readings.update().where(own, readings.c.offered).values(offered=None))
        _upsert(db, clause_id, doubts=doubts)


def forget_reading(db: Connection, clause_id: int) -> None:
    """What was confirmed of a clause's words does not hold once the words have changed."""
    own = readings.c.clause_id == clause_id
    is_withheld = db.scalar(select(readings.c.offered).where(own)) is False
    db.execute(readings.delete().where(own))
    if is_withheld:  # A secret stays one, however its words are cut.
        _upsert(db, clause_id, offered=False)


def _check_known(what: str, given: Sequence[str], known: Collection[str]) -> None:
    if unknown := [name for name in given if name not in known]:
        message = Message(f"mfn.unknown_{what}", name=unknown[0], known=sorted(known))
        raise ReviewRefused(f"invalid_{what}", message)


def _store_parameters(desk: Desk, clause: Clause, parameters: Parameters) -> None:
    _store(desk, clause, parameters=parameters.model_dump(mode="json"))
    proposed = read_parameters(clause).parameters
    desk.log("parameters", desk.book.label(clause), clause, confirmed=parameters, proposed=proposed)


def _store(desk: Desk, clause: Clause, **values: object) -> None:
    _upsert(desk.db, clause.id, **values)


def _upsert(db: Connection, clause_id: int, **values: object) -> None:
    row = upsert(db, readings).values(clause_id=clause_id, **values)
    db.execute(row.on_conflict_do_update(index_elements=["clause_id"], set_=values))
