"""What a person enters before the forms go out: rates, parameters, statuses, rulings and wordings."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries.books import find_clause, find_investor, redactor
from contract_assets.features.mfn.rules.answers import proposals
from contract_assets.features.mfn.rules.models import MFN, Clause, Parameters
from contract_assets.features.mfn.rules.reading import STATUSES, read_parameters, read_status
from contract_assets.features.mfn.tables import rates, readings, rulings
from contract_assets.language.text import one_line
from contract_assets.ledger.database import upsert
from contract_assets.ledger.decisions import ReviewRefused

_RATE_RANGE = Decimal("1e-9"), Decimal("1e9")
_LONGEST_WORDING = 20_000


def set_rate(desk: Desk, currency: str, rate: Decimal, base: str) -> None:
    """One unit of `currency` is `rate` units of `base`."""
    currency, base, book = currency.strip().upper(), base.strip().upper(), desk.book
    if currency == base or not all(re.fullmatch("[A-Z]{3}", code) for code in (currency, base)):
        raise ReviewRefused(
            "invalid_rate", "Give two different three-letter currency codes, such as EUR and USD."
        )
    if not rate.is_finite() or not _RATE_RANGE[0] <= rate <= _RATE_RANGE[1]:
        raise ReviewRefused("invalid_rate", "A rate is a number above zero, such as 1.10.")
    if book.base_currency not in (None, base):
        if set(book.rates) not in ({currency}, {base}) or (
            base in book.rates and currency != book.base_currency
        ):
            raise ReviewRefused(
                "invalid_rate", f"The fund's rates are in {book.base_currency}. Give this one so too."
            )
        desk.db.execute(rates.delete().where(rates.c.fund == book.slug))  # Its only rate is being restated.
    values = {"base": base, "rate": rate}
    row = upsert(desk.db, rates).values(fund=book.slug, currency=currency, **values)
    desk.db.execute(row.on_conflict_do_update(index_elements=["fund", "currency"], set_=values))
    desk.log("rate", currency, **values, before=book.rates.get(currency))


def confirm_parameters(
    desk: Desk, reference: str, parameters: Parameters, categories: Collection[str]
) -> None:
    """`categories` are the catalogue's: a misspelt carve-out would carve out nothing."""
    clause = find_clause(desk.book, reference)
    if clause.category != MFN:
        raise ReviewRefused("invalid_clause", f"{desk.book.label(clause)} is no MFN clause.")
    known = {*categories, *(other.category for other in desk.book.clauses.values())}
    _check_known("category", (*parameters.carved_out, *parameters.only, *parameters.size_only_for), known)
    _keep_parameters(desk, clause, parameters)


def confirm_statuses(desk: Desk, reference: str, statuses: Sequence[str]) -> None:
    """An investor needs any one of them. With none, the term is tied to no status."""
    clause = find_clause(desk.book, reference)
    _check_known("status", statuses, STATUSES)
    _keep(desk, clause, statuses=list(statuses))
    proposed = read_status(clause)
    desk.log(
        "status", desk.book.label(clause), clause, confirmed=statuses, proposed=proposed and proposed.statuses
    )


def confirm_proposed(desk: Desk) -> tuple[int, list[str]]:
    """Confirms each proposal that leaves nothing to weigh. Returns their number, and the others' labels."""
    waiting = [proposal for proposal in proposals(desk.book) if not proposal.confirmed]
    complete = [proposal for proposal in waiting if proposal.is_complete]
    for proposal in complete:
        if proposal.parameters:
            _keep_parameters(desk, desk.book.clauses[proposal.clause.id], proposal.parameters)
        else:
            confirm_statuses(desk, str(proposal.clause.id), proposal.statuses or ())
    return len(complete), [proposal.clause.label for proposal in waiting if not proposal.is_complete]


def rule(desk: Desk, investor: str, reference: str, allowed: bool | None, note: str) -> None:
    """A person's yes or no, which stands in place of the computed one. None takes it back."""
    who, clause = find_investor(desk.book, investor), find_clause(desk.book, reference)
    if allowed is not None and not one_line(note):
        raise ReviewRefused("invalid_ruling", "Give the reason for the decision.")
    same = [other.id for other in desk.book.clauses.values() if other.digest == clause.digest]
    desk.db.execute(rulings.delete().where(rulings.c.commitment_id == who.id, rulings.c.clause_id.in_(same)))
    if allowed is not None:
        row = {"allowed": allowed, "note": one_line(note), "ruled_by": desk.reviewer}
        desk.db.execute(rulings.insert().values(commitment_id=who.id, clause_id=clause.id, **row))
    desk.log("decide", who.name, clause, clause=desk.book.label(clause), allowed=allowed, note=one_line(note))


def approve_wording(desk: Desk, reference: str, text: str | None) -> None:
    """The text that others see, by default the redacted one. Known names and sums still go from it."""
    clause = find_clause(desk.book, reference)
    given = redactor(desk.db, desk.book).redact(clause).text if text is None else text
    wording = "\n".join(filter(None, map(one_line, given.splitlines())))
    if not 0 < len(wording) <= _LONGEST_WORDING:
        raise ReviewRefused("invalid_wording", f"A wording has 1 to {_LONGEST_WORDING} characters.")
    _keep(desk, clause, wording=wording)
    desk.log("wording", desk.book.label(clause), clause, edited=text is not None)


def _check_known(what: str, given: Sequence[str], known: Collection[str]) -> None:
    if unknown := [name for name in given if name not in known]:
        message = f"There is no {what} {unknown[0]!r}. Choose from: {', '.join(sorted(known))}."
        raise ReviewRefused(f"invalid_{what}", message)


def _keep_parameters(desk: Desk, clause: Clause, parameters: Parameters) -> None:
    _keep(desk, clause, parameters=parameters.model_dump(mode="json"))
    proposed = read_parameters(clause).parameters
    desk.log("parameters", desk.book.label(clause), clause, confirmed=parameters, proposed=proposed)


def _keep(desk: Desk, clause: Clause, **values: object) -> None:
    row = upsert(desk.db, readings).values(clause_id=clause.id, **values)
    desk.db.execute(row.on_conflict_do_update(index_elements=["clause_id"], set_=values))
