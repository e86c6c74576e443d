"""Users, their roles and their passwords."""

import re
import unicodedata
from datetime import datetime
from hashlib import sha256
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import Connection, Row, select

from contract_assets.features.access.rules.roles import Role
from contract_assets.features.access.tables import login_tries, sessions, users
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger, upsert

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 256
HASHER = PasswordHasher()
_NAME = re.compile(r"\w[\w .@+'-]{0,63}")  # "anna", "Анна К.", "anna@firm.example"


class UserRefused(Exception):
    """A change to the users that cannot be made. The message names the remedy."""


class User(Frozen):
    name: str
    role: Role
    created_at: datetime


def user_of(row: Row[Any]) -> User:
    return User(name=row.name, role=row.role, created_at=row.created_at)


def id_of(name: str) -> str:
    return one_line(name).casefold()


def digest_of(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def account_digest(name: str) -> str:
    """What logins under this name are counted by, whether or not there is such a user."""
    return digest_of(f"account {id_of(name)}")


def hash_password(password: str) -> str:
    """Slow by design, so call it outside a transaction."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise UserRefused(f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in password):
        raise UserRefused("A password must be one line of UTF-8 text, without control characters.")
    return HASHER.hash(_as_bytes(password))


def password_matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash as with one, so that the time tells nobody which names exist."""
    if password_hash is None:
        HASHER.hash(_as_bytes(password))
        return False
    try:
        return HASHER.verify(password_hash, _as_bytes(password))
    except (VerificationError, InvalidHashError):
        return False


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in whether "й" is one code point or two.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def find(db: Connection, name: str, *, lock: bool = False) -> Row[Any] | None:
    if not _NAME.fullmatch(one_line(name)):
        return None
    query = users.select().where(users.c.id == id_of(name))
    return db.execute(query.with_for_update() if lock else query).first()


def get(db: Connection, name: str) -> Row[Any]:
    if row := find(db, name):
        return row
    raise UserRefused(f"There is no user {name!r}. `contracts user list` names them.")


def everyone(db: Connection) -> list[User]:
    return [user_of(row) for row in db.execute(users.select().order_by(users.c.id))]


def exist(ledger: Ledger) -> bool:
    with ledger.reading() as db:
        return db.scalar(select(users.c.id).limit(1)) is not None


def check_new_name(db: Connection, name: str) -> None:
    if not _NAME.fullmatch(one_line(name)):
        raise UserRefused(
            "A name begins with a letter or digit, and has up to 64 letters, digits, spaces and . _ @ + ' -"
        )
    if find(db, name):
        raise _taken(name)


def _taken(name: str) -> UserRefused:
    return UserRefused(f"The user {name!r} exists. Use `contracts user password` or `contracts user role`.")


def add(db: Connection, name: str, role: Role, password_hash: str) -> None:
    check_new_name(db, name)
    row = {"id": id_of(name), "name": one_line(name), "role": role, "password_hash": password_hash}
    insert = upsert(db, users).values(**row, created_at=now()).on_conflict_do_nothing()
    if db.scalar(insert.returning(users.c.id)) is None:
        raise _taken(name)
    _unlock(db, name)


def remove(db: Connection, name: str) -> None:
    """Their sessions and tokens go with them. Their decisions keep their name."""
    db.execute(users.delete().where(users.c.id == get(db, name).id))


def set_role(db: Connection, name: str, role: Role) -> None:
    db.execute(users.update().where(users.c.id == get(db, name).id).values(role=role))


def set_password(db: Connection, name: str, password_hash: str) -> None:
    """Also ends their sessions, and lets them in at once if wrong passwords had locked them out."""
    key = get(db, name).id
    db.execute(users.update().where(users.c.id == key).values(password_hash=password_hash))
    db.execute(sessions.delete().where(sessions.c.user_id == key))
    _unlock(db, name)


def _unlock(db: Connection, name: str) -> None:
    db.execute(login_tries.delete().where(login_tries.c.digest == account_digest(name)))
