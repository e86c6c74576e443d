"""The counterparty's next version, read against our points: what became of each, and what else changed."""

from collections.abc import Sequence
from enum import StrEnum
from zlib import crc32

from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.features.negotiation.rules.models import ClauseChange, Edit, Status, Wording
from contract_assets.features.negotiation.rules.places import Part, index_at, places_in
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.protocol_form import Point
from contract_assets.features.negotiation.rules.words import likeness, stems_of, tokens_of
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText, Span

_ALIKE = 0.5  # From this likeness to our wording, words that they added are taken for their answer to it.


class Outcome(StrEnum):
    TOOK = "took"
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
    span: Span | None = None  # In the first draft.
    answer_spans: tuple[Span, ...] = ()

    @property
    def first(self) -> str:
        return self.point.theirs or ""

    @property
    def ours(self) -> str:
        return self.point.words

    @property
    def digest(self) -> str:
        """Tells whether the answer is still the one that a reviewer was shown."""
        return f"{crc32(self.answer.encode()):08x}"


def replies_to(rows: Sequence[Row], first: DocumentText, answer: DocumentText) -> list[Reply]:
    """A reply for each row, then one for each other change. Renumbering is no change."""
    changes = compare_texts(first, answer)
    own = {
        row.key: [at for at, change in enumerate(changes) if _overlaps(change.old, row.span)] for row in rows
    }
    free = set(range(len(changes))).difference(*own.values())
    slipped_in = _claim_additions(rows, changes, own, free)
    replies, quiet = [], set(free)
    for row in rows:
        found = [changes[at] for at in sorted(own[row.key])]
        words, has_more = (slipped_in[row.key], False) if row.key in slipped_in else _answer_to(row, found)
        quiet.update(own[row.key] if has_more else ())
        replies.append(_reply(row, words, found))
    notable = (at for at in sorted(quiet) if changes[at].status is not Status.SAME)
    return replies + [_quiet(first, changes, at) for at in notable if not changes[at].references_only]


def _outcome(row: Row, words: str) -> Outcome:
    """What their words for a point amount to. Case, typography, numbering and full stops don't count."""
    if _plain(words) == _plain(row.point.words):
        return Outcome.TOOK
    return Outcome.IGNORED if _plain(words) == _plain(row.point.theirs or "") else Outcome.CHANGED


def _claim_additions(
    rows: Sequence[Row], changes: Sequence[ClauseChange], own: dict[str, list[int]], free: set[int]
) -> dict[str, str]:
    """Gives each row the new paragraphs that answer it, and takes them from `free`.

    Returns the words of those new clauses of ours that they put into a clause of theirs.
    """
    added = {at: stems for at in free if (stems := stems_of(_inserted(changes[at])))}
    scored = [
        (-score, at, index, line)
        for index, row in enumerate(rows)
        for line, stems in enumerate(_lines_wanted(row, [changes[at] for at in own[row.key]]))
        for at in added
        if (changes[at].status is Status.ADDED or row.span is None)
        and (score := max(likeness(stems, added[at]), likeness(stems, stems_of(_words(changes[at].new)))))
        >= _ALIKE
    ]
    slipped_in, taken, answered = {}, set(), set()
    for _, at, index, line in sorted(scored):
        key, change = rows[index].key, changes[at]
        if at in taken or (index, line) in answered:
            continue
        taken.add(at)
        answered.add((index, line))
        own[key].append(at)
        is_inside = change.old and likeness(stems_of(rows[index].point.ours), added[at]) > likeness(
            stems_of(rows[index].point.ours), stems_of(_words(change.new))
        )
        if is_inside:
            slipped_in[key] = _inserted(change).strip(" .;") + "."
        if not any(run.edit is Edit.DELETED and stems_of(run.text) for run in change.redline):
            free.remove(at)
    for row in rows:  # A clause that they rewrote beyond recognition still has its number.
        gone = [at for at in own[row.key] if changes[at].status is Status.REMOVED]
        number = row.point.citation.number if row.point.citation else row.point.number
        near = [at for at in (gone[0] - 1, gone[-1] + 1) if at in free] if gone else []
        for at in near if row.span else sorted(free):
            new = changes[at].new
            if number and new and new.number == number and changes[at].status is Status.ADDED:
                own[row.key].append(at)
                free.remove(at)
    return slipped_in


def _lines_wanted(row: Row, found: Sequence[ClauseChange]) -> list[tuple[str, ...]]:
    """The stems of each paragraph of our wording that is not in their version of the clause already."""
    present = {_plain(_words(change.new)) for change in found}
    return [stems_of(line) for line in row.point.words.splitlines() if _plain(line) not in present]


def _answer_to(row: Row, found: Sequence[ClauseChange]) -> tuple[str, bool]:
    """Their words for a point, and whether those hold a change that goes beyond it."""
    if found and all(change.status is Status.SAME or change.references_only for change in found):
        return row.point.theirs or "", False
    words = "\n".join(
        filter(None, (_words(change.new, numbered=bool(at)) for at, change in enumerate(found)))
    )
    spans = [span for change in found if change.old for span in change.old.spans]
    if row.span is None or not (beside := [span for span in spans if not _meet(span, row.span)]):
        return words, False
    # They joined the paragraph with its neighbours.
    before, after = (
        _plain("\n".join(span.quote for span in beside if (span.start < row.span.start) is side))
        for side in (True, False)
    )
    whole = _plain(words)
    for wording in sorted((row.point.words, row.point.theirs or ""), key=len, reverse=True):
        if (part := _plain(wording)) and f" {part} " in f" {whole} ":
            return wording, whole.split() != f"{before} {part} {after}".split()
    return "" if whole.split() == f"{before} {after}".split() else words, False


def _reply(row: Row, words: str, found: Sequence[ClauseChange]) -> Reply:
    return Reply(
        key=row.key,
        outcome=_outcome(row, words),
        point=row.point,
        answer=words,
        span=row.span,
        answer_spans=tuple(span for change in found if change.new for span in change.new.spans),
    )


def _quiet(first: DocumentText, changes: Sequence[ClauseChange], at: int) -> Reply:
    change, places = changes[at], places_in(first)
    above = next((earlier.old for earlier in reversed(changes[: at + 1]) if earlier.old), None)
    place = places[index_at(places, above.spans[0].start if above else 0)]
    new = change.new.spans if change.new else ()
    words = _words(change.old)
    point = Point(citation=place.citation, theirs=words, ours=words)
    if not change.old:
        point = Point(citation=None, theirs=None, ours="", after=place.citation.whole)
    return Reply(
        key=f"quiet-{place.span.start}"
        + ("" if change.old else f"-{crc32(_words(change.new).encode()):08x}"),
        outcome=Outcome.QUIET,
        point=point,
        part=place.citation.part,
        answer=_words(change.new),
        span=change.old.spans[0] if change.old else None,
        answer_spans=new,
    )


def _overlaps(wording: Wording | None, span: Span | None) -> bool:
    return bool(wording and span and any(_meet(own, span) for own in wording.spans))


def _meet(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _words(wording: Wording | None, *, numbered: bool = False) -> str:
    words = "\n".join(span.quote for span in wording.spans) if wording else ""
    return without_number(words) if wording and wording.number and not numbered else words


def _inserted(change: ClauseChange) -> str:
    return " ".join(run.text.strip() for run in change.redline if run.edit is Edit.INSERTED)


def _plain(words: str) -> str:
    lines = (" ".join(tokens_of(without_number(line).lower())).rstrip(" .;") for line in words.splitlines())
    return " ".join(" ".join(lines).replace(" . ", " ").split())
