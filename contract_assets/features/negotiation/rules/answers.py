"""The counterparty's next version, read against our points: what became of each, and what else changed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from contract_assets.features.negotiation.rules.clauses import compare_texts
from contract_assets.features.negotiation.rules.models import ClauseChange, Edit, Run, Status, Wording
from contract_assets.features.negotiation.rules.places import index_at, places_in
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.replies import Outcome, Reply, plain, quiet_change, reply_to
from contract_assets.features.negotiation.rules.words import likeness, stems_of, tokens_of
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.text import DocumentText, ParagraphKind, Span

_OURS = 0.75  # From this likeness, a paragraph is our wording wherever it stands.
_ALIKE = 0.5  # From this likeness to our wording, words that they added are taken for their answer to it.


def replies_to(rows: Sequence[Row], first: DocumentText, answer: DocumentText) -> list[Reply]:
    """A reply for each row, then one for each other change. Renumbering is no change."""
    changes = list(_unpaired(compare_texts(first, answer), rows))
    own = {
        row.key: [at for at, change in enumerate(changes) if _overlaps(change.old, row.span)] for row in rows
    }
    free = set(range(len(changes))).difference(*own.values())
    slipped_in = _claim_additions(rows, changes, own, free)
    _claim_by_number(rows, changes, own, free)
    replies, quiet = [], set(free)
    for row in rows:
        found = [changes[at] for at in sorted(own[row.key])]
        words, has_more = (
            (slipped_in[row.key], False) if row.key in slipped_in else _answer_to(row, found, rows)
        )
        quiet.update(own[row.key] if has_more else ())
        reply = reply_to(row, words, tuple(s for it in found if it.new for s in it.new.spans))
        replies.append(_by_its_number(reply, answer) if row.point.renumbering else reply)
    # A page's footer may come back as ordinary text.
    notes = Counter(p.text for p in first.paragraphs if p.kind is ParagraphKind.NOTE)
    others = (_quiet(first, changes, at) for at in sorted(quiet) if _is_change(changes[at]))
    return replies + [it for it in others if notes[it.answer] < 2 or it.first not in ("", it.answer)]


def _by_its_number(reply: Reply, answer: DocumentText) -> Reply:
    """A request to renumber is met once no other clause has the same number, whichever they chose."""
    places = places_in(answer)
    spans = reply.answer_spans
    if reply.outcome is not Outcome.TOOK or not (
        spans and places[index_at(places, spans[0].start)].citation.repeat
    ):
        return reply
    is_only_that = plain(reply.first) == plain(reply.ours)
    return reply.model_copy(update={"outcome": Outcome.IGNORED if is_only_that else Outcome.CHANGED})


def _is_change(change: ClauseChange) -> bool:
    differs = tokens_of(_words(change.old)) != tokens_of(_words(change.new))
    is_reworded = differs and change.status is not Status.SAME
    return change.moved or (is_reworded and not change.references_only)


def _unpaired(changes: Sequence[ClauseChange], rows: Sequence[Row]) -> Iterator[ClauseChange]:
    """A clause that went, and our wording of another point in its place, are two changes and not one."""
    for change in changes:
        new = stems_of(_words(change.new)) if change.status is Status.CHANGED else ()
        fits = {True: [likeness(stems_of(_words(change.old)), new)], False: [0.0]}
        for row in rows if new else ():
            lines = map(stems_of, row.point.words.splitlines())
            fits[_overlaps(change.old, row.span)] += [likeness(line, new) for line in lines]
        if max(fits[False]) > max(_OURS, *fits[True]):
            for status, edit, old, later in (
                (Status.REMOVED, Edit.DELETED, change.old, None),
                (Status.ADDED, Edit.INSERTED, None, change.new),
            ):
                whole = Run(edit=edit, text=_words(old or later))
                yield ClauseChange(status=status, old=old, new=later, redline=(whole,))
        else:
            yield change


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
    return slipped_in


def _claim_by_number(
    rows: Sequence[Row], changes: Sequence[ClauseChange], own: dict[str, list[int]], free: set[int]
) -> None:
    """A clause that they rewrote beyond recognition still has its number."""
    for row in rows:
        gone = [at for at in own[row.key] if changes[at].status is Status.REMOVED]
        number = row.point.citation.number if row.point.citation else row.point.number
        near = [at for at in (gone[0] - 1, gone[-1] + 1) if at in free] if gone else []
        is_answered = any(changes[at].new for at in own[row.key])
        for at in () if is_answered else near if row.span else sorted(free):
            new = changes[at].new
            if number and new and new.number == number and changes[at].status is Status.ADDED:
                own[row.key].append(at)
                free.remove(at)


def _lines_wanted(row: Row, found: Sequence[ClauseChange]) -> list[tuple[str, ...]]:
    """The stems of each paragraph of our wording that is not in their version of the clause already."""
    present = {plain(_words(change.new)) for change in found}
    return [stems_of(line) for line in row.point.words.splitlines() if plain(line) not in present]


def _answer_to(row: Row, found: Sequence[ClauseChange], rows: Sequence[Row]) -> tuple[str, bool]:
    """Their words for a point, and whether those hold a change that goes beyond it."""
    if found and all(change.status is Status.SAME or change.references_only for change in found):
        # Beside a printout a blank is no difference, yet it may be all that we asked for.
        is_ours = plain("\n".join(_words(change.new) for change in found)) == plain(row.point.words)
        return row.point.words if is_ours else row.point.theirs or "", False
    kept = [change.new for change in found if change.new]
    words = "\n".join(_words(wording, numbered=bool(at)) for at, wording in enumerate(kept))
    spans = [span for change in found if change.old for span in change.old.spans]
    if row.span is None or not (beside := [span for span in spans if not _meet(span, row.span)]):
        return words, False
    # They joined the paragraph with its neighbours.
    whole = plain(words)
    before, after = (
        plain(_as_answered([it for it in beside if (it.start < row.span.start) is side], rows, whole))
        for side in (True, False)
    )
    for wording in sorted((row.point.words, row.point.theirs or ""), key=len, reverse=True):
        if (part := plain(wording)) and f" {part} " in f" {whole} ":
            return wording, whole.split() != f"{before} {part} {after}".split()
    return "" if whole.split() == f"{before} {after}".split() else words, False


def _as_answered(spans: Sequence[Span], rows: Sequence[Row], answer: str) -> str:
    """The words of some paragraphs, with our wording for each whose point the answer has taken."""
    taken = [row for row in rows if row.span and plain(row.point.words) and plain(row.point.words) in answer]
    parts: dict[object, str] = {}
    for span in spans:
        row = next((row for row in taken if row.span and _meet(row.span, span)), None)
        parts[row.key if row else span.start] = row.point.words if row else span.quote
    return "\n".join(parts.values())


def _quiet(first: DocumentText, changes: Sequence[ClauseChange], at: int) -> Reply:
    change, places = changes[at], places_in(first)
    above = next((earlier.old for earlier in reversed(changes[: at + 1]) if earlier.old), None)
    place = places[index_at(places, above.spans[0].start if above else 0)]
    reply = quiet_change(
        place, _words(change.old), _words(change.new), change.new.spans if change.new else ()
    )
    return reply.model_copy(update={"only_moved": change.moved and change.status is Status.SAME})


def _overlaps(wording: Wording | None, span: Span | None) -> bool:
    return bool(wording and span and any(_meet(own, span) for own in wording.spans))


def _meet(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _words(wording: Wording | None, *, numbered: bool = False) -> str:
    words = "\n".join(span.quote for span in wording.spans) if wording else ""
    return without_number(words) if wording and wording.number and not numbered else words


def _inserted(change: ClauseChange) -> str:
    return " ".join(run.text.strip() for run in change.redline if run.edit is Edit.INSERTED)
