"""Stores what each document says of its family, and matches a citation against the stored contracts.

A match is worked out when it is read, so it does not matter which document came first.
"""

from collections.abc import Sequence
from itertools import combinations

from sqlalchemy import Connection, bindparam, func, select

from contract_assets.amendments.models import Citation, Identity, Match, Matched, Reading
from contract_assets.ledger.database import insert_rows
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents, family_keys, family_readings

_MOST_COMPARED = 12
_DROP = [
    table.delete().where(table.c.document_id == bindparam("key")) for table in (family_keys, family_readings)
]
_ADD = family_readings.insert()
_SHARED = func.count().label("shared")
_BEST = (
    select(family_keys.c.document_id, _SHARED)
    .join(documents)
    .where(~family_keys.c.cites, family_keys.c.key.in_(bindparam("keys", expanding=True)))
    .where(documents.c.id != bindparam("own"), documents.c.review != Review.REJECTED)
    .group_by(family_keys.c.document_id)
    .order_by(_SHARED.desc(), family_keys.c.document_id)
    .limit(_MOST_COMPARED)
)
_WANTED = family_readings.c.document_id.in_(bindparam("ids", expanding=True))
_IDENTITIES = select(*family_readings.c["document_id", "identity"]).where(_WANTED)
_READINGS = select(*family_readings.c["document_id", "content"]).where(_WANTED)


def save(db: Connection, document_id: str, reading: Reading | None, *, is_contract: bool = False) -> None:
    """Replace a document's reading. Only a contract can be another's base."""
    for statement in _DROP:
        db.execute(statement, {"key": document_id})
    if reading is None:
        return
    content = {"identity": reading.own.model_dump_json(), "content": reading.model_dump_json(exclude={"own"})}
    db.execute(_ADD, {"document_id": document_id, **content})
    rows = [(key, False, document_id) for key in set().union(*_keys(reading.own))] if is_contract else []
    rows += [(key, True, document_id) for key in _sought(reading.base)] if reading.base else []
    insert_rows(db, family_keys, rows)


def readings_of(db: Connection, document_ids: Sequence[str]) -> dict[str, Reading]:
    """The readings, without the documents' own identities."""
    rows = db.execute(_READINGS, {"ids": document_ids})
    return {key: Reading.model_validate_json(content) for key, content in rows}


def matched(db: Connection, document_id: str, base: Citation) -> Matched:
    """Which of the stored contracts a document's citation means. A rejected one is never meant."""
    from contract_assets.amendments.matching import match

    best = db.execute(_BEST, {"keys": sorted(_sought(base)), "own": document_id}).all()
    return match(base, identities_of(db, [key for key, shared in best if shared >= best[0].shared - 2]))


def may_cite(db: Connection, contract_id: str) -> list[str]:
    """The documents whose citation fits this contract, though it may fit another better."""
    from contract_assets.amendments.matching import match

    own = select(family_keys.c.key).where(family_keys.c.document_id == contract_id, ~family_keys.c.cites)
    citing = select(family_keys.c.document_id).where(family_keys.c.cites, family_keys.c.key.in_(own))
    stored = select(*family_readings.c["document_id", "content"]).where(
        family_readings.c.document_id.in_(citing)
    )
    contract = identities_of(db, [contract_id])
    return [
        key
        for key, content in db.execute(stored)
        if (base := Reading.model_validate_json(content).base)
        and match(base, contract).match is not Match.NONE
    ]


def identities_of(db: Connection, ids: Sequence[str]) -> dict[str, Identity]:
    return {
        key: Identity.model_validate_json(stored) for key, stored in db.execute(_IDENTITIES, {"ids": ids})
    }


def _keys(identity: Identity) -> tuple[set[str], set[str]]:
    """The keys that few documents share, and those of one party, which may be in all of them."""
    from contract_assets.amendments.matching import keys

    of_parties = [keys(Identity(parties=identity.parties)), keys(Identity(tax_ids=identity.tax_ids))]
    pairs = {" ".join(pair) for each in of_parties for pair in combinations(sorted(each)[:6], 2)}
    common = set().union(*of_parties)
    return (keys(identity) - common) | pairs, common


def _sought(base: Citation) -> set[str]:
    rare, common = _keys(base)
    return rare if base.number or base.date else rare | common  # Either side may have a party misread.
