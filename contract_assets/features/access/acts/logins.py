"""Logs users in and out, and limits the rate of failed logins for each account and address."""

import secrets
import threading
from datetime import timedelta
from math import ceil

from sqlalchemy import Connection

from contract_assets.features.access.queries import find_user
from contract_assets.features.access.rules.credentials import account_digest, digest_of, password_matches
from contract_assets.features.access.tables import login_tries, sessions
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger, upsert

SESSION_LIFE = timedelta(hours=12)
WINDOW = timedelta(minutes=15)
TRIES_AN_ACCOUNT = 10
TRIES_AN_ADDRESS = 30  # Higher than for an account, since a whole office may share an address.
_HASHING = threading.Semaphore(2)  # Each check of a password takes 64 MiB.


class Throttled(Exception):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"Try again in {seconds} s.")
        self.seconds = seconds


def log_in(ledger: Ledger, name: str, password: str, address: str) -> str | None:
    """Start a session and return its secret, or None for a wrong name or password. May raise Throttled."""
    by_account, by_address = account_digest(name), digest_of(f"address {address}")
    with ledger.writing() as db:
        db.execute(login_tries.delete().where(login_tries.c.expires_at <= now()))
        db.execute(sessions.delete().where(sessions.c.expires_at <= now()))
    with ledger.writing() as db:
        # Count the try before checking the password, so that parallel guesses are limited too.
        _count_try(db, by_address, TRIES_AN_ADDRESS)
        _count_try(db, by_account, TRIES_AN_ACCOUNT)
        known = find_user(db, name)
    with _HASHING:
        matches = password_matches(known.password_hash if known else None, password)
    if not (known and matches):
        return None
    with ledger.writing() as db:
        current = find_user(db, name, lock=True)
        if current is None or current.password_hash != known.password_hash:  # Changed during the check.
            return None
        # Take only this try off the address's count. A reset would let a user keep guessing at others.
        refund = login_tries.update().where(login_tries.c.digest == by_address)
        db.execute(refund.values(tries=login_tries.c.tries - 1))
        db.execute(login_tries.delete().where(login_tries.c.digest == by_account))
        secret = secrets.token_urlsafe(32)
        session = {"digest": digest_of(secret), "user_id": known.id, "expires_at": now() + SESSION_LIFE}
        db.execute(sessions.insert().values(session))
    return secret


def _count_try(db: Connection, digest: str, limit: int) -> None:
    """Count a login try, and raise Throttled over the limit. The rollback leaves that try uncounted."""
    counted = db.execute(
        upsert(db, login_tries)
        .values(digest=digest, tries=1, expires_at=now() + WINDOW)
        .on_conflict_do_update(index_elements=["digest"], set_={"tries": login_tries.c.tries + 1})
        .returning(login_tries)
    ).one()
    if counted.tries > limit:
        raise Throttled(max(1, ceil((counted.expires_at - now()).total_seconds())))


def log_out(ledger: Ledger, secret: str) -> None:
    with ledger.writing() as db:
        db.execute(sessions.delete().where(sessions.c.digest == digest_of(secret)))
