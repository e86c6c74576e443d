"""What the counterparty's answer says to one of our points, or changes without being asked."""

from enum import StrEnum
from hashlib import sha256

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.places import Place
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.protocol_form import Point
from contract_assets.features.negotiation.rules.words import tokens_of
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span


class Outcome(StrEnum):
    TOOK = "took"
    PENDING = "pending"  # Our wording is there only as a tracked change that nobody has accepted.
    CHANGED = "changed"
    IGNORED = "ignored"
    QUIET = "quiet"  # They changed what none of our points is about.


class Reply(Frozen):
    """Our point, or a quiet change, with their answer. An empty wording is a clause that is not there."""

    key: str
    outcome: Outcome
    point: Point  # For a quiet change, our wording is their first draft's.
    answer: str
    part: Part = Part.TERMS
    only_moved: bool = False
    span: Span | None = None  # In the first draft.
    answer_spans: tuple[Span, ...] = ()

    @property
    def first(self) -> str:
        return self.point.theirs or ""

    @property
    def ours(self) -> str:
        return self.point.words

    @property
    def has_our_wording(self) -> bool:
        return self.outcome in (Outcome.TOOK, Outcome.PENDING)

    @property
    def digest(self) -> str:
        """Tells whether the answer is still the one that a reviewer was shown."""
        return _digest(self.answer)


def reply_to(row: Row, words: str, spans: tuple[Span, ...]) -> Reply:
    outcome = Outcome.IGNORED if plain(words) == plain(row.point.theirs or "") else Outcome.CHANGED
    return Reply(
        key=row.key,
        outcome=Outcome.TOOK if plain(words) == plain(row.point.words) else outcome,
        point=row.point,
        answer=words,
        span=row.span,
        answer_spans=spans,
    )


def quiet_change(place: Place, first: str, words: str, spans: tuple[Span, ...]) -> Reply:
    """A change of the words `first` at a place. If those are empty, an addition after it."""
    point = Point(citation=place.citation, theirs=first, ours=first)
    return Reply(
        key=f"quiet-{place.span.start}" + ("" if first else f"-{_digest(words)[:8]}"),
        outcome=Outcome.QUIET,
        point=point if first else Point(citation=None, theirs=None, ours="", after=place.citation.whole),
        part=place.citation.part,
        answer=words,
        span=place.span if first else None,
        answer_spans=spans,
    )


def plain(words: str) -> str:
    """Words without case, typography, clause numbers and full stops, none of which changes a point."""
    lines = (" ".join(tokens_of(without_number(line).lower())).rstrip(" .;") for line in words.splitlines())
    return " ".join(" ".join(lines).replace(" . ", " ").split())


def _digest(words: str) -> str:
    return sha256(words.encode()).hexdigest()
