"""Parses and checks what a person types into an obligation."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from pydantic import ValidationError

from contract_assets.features.calendar.queries.stored import Obligation
from contract_assets.features.calendar.rules.models import FIRST_DAY, LAST_DAY, LONGEST_TEXT, Duty, Rhythm
from contract_assets.language.dates import parse_date
from contract_assets.language.text import one_line
from contract_assets.language.working_days import calendar_named
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

_DATES = ("date", "starts", "ends")


def changed_duty(obligation: Obligation, changes: Mapping[str, Any]) -> Duty:
    values = dict(obligation.latest) | {
        name: _parsed(name, value, obligation.parties) for name, value in changes.items()
    }
    if len(obligation.parties) == 2 and not values["creditor"] and values["debtor"] in obligation.parties:
        values["creditor"] = next(party for party in obligation.parties if party != values["debtor"])
    try:
        duty = Duty.model_validate(values)
    except ValidationError as error:
        faults = (
            (str(f["loc"][0]), Message.bilingual(f["msg"], "недопустимое значение")) for f in error.errors()
        )
        messages = (Message("calendar.invalid_field", field=field, fault=fault) for field, fault in faults)
        raise ReviewRefused("invalid_value", Message.joined(messages)) from None
    if {"starts", "ends"} & set(changes) and duty.starts and duty.ends and duty.ends < duty.starts:
        raise ReviewRefused("invalid_value", Message("calendar.ends_before_start"))
    if duty.rhythm is Rhythm.RECURRING and duty.month and not (duty.day and duty.months == 12):
        raise ReviewRefused("invalid_value", Message("calendar.month_needs_day"))
    return duty


def _parsed(name: str, value: Any, parties: tuple[str, ...]) -> Any:
    if not isinstance(value, str):
        return value
    if not (typed := one_line(value)):
        return None
    if name in _DATES:
        return typed_date(typed)
    if name in ("debtor", "creditor"):  # A role such as "Buyer" stands for the party that has it.
        meant = [party for party in parties if party.casefold().endswith(f"({typed.casefold()})")]
        return meant[0] if len(meant) == 1 else typed
    if name != "calendar":
        return typed
    if code := calendar_named(typed[:100]):
        return code
    raise ReviewRefused("invalid_value", Message("calendar.unknown_calendar"))


def typed_date(typed: date | str) -> date:
    try:
        day = typed if isinstance(typed, date) else parse_date(typed)
    except ValueError:
        day = date.min
    if not FIRST_DAY <= day <= LAST_DAY:
        raise ReviewRefused("invalid_value", Message("calendar.not_a_date"))
    return day


def typed_note(typed: str) -> str | None:
    if len(typed) > LONGEST_TEXT:
        raise ReviewRefused("invalid_value", Message("calendar.note_length", limit=LONGEST_TEXT))
    return one_line(typed) or None
