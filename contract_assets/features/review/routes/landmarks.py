"""Places what is no part of a document's words among them: struck words, unread places and a file's parts."""

from bisect import bisect_right
from collections import defaultdict

from contract_assets.extraction.models import ExtractionFacts, UnreadPlace
from contract_assets.language.text import COMMENT_MARK, Box, DocumentText, Paragraph, ParagraphKind
from contract_assets.prescreen.models import Part


class Landmarks:
    """Each mapping's key is a paragraph's position. Parts and unread places stand before that paragraph.

    The position after the last paragraph is the end of the text.
    """

    def __init__(self, text: DocumentText, facts: ExtractionFacts | None, parts: tuple[Part, ...]) -> None:
        self._paragraphs = paragraphs = text.paragraphs
        starts = [paragraph.start for paragraph in paragraphs]
        self.parts = {bisect_right(starts, part.start) - 1: part for part in parts}
        notes = [paragraph for paragraph in paragraphs if paragraph.kind is ParagraphKind.NOTE]
        self.comments = {note.position for note in notes if note.text.startswith(COMMENT_MARK)}
        worded = {note.position for note in notes if any(map(str.isalpha, note.text))} - self.comments
        self.notes = {position for position in worded if position - 1 not in worded}  # The first of each run.
        self.struck: dict[int, list[tuple[int, str]]] = defaultdict(list)
        self.unread_pages: dict[int, list[int]] = defaultdict(list)
        self.unread_places: dict[int, list[UnreadPlace]] = defaultdict(list)
        if facts is None:
            return
        for words in sorted(facts.struck, key=lambda words: words.offset):
            self.struck[max(bisect_right(starts, words.offset) - 1, 0)].append((words.offset, words.text))
        self._on_page: dict[int, list[tuple[Box, int]]] = defaultdict(list)
        for paragraph in paragraphs if facts.unread_places else ():
            for box in paragraph.boxes:
                self._on_page[box.page].append((box, paragraph.position))
        for page in facts.unread_pages:
            self.unread_pages[self._first_from(page)].append(page)
        for place in facts.unread_places:
            self.unread_places[self._after_text_above(place.box) if place.box else 0].append(place)

    def pieces(self, paragraph: Paragraph) -> list[tuple[str, str]]:
        """A paragraph as pairs of its own words and the struck words that follow them, if any."""
        pieces, done = [], 0
        for offset, struck in self.struck.get(paragraph.position, ()):
            pieces.append((paragraph.text[done : offset - paragraph.start], struck))
            done = offset - paragraph.start
        return [*pieces, (paragraph.text[done:], "")]

    def _first_from(self, page: int) -> int:
        later = (p.position for p in self._paragraphs if p.page and p.page >= page)
        return next(later, len(self._paragraphs))

    def _after_text_above(self, place: Box) -> int:
        """The position after the nearest paragraph that begins above the place's middle."""
        middle = (place.top + place.bottom) / 2
        above = [(box.top, position) for box, position in self._on_page[place.page] if box.top < middle]
        return max(above)[1] + 1 if above else self._first_from(place.page)
