"""Issues and revokes API tokens, and records their use. A token has its user's current role."""

import secrets
from datetime import timedelta

from sqlalchemy import Connection

from contract_assets.features.access.queries import User, token_holder, user_id, user_of
from contract_assets.features.access.rules.credentials import UserRefused, digest_of
from contract_assets.features.access.tables import tokens
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger
from contract_assets.messages import Message

_NOTE_USE_EVERY = timedelta(hours=1)  # Recording every use would make each API read a write.


def add(db: Connection, name: str, label: str = "", days: int | None = None) -> tuple[str, str]:
    """Issue a token, and return its id and its secret. Only the secret's hash is stored."""
    key = secrets.token_hex(4)
    secret = f"contracts_{key}_{secrets.token_urlsafe(32)}"
    db.execute(
        tokens.insert().values(
            id=key,
            digest=digest_of(secret),
            user_id=user_id(db, name),
            label=one_line(label) or None,
            created_at=now(),
            expires_at=now() + timedelta(days=days) if days else None,
        )
    )
    return key, secret


def revoke(db: Connection, key: str) -> None:
    if not (key.isascii() and db.execute(tokens.delete().where(tokens.c.id == key)).rowcount):
        raise UserRefused(Message("access.no_token"))


def token_user(ledger: Ledger, secret: str) -> User | None:
    """The user whom a valid token acts as, or None. Records that the token was used."""
    with ledger.reading() as db:
        row = token_holder(db, secret)
    if row is None:
        return None
    if row.last_used_at is None or row.last_used_at < now() - _NOTE_USE_EVERY:
        with ledger.writing() as db:
            db.execute(tokens.update().where(tokens.c.digest == digest_of(secret)).values(last_used_at=now()))
    return user_of(row)
