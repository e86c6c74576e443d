"""Changes words within one paragraph of the markup."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from contract_assets.exports.redline.differences import Difference
from contract_assets.exports.redline.edits import CannotPlace
from contract_assets.exports.redline.fields import Field, fields_of
from contract_assets.exports.redline.tracking import Tracker, parent_of
from contract_assets.extraction.docx.names import W, child
from contract_assets.extraction.docx.sources import Character, Line
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.symbols import raised
from contract_assets.messages import Message

_NOTE_REFERENCES = (W + "footnoteReference", W + "endnoteReference")


class Words:
    """A line's words. Make it before the line changes: its positions stay those of their own text."""

    def __init__(self, line: Line, tracker: Tracker) -> None:
        self._line, self._tracker = line, tracker
        self._characters = line.characters
        self._fields = fields_of(line)
        self._inserted: dict[int, Element] = {}  # Our last insertion at each place.

    def checked(self, changes: Sequence[Difference]) -> list[Difference]:
        """The changes as they will be made: a calculated field that one of them enters is replaced whole."""
        changes = list(changes)
        for field in (field for field in self._fields if field.is_calculated):
            if inside := [each for each in changes if each.start < field.end and each.end > field.start]:
                start, end = min(field.start, inside[0].start), max(field.end, inside[-1].end)
                ends = [start, *(each.end for each in inside)]
                words = "".join(
                    self._shown(at, c.start) + c.words for at, c in zip(ends, inside, strict=False)
                )
                whole = Difference(start, end, words + self._shown(ends[-1], end))
                changes = sorted([whole, *(each for each in changes if each not in inside)])
        for start, end, _ in changes:
            is_fixed = any(character.element is None for character in self._characters[start:end])
            if is_fixed or (start == end and self._characters and not self._free_sides(start)):
                raise CannotPlace(Message("exports.automatic_text"))
        return changes

    def change(self, change: Difference, *, keeps_notes: bool = True) -> None:
        start, end, words = change
        deleted = self._characters[start:end]
        if keeps_notes:  # A footnote stays where it is, whether or not our wording repeats its mark.
            for mark in self._note_marks():
                words = words.replace(mark, "")
            deleted = [character for character in deleted if not _is_note(character)]
        looks = self.looks(start, end) if deleted else self.looks(max(start - 1, 0), start + 1, nearest=True)
        last = self._delete(deleted, [f for f in self._fields if start <= f.start and f.end <= end])
        if not words:
            return
        if last is not None:
            self._inserted[end] = self._tracker.insert(last, words, looks, after=True)
        elif start in self._inserted:
            self._inserted[start] = self._tracker.insert(self._inserted[start][-1], words, looks, after=True)
        elif sides := self._free_sides(start):
            self._inserted[start] = self._insert_beside(sides[0], start, words, looks)
        else:
            self._line.paragraph.append(self._tracker.insertion(self._line.paragraph, [(words, looks)]))

    def looks(self, start: int, end: int, *, nearest: bool = False) -> Element | None:
        """The properties of the run that most of these characters stand in, or with `nearest` the first."""
        for characters in (self._characters[start:end], self._characters):
            typed = [each for each in characters if each.element is not None and each.end]
            plain = [each for each in typed if not self._is_link(each)] or (typed if start < end - 2 else [])
            visible = [each for each in plain if nearest or not each.shown.isspace()] or plain
            if visible:
                elements = Counter(each.element for each in (visible[:1] if nearest else visible))
                element = elements.most_common(1)[0][0]
                assert element is not None
                return child(parent_of(element), "rPr")
            nearest = False
        return child(self._line.paragraph, "pPr", "rPr")

    def _delete(self, characters: Sequence[Character], fields: Sequence[Field]) -> Element | None:
        """Returns the last run of what is deleted."""
        field_of = {element: at for at, field in enumerate(fields) for element in field.elements}
        last = None
        for element, group in groupby(characters, key=lambda character: character.element):
            assert element is not None
            own = list(group)
            if element not in field_of:
                last = self._tracker.delete(element, own[0].start, own[-1].end)
                continue
            for each in fields[field_of[element]].spelt_out():
                last = self._tracker.delete(each)
        return last

    def _free_sides(self, at: int) -> list[int]:
        """The characters next to a place, by whose side words can be inserted."""
        sides = (side for side in (at - 1, at) if 0 <= side < len(self._characters))
        return [side for side in sides if self._characters[side].element is not None]

    def _insert_beside(self, side: int, at: int, words: str, looks: Element | None) -> Element:
        character, after = self._characters[side], side < at
        for field in self._fields:
            if at == (field.end if after else field.start) and field.simple is None:
                character = Character("", field.elements[-1 if after else 0])
        return self._tracker.insert(
            self._tracker.run_beside(character, ends=after), words, looks, after=after
        )

    def _is_link(self, character: Character) -> bool:
        element = character.element
        is_linked = element is not None and next(element.iterancestors(W + "hyperlink"), None) is not None
        return is_linked or any(
            element in field.elements for field in self._fields if not field.is_calculated
        )

    def _note_marks(self) -> list[str]:
        """As the text has them, and as a PDF does."""
        notes = groupby(filter(_is_note, self._characters), key=lambda character: character.element)
        marks = ["".join(character.shown for character in mark) for _, mark in notes]
        return marks + [raised(mark[1:-1]) for mark in marks if mark[1:-1].isdigit()]

    def _shown(self, start: int, end: int) -> str:
        return "".join(character.shown for character in self._characters[start:end])


def _is_note(character: Character) -> bool:
    return character.element is not None and character.element.tag in _NOTE_REFERENCES
