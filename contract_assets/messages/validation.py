"""Words what pydantic found wrong with a value. The English is pydantic's own."""

from collections.abc import Mapping
from typing import Any

from contract_assets.messages import Message, in_language

_OF_A_TYPE = ("int", "float", "decimal", "bool", "date", "url")
_LIMITS = {
    "greater_than": "gt",
    "greater_than_equal": "ge",
    "less_than": "lt",
    "less_than_equal": "le",
    "string_too_long": "max_length",
    "string_too_short": "min_length",
    "too_long": "max_length",
    "too_short": "min_length",
}


def own_cause(fault: Mapping[str, Any]) -> Message | None:
    """The message with which one of our own validators refused the value."""
    arguments = getattr(fault.get("ctx", {}).get("error"), "args", ())
    return next((each for each in arguments if isinstance(each, Message)), None)


def cause_of(fault: Mapping[str, Any]) -> Message:
    """The cause of one of a `ValidationError`'s errors."""
    return own_cause(fault) or Message.bilingual(fault["msg"], in_language(_worded(fault), "ru"))


def _worded(fault: Mapping[str, Any]) -> Message:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind in _LIMITS:
        return Message(f"messages.limit_{kind}", limit=str(context[_LIMITS[kind]]))
    if kind in ("enum", "literal_error"):
        return Message("messages.one_of", choices=context["expected"].replace(" or ", ", "))
    if kind == "missing":
        return Message("messages.missing")
    if (wanted := kind.partition("_")[0]) in _OF_A_TYPE:
        return Message(f"messages.not_a_{wanted}")
    return Message("messages.wrong_form")
