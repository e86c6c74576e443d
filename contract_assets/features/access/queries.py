"""Looks up users by name, session or API token, and lists users and tokens."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, or_, select

from contract_assets.features.access.rules.credentials import UserRefused, digest_of, id_of, is_valid_name
from contract_assets.features.access.rules.roles import Role
from contract_assets.features.access.tables import sessions, tokens, users
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger
from contract_assets.messages import Message


class User(Frozen):
    name: str
    role: Role
    created_at: datetime


class Token(Frozen):
    id: str
    user: str
    label: str | None
    created_at: datetime
    expires_at: datetime | None
    last_used_at: datetime | None


def user_of(row: Row[Any]) -> User:
    return User(name=row.name, role=row.role, created_at=row.created_at)


def find_user(db: Connection, name: str, *, lock: bool = False) -> Row[Any] | None:
    query = users.select().where(users.c.id == id_of(name))
    return db.execute(query.with_for_update() if lock else query).first() if is_valid_name(name) else None


def user_id(db: Connection, name: str) -> str:
    """The id of an existing user. Raises UserRefused for any other name."""
    if find_user(db, name):
        return id_of(name)
    raise UserRefused(Message("access.no_user", name=repr(name)))


def all_users(db: Connection) -> list[User]:
    return [user_of(row) for row in db.execute(users.select().order_by(users.c.id))]


def has_users(ledger: Ledger) -> bool:
    with ledger.reading() as db:
        return db.scalar(select(users.c.id).limit(1)) is not None


def session_user(ledger: Ledger, secret: str) -> User | None:
    query = select(users).join(sessions).where(sessions.c.digest == digest_of(secret))
    with ledger.reading() as db:
        row = db.execute(query.where(sessions.c.expires_at > now())).first()
    return user_of(row) if row else None


def token_holder(db: Connection, secret: str) -> Row[Any] | None:
    """The user's row with the token's `last_used_at`, or None if the token is unknown or has expired."""
    in_force = or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > now())
    query = select(users, tokens.c.last_used_at).join_from(users, tokens)
    return db.execute(query.where(tokens.c.digest == digest_of(secret), in_force)).first()


def tokens_of(db: Connection, name: str | None = None) -> list[Token]:
    """One user's tokens, or everyone's."""
    shown = (column for column in tokens.c if column.name in Token.model_fields)
    query = select(*shown, users.c.name.label("user")).join_from(tokens, users).order_by(tokens.c.created_at)
    if name is not None:
        query = query.where(users.c.id == user_id(db, name))
    return [Token(**row) for row in db.execute(query).mappings()]
