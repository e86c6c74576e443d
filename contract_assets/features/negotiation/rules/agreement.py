"""The rows of a протокол согласования: for each point and quiet change, the wording that we will sign."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.protocol_form import AgreedPoint, strikes
from contract_assets.features.negotiation.rules.replies import Outcome, Reply
from contract_assets.language.frozen import Frozen


class Choice(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"
    OWN = "own"  # A third wording, typed by a reviewer.
    LEFT_OUT = "left_out"  # The file does not mention it, so the first draft stands.


class Settlement(Frozen):
    choice: Choice
    text: str | None = None  # With `OWN`.
    digest: str  # Of their words at the time. Agreeing to those does not extend to a later answer's.
    reviewer: str


class AnsweredPoint(Frozen):
    reply: Reply
    choice: Choice
    agreed: str  # Empty for a clause that is not to be there.
    settled_by: str | None  # None while nobody has chosen.
    typed: tuple[str, ...]  # The reviewers' wordings for it that do not stand, latest first.

    @property
    def is_in_file(self) -> bool:
        return self.choice is not Choice.LEFT_OUT

    @property
    def is_open(self) -> bool:
        return self.is_in_file and self.reply.outcome is not Outcome.TOOK and self.settled_by is None


def settled(
    replies: Sequence[Reply], history: Mapping[str, Sequence[Settlement]]
) -> tuple[AnsweredPoint, ...]:
    """Nothing is conceded unasked: until a reviewer chooses, our wording stands."""
    return tuple(_settled(reply, history.get(reply.key, ())) for reply in replies)


def agreed_points(points: Sequence[AnsweredPoint], language: str) -> list[AgreedPoint]:
    return [
        AgreedPoint(
            cited=point.reply.point.cited(language),
            is_new=point.reply.point.citation is None,
            theirs=point.reply.first if point.reply.has_our_wording else point.reply.answer,
            ours=_as_asked(point.reply, point.reply.ours),
            agreed=_as_asked(point.reply, point.agreed) if point.choice is Choice.OURS else point.agreed,
        )
        for point in points
        if point.is_in_file
    ]


def _as_asked(reply: Reply, words: str) -> str:
    return reply.point.ours if reply.point.renumbering else words


def _settled(reply: Reply, history: Sequence[Settlement]) -> AnsweredPoint:
    last = history[-1] if history and history[-1].digest == reply.digest else None
    is_formal = reply.only_moved or reply.part in (Part.TITLE, Part.DETAILS, Part.NOTE)
    choice = last.choice if last else Choice.LEFT_OUT if is_formal else Choice.OURS
    own = (last and last.text) or ""
    agreed = {Choice.OURS: reply.ours, Choice.THEIRS: reply.answer, Choice.OWN: own}.get(choice, reply.first)
    return AnsweredPoint(
        reply=reply,
        choice=choice,
        agreed="" if strikes(agreed) else agreed,
        settled_by=last.reviewer if last else None,
        typed=tuple(dict.fromkeys(it.text for it in reversed(history) if it.text and it.text != own)),
    )
