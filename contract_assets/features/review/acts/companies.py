"""Remembering the party that a person calls ours, and forgetting it."""

from sqlalchemy import Connection

from contract_assets.analysis.models import OurSide
from contract_assets.analysis.reading.sides import our_sides, read_sides
from contract_assets.language.scan import Scan
from contract_assets.ledger import corrections, our_companies, results
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message


def remember(db: Connection, document: Document, side: str | None, reviewer: str) -> None:
    """`side` is a party's name, tax id or role. A role that has no named party is not remembered."""
    party = None
    if side and (terms := corrections.own_terms(db, document)):
        sides = read_sides(Scan(results.load_extraction(db, document.id).text), terms.parties)
        party = next((each.party for each in our_sides(sides, OurSide.of(side))), None)
    our_companies.remember(db, document.id, party, reviewer)


def forget(db: Connection, name: str, reviewer: str) -> None:
    if not our_companies.forget(db, name, reviewer):
        raise ReviewRefused("invalid_value", Message("review.not_remembered"))
