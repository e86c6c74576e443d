"""Builds the permanent failures of extraction, and checks sizes against their limits.

Each function takes the name of a cause. Its wording is in `messages.yaml`, under the function's name and the
cause: `corrupt("pdf")` is `corrupt_pdf`.
"""

from contract_assets.extraction.models import Limits
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

MAX_LINES = 500_000


def empty(what: str) -> Failure:
    return Failure.permanent("empty", Message(f"extraction.empty_{what}"))


def encrypted(what: str) -> Failure:
    return Failure.permanent("encrypted", Message(f"extraction.encrypted_{what}"))


def unsupported(what: str) -> Failure:
    return Failure.permanent("unsupported", Message(f"extraction.unsupported_{what}"))


def corrupt(what: str) -> Failure:
    return Failure.permanent("corrupt", Message(f"extraction.corrupt_{what}"))


def damaged(how: str) -> Failure:
    """A `corrupt` failure of a word-processor file, which says what is wrong inside it."""
    cause = Message(f"extraction.damaged_{how}")
    return Failure.permanent("corrupt", Message("extraction.damaged", how=cause))


def too_large(what: str, **figures: float) -> Failure:
    return Failure.permanent("too_large", Message(f"extraction.too_large_{what}", **figures))


def check_limit(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise too_large(what, limit=limit)


def check_size(size: int, limits: Limits) -> None:
    if size > limits.file_bytes:
        raise too_large("file", megabytes=limits.file_bytes / 2**20)


def check_length(characters: int, limits: Limits, lines: int = 0) -> None:
    if characters > limits.characters:
        raise too_large("characters", limit=limits.characters)
    if lines > MAX_LINES:
        raise too_large("lines", limit=MAX_LINES)
