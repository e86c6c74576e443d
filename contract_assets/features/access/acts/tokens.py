"""API tokens. One acts as its user, with the role that the user has at that moment."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import Connection, or_, select

from contract_assets.features.access.acts.users import User, UserRefused, digest_of, get, user_of
from contract_assets.features.access.tables import tokens, users
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger

_NOTE_USE_EVERY = timedelta(hours=1)  # So that reading through the API seldom writes.


class Token(Frozen):
    id: str
    user: str
    label: str | None
    created_at: datetime
    expires_at: datetime | None
    last_used_at: datetime | None


def add(db: Connection, name: str, label: str = "", days: int | None = None) -> tuple[str, str]:
    """The token's id, and the token, which cannot be had again."""
    key = secrets.token_hex(4)
    secret = f"contracts_{key}_{secrets.token_urlsafe(32)}"
    db.execute(
        tokens.insert().values(
            id=key,
            digest=digest_of(secret),
            user_id=get(db, name).id,
            label=one_line(label) or None,
            created_at=now(),
            expires_at=now() + timedelta(days=days) if days else None,
        )
    )
    return key, secret


def listed(db: Connection, name: str | None = None) -> list[Token]:
    shown = (column for column in tokens.c if column.name in Token.model_fields)
    query = select(*shown, users.c.name.label("user")).join_from(tokens, users).order_by(tokens.c.created_at)
    if name is not None:
        query = query.where(users.c.id == get(db, name).id)
    return [Token(**row) for row in db.execute(query).mappings()]


def revoke(db: Connection, key: str) -> None:
    if not (key.isascii() and db.execute(tokens.delete().where(tokens.c.id == key)).rowcount):
        raise UserRefused("No token has this id. `contracts user token list` gives the ids.")


def token_user(ledger: Ledger, secret: str) -> User | None:
    this_one = tokens.c.digest == digest_of(secret)
    in_force = or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > now())
    query = select(users, tokens.c.last_used_at).join_from(users, tokens).where(this_one, in_force)
    with ledger.reading() as db:
        row = db.execute(query).first()
    if row is None:
        return None
    if row.last_used_at is None or row.last_used_at < now() - _NOTE_USE_EVERY:
        with ledger.writing() as db:
            db.execute(tokens.update().where(this_one).values(last_used_at=now()))
    return user_of(row)
