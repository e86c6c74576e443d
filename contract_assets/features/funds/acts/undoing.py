"""Takes back an amendment, a grant, a transfer or a change that was recorded by mistake."""

from typing import Literal

from contract_assets.features.funds.acts.commitments import check_covered
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.queries.history import described
from contract_assets.features.funds.queries.log import undoable
from contract_assets.ledger import fund_tables
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message

Undoable = Literal["amendment", "grant", "transfer", "change"]
_TABLES = {
    "amendment": fund_tables.amendments,
    "grant": fund_tables.grants,
    "transfer": fund_tables.transfers,
    "change": fund_tables.changes,
}


def undo(desk: Desk, kind: Undoable, key: int) -> Message:
    """Returns what was taken back, in words."""
    if (fact := undoable(desk.book).get((kind, key))) is None:
        raise NotFound(Message(f"funds.missing_{kind}", number=key))
    desk.take_back(_TABLES[kind], key)
    check_covered(desk)
    desk.log("undo", kind, id=key)
    desk.rebuild()
    return Message(
        "funds.took_back", kind=kind, number=key, day=Message.day(fact.day), what=described(desk.book, fact)
    )
