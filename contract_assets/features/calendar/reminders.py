"""Sending each item that is due to the webhook, once."""

import json
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from contract_assets.features.calendar.queries import sendings, stored
from contract_assets.features.calendar.queries.stored import Item
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import NotFound

_TIMEOUT_SECONDS = 15
_UNSENT_FIELDS = {"done", "revision", "changed_at", "span"}


class Sending(NamedTuple):
    sent: int
    errors: list[str]  # Never with the URL, which is often the secret.


def send(ledger: Ledger, url: str, items: Sequence[Item]) -> Sending:
    """A refusal holds up no other item. A server that does not answer is not asked again in this round."""
    with ledger.reading() as db:
        known = sendings.sent_keys(db)
    sent, errors = 0, []
    for item in items:
        if sendings.key_of(item) in known or not _claim(ledger, item):
            continue
        try:
            status = _post(url, item)
            error = None if 200 <= status < 300 else f"HTTP {status}"
        except (OSError, HTTPException, ValueError) as cause:
            status, error = 0, f"no answer ({type(cause).__name__})"
        with ledger.writing() as db:
            sendings.settle(db, item, error)
        sent += error is None
        errors += [error] if error else []
        if not status:
            break
    return Sending(sent, errors)


def _claim(ledger: Ledger, item: Item) -> bool:
    """Not if it was done, withdrawn or deleted since it was listed."""
    with ledger.writing() as db:
        try:
            current = stored.items_of(stored.find(db, item.obligation_id), item.due)
        except NotFound:
            return False
        is_open = any((i.occurrence, i.due, i.done) == (item.occurrence, item.due, None) for i in current)
        return is_open and sendings.claim(db, item)


def _post(url: str, item: Item) -> int:
    """`http.client` follows no redirect, takes no proxy from the environment, and logs nothing."""
    address, key = urlsplit(url), sendings.key_of(item)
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
