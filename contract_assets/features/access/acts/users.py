"""Adds and removes users, and changes their roles and passwords."""

from sqlalchemy import Connection, select

from contract_assets.features.access.queries import find_user, user_id
from contract_assets.features.access.rules.credentials import (
    UserRefused,
    account_digest,
    id_of,
    is_valid_name,
)
from contract_assets.features.access.rules.roles import Role
from contract_assets.features.access.tables import login_tries, sessions, users
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import upsert
from contract_assets.messages import Message


def check_new_name(db: Connection, name: str) -> None:
    if not is_valid_name(name):
        raise UserRefused(Message("access.invalid_name"))
    if find_user(db, name):
        raise _taken(name)


def _taken(name: str) -> UserRefused:
    return UserRefused(Message("access.user_exists", name=repr(name)))


def add(db: Connection, name: str, role: Role, password_hash: str) -> None:
    check_new_name(db, name)
    row = {"id": id_of(name), "name": one_line(name), "role": role, "password_hash": password_hash}
    insert = upsert(db, users).values(**row, created_at=now()).on_conflict_do_nothing()
    if db.scalar(insert.returning(users.c.id)) is None:
        raise _taken(name)
    _unlock(db, name)


def remove(db: Connection, name: str) -> None:
    """Remove a user with their sessions and tokens. Their past decisions keep their name."""
    db.execute(users.delete().where(users.c.id == user_id(db, name)))


def set_role(db: Connection, name: str, role: Role) -> None:
    db.execute(users.update().where(users.c.id == user_id(db, name)).values(role=role))


def set_password(db: Connection, name: str, password_hash: str) -> None:
    """Set a new password, end the user's sessions, and lift any lock-out after failed logins."""
    key = user_id(db, name)
    db.execute(users.update().where(users.c.id == key).values(password_hash=password_hash))
    db.execute(sessions.delete().where(sessions.c.user_id == key))
    _unlock(db, name)


def check_admin_is_left(db: Connection) -> None:
    """Call it after a change made in the app, where nobody could manage users without an admin."""
    admins = select(users.c.id).where(users.c.role == Role.ADMIN).with_for_update()
    if not db.scalars(admins).all():
        raise UserRefused(Message("access.last_admin"))


def _unlock(db: Connection, name: str) -> None:
    db.execute(login_tries.delete().where(login_tries.c.digest == account_digest(name)))
