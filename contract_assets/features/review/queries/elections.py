"""The elections and grants that rest on a letter, which a person is shown before they withdraw it."""

from sqlalchemy import Connection

from contract_assets.features.mfn.queries.activity import elections_under
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Grant
from contract_assets.ledger import holdings, live
from contract_assets.messages import Message


def taken_from(db: Connection, document_id: str) -> list[Message]:
    """The elections and grants of the letter's clauses. They apply only while it is confirmed."""
    if (slug := live.fund_of(db, document_id)) is None:
        return []
    fund = holdings.load(db, slug)
    own = (grant for grant in fund.grants if fund.clauses[grant.clause].document_id == document_id)
    return [_named(fund, grant) for grant in own]


def made_under(db: Connection, document_id: str) -> list[Message]:
    """The elections that were made under the letter's MFN clause. They stand without it."""
    slug, made = live.fund_of(db, document_id), elections_under(db, document_id)
    if slug is None or not made:
        return []
    fund = holdings.load(db, slug)
    return [_named(fund, grant) for grant in fund.grants if grant.id in made]


def touched_by_withdrawal(db: Connection, document_id: str) -> list[Message]:
    ended, standing = taken_from(db, document_id), made_under(db, document_id)
    said = [Message("review.elections_end", elections=Message.joined(ended, "; "))] if ended else []
    return said + [Message("review.elections_stand", elections=Message.joined(standing, "; "))] * bool(
        standing
    )


def _named(fund: Fund, grant: Grant) -> Message:
    return Message(
        f"review.named_{grant.origin}",
        label=fund.label(fund.clauses[grant.clause]),
        investor=fund.investors[grant.investor].name,
        day=Message.day(grant.day),
    )
