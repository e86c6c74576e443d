"""What the acts on a протокол share: the contract's lock, and the tidying of typed words."""

from sqlalchemy import Connection

from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message

_LONGEST_WORDING = 20_000


def lock(db: Connection, act: Act) -> Document:
    document = documents.get(db, act.document_id, lock=True)
    decisions.check_revision(document, act.revision)
    return document


def tidied(wording: str) -> str:
    tidy = "\n".join(filter(None, map(one_line, wording.splitlines())))
    if not 0 < len(tidy) <= _LONGEST_WORDING:
        raise ReviewRefused("invalid_wording", Message("negotiation.wording_length", most=_LONGEST_WORDING))
    return tidy
