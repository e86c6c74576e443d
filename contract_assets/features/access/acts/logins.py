"""Logging in: the throttle on guesses, and the sessions that a right password begins."""

import secrets
import threading
from datetime import timedelta
from math import ceil

from sqlalchemy import Connection, select

from contract_assets.features.access.acts.users import (
    User,
    account_digest,
    digest_of,
    find,
    password_matches,
    user_of,
)
from contract_assets.features.access.tables import login_tries, sessions, users
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger, upsert

SESSION_LIFE = timedelta(hours=12)
WINDOW = timedelta(minutes=15)
TRIES_AN_ACCOUNT = 10
TRIES_AN_ADDRESS = 30  # More, since an office shares one.
_HASHING = threading.Semaphore(2)  # Each check of a password takes 64 MiB.


class Throttled(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"Try again in {seconds} s.")
        self.seconds = seconds


def log_in(ledger: Ledger, name: str, password: str, address: str) -> str | None:
    """A new session's secret, or None. An unknown name is treated just as a wrong password is."""
    by_account, by_address = account_digest(name), digest_of(f"address {address}")
    with ledger.writing() as db:
        db.execute(login_tries.delete().where(login_tries.c.expires_at <= now()))
        db.execute(sessions.delete().where(sessions.c.expires_at <= now()))
    with ledger.writing() as db:
        # Counted before the check, so that guesses sent all at once are limited too.
        _count_try(db, by_address, TRIES_AN_ADDRESS)
        _count_try(db, by_account, TRIES_AN_ACCOUNT)
        known = find(db, name)
    with _HASHING:
        matches = password_matches(known.password_hash if known else None, password)
    if not (known and matches):
        return None
    with ledger.writing() as db:
        current = find(db, name, lock=True)
        if current is None or current.password_hash != known.password_hash:  # Changed during the check.
            return None
        # The address gets back this try alone: logging in to one's own account buys no guesses at others.
        refund = login_tries.update().where(login_tries.c.digest == by_address)
        db.execute(refund.values(tries=login_tries.c.tries - 1))
        db.execute(login_tries.delete().where(login_tries.c.digest == by_account))
        secret = secrets.token_urlsafe(32)
        session = {"digest": digest_of(secret), "user_id": known.id, "expires_at": now() + SESSION_LIFE}
        db.execute(sessions.insert().values(session))
    return secret


def _count_try(db: Connection, digest: str, limit: int) -> None:
    """Raising rolls the transaction back, so a refused try counts against neither account nor address."""
    counted = db.execute(
        upsert(db, login_tries)
        .values(digest=digest, tries=1, expires_at=now() + WINDOW)
        .on_conflict_do_update(index_elements=["digest"], set_={"tries": login_tries.c.tries + 1})
        .returning(login_tries)
    ).one()
    if counted.tries > limit:
        raise Throttled(max(1, ceil((counted.expires_at - now()).total_seconds())))


def session_user(ledger: Ledger, secret: str) -> User | None:
    query = select(users).join(sessions).where(sessions.c.digest == digest_of(secret))
    with ledger.reading() as db:
        row = db.execute(query.where(sessions.c.expires_at > now())).first()
    return user_of(row) if row else None


def log_out(ledger: Ledger, secret: str) -> None:
    with ledger.writing() as db:
        db.execute(sessions.delete().where(sessions.c.digest == digest_of(secret)))
