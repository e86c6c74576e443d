"""Telling their changes from the differences that reading a file again, or reading its copy, makes."""

from collections.abc import Collection, Sequence

from contract_assets.features.negotiation.rules.answers import replies_to
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.replies import Outcome, Reply
from contract_assets.language.text import DocumentText

_DIFFERING = (Outcome.CHANGED, Outcome.QUIET)


def misreadings(rows: Sequence[Row], stored: DocumentText, reread: DocumentText) -> tuple[str, ...]:
    """Digests of the changes that an untouched copy of the file would seem to have."""
    return tuple(_mark(it) for it in replies_to(rows, stored, reread) if it.outcome in _DIFFERING)


def without_misreadings(replies: Sequence[Reply], marks: Collection[str]) -> list[Reply]:
    kept = []
    for reply in replies:
        if reply.outcome not in _DIFFERING or _mark(reply) not in marks:
            kept.append(reply)
        elif reply.outcome is Outcome.CHANGED:
            kept.append(reply.model_copy(update={"outcome": Outcome.IGNORED, "answer": reply.first}))
    return kept


def _mark(reply: Reply) -> str:
    return f"{reply.key}:{reply.digest}"
