"""The record of which items were sent to the webhook."""

from datetime import timedelta

from sqlalchemy import Connection, select

from contract_assets.features.calendar.queries.stored import Item
from contract_assets.features.calendar.tables import reminders
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import insert_unless_there
from contract_assets.ledger.results import digest_of

_LEASE = timedelta(minutes=5)  # After this, a sender that never reported back is taken for dead.


def key_of(item: Item) -> str:
    """A reminder's key. It includes the due date, so an item whose date has moved is sent again."""
    return digest_of(item.obligation_id, item.occurrence, item.due.isoformat())


def sent_keys(db: Connection) -> set[str]:
    return set(db.scalars(select(reminders.c.key).where(reminders.c.sent_at.is_not(None))))


def claim(db: Connection, item: Item) -> bool:
    """Take the lease to send a reminder. False if it was sent, or another run is sending it."""
    row = {"obligation_id": item.obligation_id, "occurrence": item.occurrence, "due": item.due, "tries": 0}
    db.execute(insert_unless_there(reminders), {"key": key_of(item), **row})
    is_free = reminders.c.claimed_at.is_(None) | (reminders.c.claimed_at < now() - _LEASE)
    unsent = reminders.update().where(reminders.c.key == key_of(item), reminders.c.sent_at.is_(None), is_free)
    return bool(db.execute(unsent.values(claimed_at=now(), tries=reminders.c.tries + 1)).rowcount)


def settle(db: Connection, item: Item, error: str | None) -> None:
    outcome = {"claimed_at": None, "error": error, "sent_at": None if error else now()}
    db.execute(reminders.update().filter_by(key=key_of(item), sent_at=None).values(outcome))
