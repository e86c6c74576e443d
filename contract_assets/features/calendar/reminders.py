"""Sends each due item to the webhook once, and records in the ledger which were sent."""

import json
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing
from datetime import timedelta
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, unquote, urlsplit

from sqlalchemy import Connection, select

from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.stored import Item
from contract_assets.features.calendar.tables import reminders
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger, insert_unless_there
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.results import digest_of

_TIMEOUT_SECONDS = 15
_UNSENT_FIELDS = {"done", "revision", "changed_at", "span", "passed", "replaced_on"}
_LEASE = timedelta(minutes=5)  # If a sender records no result within this time, another may try.


def send(ledger: Ledger, url: str, items: Sequence[Item]) -> tuple[int, list[str]]:
    """Posts the unsent items. Returns how many were sent, and errors that never include the secret URL.

    An error status holds up no other item. If the server does not answer at all, the round stops.
    """
    with ledger.reading() as db:
        known = set(db.scalars(select(reminders.c.key).where(reminders.c.sent_at.is_not(None))))
    sent, errors = 0, []
    for item in (item for item in items if _key(item) not in known):
        with ledger.writing() as db:
            if not claim(db, item):
                continue
        try:
            status = _post(url, item)
            error = None if 200 <= status < 300 else f"HTTP {status}"
        except (OSError, HTTPException, ValueError) as cause:
            status, error = 0, f"no answer ({type(cause).__name__})"
        with ledger.writing() as db:
            outcome = {"claimed_at": None, "error": error, "sent_at": None if error else now()}
            db.execute(reminders.update().filter_by(key=_key(item), sent_at=None).values(outcome))
        sent += error is None
        errors += [error] if error else []
        if not status:
            break
    return sent, errors


def claim(db: Connection, item: Item) -> bool:
    """Takes the lease to send an item. False if it is sent, being sent, or no longer due."""
    try:
        current = stored.items_of(stored.find(db, item.obligation_id), item.due)
    except NotFound:
        return False
    if not any((i.occurrence, i.due, i.done) == (item.occurrence, item.due, None) for i in current):
        return False
    row = {"obligation_id": item.obligation_id, "occurrence": item.occurrence, "due": item.due, "tries": 0}
    db.execute(insert_unless_there(reminders), {"key": _key(item), **row})
    is_free = reminders.c.claimed_at.is_(None) | (reminders.c.claimed_at < now() - _LEASE)
    unsent = reminders.update().filter_by(key=_key(item), sent_at=None).where(is_free)
    return bool(db.execute(unsent.values(claimed_at=now(), tries=reminders.c.tries + 1)).rowcount)


def _key(item: Item) -> str:
    """The idempotency key. It includes the due date, so an item whose date has moved is sent again."""
    return digest_of(item.obligation_id, item.occurrence, item.due.isoformat())


def _post(url: str, item: Item) -> int:
    """Posts with `http.client`, which follows no redirect, uses no proxy, and never logs the URL."""
    address, key = urlsplit(url), _key(item)
    headers = {"Content-Type": "application/json", "Idempotency-Key": key}
    if address.username:
        login = f"{unquote(address.username)}:{unquote(address.password or '')}"
        headers["Authorization"] = f"Basic {b64encode(login.encode()).decode()}"
    body = {"event": "obligation.due", "key": key, **item.model_dump(mode="json", exclude=_UNSENT_FIELDS)}
    target = (address.path or "/") + (f"?{address.query}" if address.query else "")
    kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
    port = address.port or kind.default_port
    with closing(kind(address.hostname or "", port, timeout=_TIMEOUT_SECONDS)) as connection:
        connection.request(
            "POST", quote(target, safe="%/?&=:@+,;$!*'()[]"), json.dumps(body).encode(), headers
        )
        return connection.getresponse().status
