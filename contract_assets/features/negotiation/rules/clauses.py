"""Comparing two texts clause by clause: what was changed, added, removed, moved or renumbered."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from contract_assets.features.negotiation.rules.alignment import align
from contract_assets.features.negotiation.rules.models import ClauseChange, Edit, Run, Status, Wording
from contract_assets.features.negotiation.rules.passages import Passage, passages_of
from contract_assets.features.negotiation.rules.printouts import (
    is_divided_otherwise,
    is_printed,
    is_read_by_columns,
    prints_as,
    with_notes_apart,
    without_unprinted_headers,
)
from contract_assets.features.negotiation.rules.words import redline, tokens_of
from contract_assets.language.clause_numbers import NUMBER, REFERENCE
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

MOST_PARAGRAPHS = 30_000
MOST_WORDS_A_PARAGRAPH = 30_000
_LONGEST_DETAIL = 600  # Characters in a line or a row of the parties' details.
_LONGEST_GAP = 20  # Unchanged lines within one block of them.

_NUMBER = re.compile(NUMBER)
_OF_A_LAW = r"\.? (?:ст\.|стать|ч\.|части|of the (?!Agreement|Contract))"
# "п. 2.2", "пунктами 4.1 и 4.2", "Section 5", but not "п. 5 ст. 488"
_REFERENCE = re.compile(rf"{REFERENCE}(?!{_OF_A_LAW})")

_Aligned = tuple[list[Passage], list[Passage], bool]  # The old and the new, and whether they have moved.
Renumbering = Mapping[str, str | None]  # The new number for each old one, or None if the clause was removed.


def compare_texts(old_text: DocumentText, new_text: DocumentText) -> tuple[ClauseChange, ...]:
    old_is_printed, new_is_printed = is_printed(old_text), is_printed(new_text)
    printed = None if old_is_printed == new_is_printed else int(new_is_printed)
    texts = [old_text, new_text]
    if printed is not None:
        texts[printed] = with_notes_apart(texts[printed], texts[1 - printed])
        texts[1 - printed] = without_unprinted_headers(texts[1 - printed], texts[printed])
    old, new = map(_passages, texts)
    pairs = [([old[i] for i in pair.old], [new[j] for j in pair.new], pair.moved) for pair in align(old, new)]
    # An annex may restart the numbering. References to a number that is used twice are not checked.
    uses = Counter(passage.number for passage in old if passage.opens_clause)
    renumbering = {
        before[0].number: after[0].number if after else None
        for before, after, _ in pairs
        if before and before[0].opens_clause and before[0].number and uses[before[0].number] == 1
    }
    changes = [_change(before, after, moved, renumbering, printed) for before, after, moved in pairs]
    if printed is not None:
        _match_layouts(changes, pairs, printed)
    return tuple(changes)


def _match_layouts(changes: list[ClauseChange], pairs: list[_Aligned], printed: int) -> None:
    """Takes a stretch for unchanged if only its division into paragraphs, or into columns, differs."""
    for is_same, is_within, longest_gap in (
        (is_divided_otherwise, _is_in_place, 1),
        (is_read_by_columns, _is_loose, _LONGEST_GAP),
    ):
        for block in reversed(list(_blocks(changes, pairs, is_within, longest_gap))):
            old, new = (
                sorted(
                    (p for at in block for p in pairs[at][:2][side]), key=lambda passage: passage.span.start
                )
                for side in (0, 1)
            )
            quotes = [[passage.span.quote for passage in side] for side in (old, new)]
            if is_same(quotes[1 - printed], quotes[printed]):
                kept = Run(edit=Edit.KEPT, text="\n".join(passage.words for passage in new or old))
                same = ClauseChange(status=Status.SAME, old=_wording(old), new=_wording(new), redline=(kept,))
                changes[block.start : block.stop], pairs[block.start : block.stop] = (
                    [same],
                    [(old, new, False)],
                )


def _is_loose(pair: _Aligned) -> bool:
    """Whether these are lines without numbers, as the parties' details are."""
    return not any(
        p.opens_clause or p.is_note or len(p.words) > _LONGEST_DETAIL for p in (*pair[0], *pair[1])
    )


def _blocks(
    changes: Sequence[ClauseChange],
    pairs: Sequence[_Aligned],
    is_within: Callable[[_Aligned], bool],
    longest_gap: int,
) -> Iterator[range]:
    """Each stretch of such pairs that begins and ends with a difference."""
    for within, stretch in groupby(range(len(changes)), key=lambda at: is_within(pairs[at])):
        notable = [at for at in stretch if within and changes[at].is_notable]
        gaps = [at for at in range(len(notable)) if not at or notable[at] - notable[at - 1] > longest_gap]
        yield from (
            range(notable[first], notable[stop - 1] + 1) for first, stop in pairwise([*gaps, len(notable)])
        )


def _is_in_place(pair: _Aligned) -> bool:
    return not pair[2]


def _passages(text: DocumentText) -> list[Passage]:
    if len(text.paragraphs) <= MOST_PARAGRAPHS:
        passages = passages_of(text)
        if all(len(passage.stems) <= MOST_WORDS_A_PARAGRAPH for passage in passages):
            return passages
    message = Message("negotiation.too_large", paragraphs=MOST_PARAGRAPHS, words=MOST_WORDS_A_PARAGRAPH)
    raise Failure.permanent("too_large", message)


def _change(
    old: Sequence[Passage], new: Sequence[Passage], moved: bool, renumbering: Renumbering, printed: int | None
) -> ClauseChange:
    """`printed` is 0 if only the old version is a PDF or a scan, and 1 if only the new one is."""
    before, after = ("\n".join(passage.words for passage in side) for side in (old, new))
    if not (old and new):
        status, edit = (Status.REMOVED, Edit.DELETED) if old else (Status.ADDED, Edit.INSERTED)
        whole = Run(edit=edit, text=before or after)
        return ClauseChange(status=status, old=_wording(old), new=_wording(new), redline=(whole,))
    old_tokens, new_tokens = (tuple(token for p in side for token in p.tokens) for side in (old, new))
    is_same = old_tokens == new_tokens or tokens_of(before) == tokens_of(after)
    if printed is not None and not is_same:
        is_same = prints_as(before, after) if printed else prints_as(after, before)
    followed = _following(before, renumbering)
    expected = old_tokens if followed == before else tokens_of(followed)
    old_cited, new_cited = _cited(before), _cited(after)
    still_meant = {renumbering.get(number, number) for number in old_cited}
    return ClauseChange(
        status=Status.SAME if is_same else Status.CHANGED,
        old=_wording(old),
        new=_wording(new),
        redline=(Run(edit=Edit.KEPT, text=after),) if is_same else redline(before, after),
        moved=moved and not (old[0].is_note and new[0].is_note),
        renumbered=old[0].opens_clause and new[0].opens_clause and old[0].number != new[0].number,
        figures_changed=not is_same and _figures(expected) != _figures(new_tokens),
        references_only=not is_same and expected == new_tokens,
        stale_references=tuple(sorted((old_cited & new_cited) - still_meant)),
    )


def _wording(passages: Sequence[Passage]) -> Wording | None:
    return Wording(number=passages[0].number, spans=tuple(p.span for p in passages)) if passages else None


def _figures(tokens: Sequence[str]) -> list[str]:
    return [token for token in tokens if token[0].isdigit()]


def _cited(words: str) -> set[str]:
    return {number for reference in _REFERENCE.findall(words) for number in _NUMBER.findall(reference)}


def _following(words: str, renumbering: Renumbering) -> str:
    """Rewrites the cross-references in a text to use the clauses' new numbers."""
    return _REFERENCE.sub(
        lambda cited: _NUMBER.sub(lambda number: renumbering.get(number[0]) or number[0], cited[0]), words
    )
