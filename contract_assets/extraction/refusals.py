"""The failures that several formats share, each with its remedy."""

from contract_assets.extraction.models import Limits
from contract_assets.messages.failures import Failure

MAX_LINES = 500_000


def unsupported(what: str, remedy: str) -> Failure:
    return Failure.permanent("unsupported", f"This is {what}. {remedy}")


def corrupt(what: str) -> Failure:
    return Failure.permanent("corrupt", f"The {what} is damaged or cut short. Ask for a new copy.")


def damaged(how: str) -> Failure:
    return Failure.permanent(
        "corrupt", f"The document is damaged: {how}. Ask for another copy, or open it and save it again."
    )


def encrypted() -> Failure:
    return Failure.permanent(
        "encrypted", "The document is protected by a password. Open it and save a copy without one."
    )


def too_large(cause: str, remedy: str = "Split it into parts.") -> Failure:
    return Failure.permanent("too_large", f"{cause}. {remedy}")


def megabytes(size: int) -> str:
    return f"{size / 2**20:.4g} MB"


def check_size(size: int, limits: Limits) -> None:
    if size > limits.file_bytes:
        raise too_large(f"The file is larger than {megabytes(limits.file_bytes)}")


def check_nodes(count: int, limit: int) -> None:
    if count > limit:
        raise too_large(f"The document holds more than {limit:,} pieces of markup")


def check_pages(count: int, limits: Limits) -> None:
    if count > limits.pages:
        raise too_large(f"The file has more than {limits.pages:,} pages")


def check_pixels(count: int, limits: Limits) -> None:
    if count > limits.pixels:
        raise too_large(f"A picture has more than {limits.pixels:,} pixels", "Scan it again at 300 dpi.")


def check_length(characters: int, limits: Limits, lines: int = 0) -> None:
    if characters > limits.characters:
        raise too_large(f"The text is longer than {limits.characters:,} characters")
    if lines > MAX_LINES:
        raise too_large(f"The text has more than {MAX_LINES:,} lines")
