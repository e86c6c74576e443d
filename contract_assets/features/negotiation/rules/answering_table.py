"""An answer that is itself a протокол: a table with their word on each point."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from contract_assets.features.negotiation.rules.citations import Part
from contract_assets.features.negotiation.rules.place_names import Ambiguous, place_named
from contract_assets.features.negotiation.rules.places import Place, places_in, words_in
from contract_assets.features.negotiation.rules.protocol import Row
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.remarks import meant, unwrapped
from contract_assets.features.negotiation.rules.replies import Reply, plain, quiet_change, reply_to
from contract_assets.features.negotiation.rules.words import likeness, stems_of
from contract_assets.language.patterns import lazy
from contract_assets.language.text import CELL_SEPARATOR, DocumentText, ParagraphKind, Span

_HEAD = 40  # The table starts within this many paragraphs. Further on, it is an annex to a contract.
_ALIKE = 0.5
_OF_A_WORDING = lazy(r"(?i)редакци|wording")
_OF_THE_OUTCOME = lazy(r"(?i)согласован|итогов|принят|ответ|agreed|final|response")
_OF_THE_CLAUSE = lazy(r"(?i)пункт|clause|section")


class _Line(NamedTuple):
    cited: str
    cells: list[str]
    said: str
    span: Span


def is_a_table(answer: DocumentText) -> bool:
    return next(_lines(answer), None) is not None


def replies_in_table(
    rows: Sequence[Row], first: DocumentText, answer: DocumentText, parties: Sequence[Signatory]
) -> list[Reply]:
    """A point that the table does not mention is ignored. A line about another clause is a quiet change."""
    lines = list(_lines(answer))
    places = [_place(first, line.cited) for line in lines]
    scored = [
        (-score, index, at)
        for index, row in enumerate(rows)
        for at, line in enumerate(lines)
        if (score := _fit(row, line, places[at])) >= _ALIKE
    ]
    matched: dict[int, int] = {}
    for _, index, at in sorted(scored):
        if index not in matched and at not in matched.values():
            matched[index] = at
    replies = []
    for index, row in enumerate(rows):
        theirs, found = row.point.theirs or "", lines[matched[index]] if index in matched else None
        words = meant(found.said, theirs, row.point.words, parties) if found else theirs
        replies.append(reply_to(row, words, (found.span,) if found else ()))
    every = places_in(first)
    last = next((place for place in reversed(every) if place.citation.part is Part.TERMS), every[-1])
    for at in sorted(set(range(len(lines))) - set(matched.values())):
        place, line = places[at], lines[at]
        theirs = words_in(first, place.span) if place else ""
        if plain(words := meant(line.said, theirs, None, parties)) != plain(theirs):
            replies.append(quiet_change(place or last, theirs, words, (line.span,)))
    return replies


def _lines(answer: DocumentText) -> Iterator[_Line]:
    header: list[str] = []
    for paragraph in answer.paragraphs:
        cells = paragraph.text.split(CELL_SEPARATOR) if paragraph.kind is ParagraphKind.TABLE_ROW else []
        if not header:
            if paragraph.position < _HEAD and sum(bool(_OF_A_WORDING.search(it)) for it in cells) > 1:
                header = cells
        elif len(cells) > 2 and cells != header:
            wordings = [at for at, title in enumerate(header) if _OF_A_WORDING.search(title)]
            outcomes = [at for at, title in enumerate(header) if _OF_THE_OUTCOME.search(title)]
            column = (outcomes or wordings)[-1]
            cited = next((at for at, title in enumerate(header) if _OF_THE_CLAUSE.search(title)), 0)
            if column < len(cells) and cells[column]:
                yield _Line(cells[cited], cells, cells[column], paragraph.span)


def _place(first: DocumentText, cited: str) -> Place | None:
    with suppress(Ambiguous):
        return place_named(first, cited)
    return None


def _fit(row: Row, line: _Line, place: Place | None) -> float:
    """How surely a line is about a row: by the place that it cites, and by the words that it quotes."""
    is_cited = bool(
        place and row.span and place.span.start < row.span.end and row.span.start < place.span.end
    )
    wording = stems_of(row.point.words or row.point.theirs or "")
    return is_cited + max(likeness(wording, stems_of(unwrapped(cell))) for cell in line.cells)
