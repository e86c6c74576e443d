"""Opens a round of elections, issues all its forms, and closes it."""

from collections.abc import Sequence
from datetime import date

from contract_assets.features.mfn.acts import issuing
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.queries.issued import forms_of
from contract_assets.features.mfn.rules.issued import Issued, Progress, Round
from contract_assets.features.mfn.rules.rounds import Seat, round_state
from contract_assets.features.mfn.tables import rounds
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

_SUBJECT = "round"
_MOST_NAMES = 10


class Opening(Frozen):
    on: date | None = None
    deadline: date | None = None


class IssueAll(Frozen):
    seen: str  # The code of the round's preview.
    on: date | None = None  # The forms' date, by default the round's.


class Closing(Frozen):
    on: date | None = None
    without_forms: bool = False  # Even if an investor that has something to elect got no form.


def open_round(desk: Desk, opening: Opening) -> int:
    day = opening.on or today()
    _check_none_is_open(desk)
    if opening.deadline and opening.deadline < day:
        raise ReviewRefused("invalid_date", Message("mfn.deadline_past"))
    key = desk.insert(rounds, fund=desk.book.slug, opened_on=day, deadline=opening.deadline)
    desk.log("open_round", _SUBJECT, round=key, on=day, deadline=opening.deadline)
    return key


def issue_all(desk: Desk, order: IssueAll) -> tuple[list[Issued], list[Seat]]:
    """Issues each form that is ready. Returns those, and the investors whose forms are not."""
    current = _the_open_round(desk, order.on)
    drafter = election_forms.drafter_for(desk.db, desk.book, current, order.on)
    state = round_state(drafter, current, today())
    ready, waiting = state.seated(Progress.READY), state.seated(Progress.NOT_READY)
    if not ready:
        reasons = (obstacle for seat in waiting if seat.outline for obstacle in seat.outline.obstacles)
        raise ReviewRefused("not_ready", Message.joined([Message("mfn.none_ready"), *dict.fromkeys(reasons)]))
    if state.code != order.seen:
        raise ReviewRefused("conflict", Message("mfn.forms_differ"))
    previews = ((seat.investor_id, drafter.preview(seat.investor_id, current.deadline)) for seat in ready)
    keys = {issuing.store(desk, investor, shown) for investor, shown in previews}
    return [form for form in forms_of(desk.db, desk.book) if form.id in keys], waiting


def close_round(desk: Desk, closing: Closing) -> Round:
    """What was offered and not elected lapses. Nobody's time to answer is cut short."""
    day = closing.on or today()
    current = _the_open_round(desk, day)
    state = election_forms.state_of(desk.db, desk.book, current)
    in_time = [it for it in state.seats if it.issued and it.issued.progress(day) is Progress.OUTSTANDING]
    if in_time:
        last = max(it.issued.form.deadline or day for it in in_time if it.issued)
        raise ReviewRefused(
            "outstanding", Message("mfn.still_outstanding", names=_names(in_time), day=Message.day(last))
        )
    if (unserved := state.seated(Progress.READY, Progress.NOT_READY)) and not closing.without_forms:
        raise ReviewRefused("not_issued", Message("mfn.still_unissued", names=_names(unserved)))
    desk.db.execute(rounds.update().where(rounds.c.id == current.id).values(closed_on=day))
    desk.log("close_round", _SUBJECT, round=current.id, on=day)
    return current


def reopen_round(desk: Desk) -> Round:
    """Takes back the closing of the latest round."""
    _check_none_is_open(desk)
    latest = election_forms.find_round(desk.book)
    desk.db.execute(rounds.update().where(rounds.c.id == latest.id).values(closed_on=None))
    desk.log("reopen_round", _SUBJECT, round=latest.id)
    return latest


def _check_none_is_open(desk: Desk) -> None:
    if current := desk.book.open_round:
        raise ReviewRefused("conflict", Message("mfn.round_is_open", day=Message.day(current.opened_on)))


def _the_open_round(desk: Desk, day: date | None) -> Round:
    if (current := desk.book.open_round) is None:
        raise ReviewRefused("no_round", Message("mfn.no_round"))
    if day and day < current.opened_on:
        raise ReviewRefused("invalid_date", Message("mfn.opened_later", day=Message.day(current.opened_on)))
    return current


def _names(seats: Sequence[Seat]) -> Message:
    names = [seat.investor for seat in seats]
    return Message.joined([*names[:_MOST_NAMES], *["…"] * (len(names) > _MOST_NAMES)], "; ")
