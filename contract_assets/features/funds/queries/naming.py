"""Finds the investor or the clause that a person has named."""

from contract_assets.holdings.fund import MASTER, Fund
from contract_assets.holdings.models import Clause, Investor
from contract_assets.holdings.reasons import worded
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message


def find_investor(fund: Fund, name: str) -> Investor:
    """Finds an investor by its whole name, or by a part that no other name has."""
    first, *others = _investors_called(fund, name)
    if others:
        names = "; ".join(investor.name for investor in (first, *others[:4]))
        raise NotFound(Message("funds.several_investors", name=name, names=names))
    return first


def find_clause(fund: Fund, reference: str) -> Clause:
    """Finds a clause by its id, by `INVESTOR:NUMBER`, or by `master:NUMBER`."""
    name, _, number = reference.rpartition(":")
    numbered = (clause for clause in fund.clauses.values() if clause.number == number)
    if not name or number.startswith("#"):
        found = [clause for clause in fund.clauses.values() if str(clause.id) == number.lstrip("#")]
    elif name.casefold() == MASTER:
        found = [clause for clause in numbered if not clause.owners]
    else:
        # A name may fit several investors if they share the letter.
        meant = {investor.id for investor in _investors_called(fund, name)}
        found = [clause for clause in numbered if meant <= set(clause.owners)]
        if not found:
            find_investor(fund, name)
    if len(found) == 1:
        return found[0]
    if found:
        ids = [
            Message(
                "funds.clause_choice",
                id=c.id,
                about=worded(c.condition) if c.condition else c.category,
                document=c.document_id,
            )
            for c in found
        ]
        raise NotFound(Message("funds.several_clauses", reference=reference, ids=ids))
    raise NotFound(Message("funds.no_clause", reference=reference))


def _investors_called(fund: Fund, name: str) -> list[Investor]:
    wanted, everybody = " ".join(name.casefold().split()), fund.investors.values()
    found = [i for i in everybody if i.name == name] or [i for i in everybody if i.name.casefold() == wanted]
    found = found or [i for i in everybody if wanted and wanted in i.name.casefold()]
    if not found:
        raise NotFound(Message("funds.no_investor", name=name))
    return found
