"""Turns the characters and paragraph marks that the reader meets into numbered paragraphs and notes."""

from typing import TypeAlias

from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.colours import BLACK, WHITE, gap, is_pale, is_tiny, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.fields import (
    NUMBER_FIELDS,
    FieldNumbers,
    field_name,
    shown_without_result,
)
from contract_assets.extraction.office.lists import Level
from contract_assets.extraction.office.shapes import in_flow, is_covered, merged
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.office.styles import BODY_TEXT
from contract_assets.extraction.rtf.definitions import Definitions, Font
from contract_assets.extraction.rtf.inclusions import column_of, framed
from contract_assets.extraction.rtf.story import Story
from contract_assets.extraction.rtf.syntax import with_surrogates_paired
from contract_assets.extraction.rtf.vocabulary import NOTE_FORMATS, UNSET

Properties: TypeAlias = dict[str, int]

_RUSSIAN = 1049
_PLAIN_FONT = Font()


def is_deleted(properties: Properties) -> bool:
    return bool(properties["deleted"] or properties["mvf"])


class Writer:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.definitions = Definitions()
        self.settings: dict[str, int] = {}
        self._field_numbers = FieldNumbers(self.content.caveats)
        self.has_backdrop = False  # Whether a shape has been put behind the body's text.
        self._stored_numbers_hold = True
        self._last_stored: tuple[int, int, str] | None = None

    def font(self, properties: Properties) -> Font:
        """The font in use: the one that the properties name, or else the document's default."""
        number = self.settings.get("deff", 0) if properties["f"] == UNSET else properties["f"]
        return self.definitions.fonts.get(number, _PLAIN_FONT)

    def shown(self, text: str, properties: Properties, story: Story) -> str:
        """The text as these properties show it: not at all if it is deleted, hidden or white on white."""
        if is_deleted(properties) or properties["v"]:
            self.content.omit(text, None if is_deleted(properties) else Caveat.HIDDEN)
            return ""
        if is_tiny(properties["fs"] / 2) and any(map(str.isalnum, text)):
            self.content.omit(text, Caveat.UNSEEN)
            return gap(text)
        if (properties["cf"] or properties["highlight"]) and self._is_unseen(text, properties, story):
            if not self.has_backdrop:
                self.content.omit(text, Caveat.UNSEEN)
                return gap(text)
            self.content.caveats.add(Caveat.PALE)
        if story.is_boxed and text.strip():
            story.is_pale &= is_pale(self.definitions.colours.get(properties["cf"], ""))
        text = symbols.in_capitals(text) if properties["caps"] or properties["scaps"] else text
        text = symbols.raised(text) if properties["super"] else text
        return struck(text) if properties["strike"] or properties["striked"] else text

    def _is_unseen(self, text: str, properties: Properties, story: Story) -> bool:
        colours = self.definitions.colours
        fill = properties["highlight"] or properties["chcbpat"] or properties["cb"] or properties["cbpat"]
        if not fill and (story.is_boxed or properties["shading"] or properties["itap"] > 1):
            return False
        fill = fill or (story.cell_fill if properties["intbl"] else 0)
        colour = colours.get(properties["cf"], BLACK if properties["highlight"] else "")
        return is_unseen(colour, colours.get(fill, WHITE)) and any(map(str.isalnum, text))

    def paragraph_mark(self, story: Story, properties: Properties) -> None:
        """End a paragraph, but for a drop cap and a deleted or hidden mark. A hidden one is counted."""
        if is_deleted(properties):
            self._drop_number(story, properties)
        elif properties["dropcapli"] or properties["dropcapt"]:
            self.content.omit("".join(story.pieces))  # It is no word by itself.
            story.stored_label.clear()
        elif properties["v"]:
            label = self._label(story, properties)
            if not story.held_label and any(map(str.strip, story.pieces)):
                story.held_label = label
        else:
            self.end_paragraph(story, properties, properties["itap"] or properties["intbl"])

    def end_paragraph(self, story: Story, properties: Properties, depth: int) -> None:
        text = with_surrogates_paired("".join(story.pieces))
        label = ""
        if is_deleted(properties) and not text:  # A cell of a deleted row.
            self._drop_number(story, properties)
        else:
            label = self._label(story, properties)
        is_heading = self._outline_level(properties) < BODY_TEXT
        label = story.held_label or label
        if story.bookmarks:
            self.content.references.note_clause(story.bookmarks, label)
            story.bookmarks.clear()
        if story.floating:
            text = merged(text, story.floating, story.shapes, self.content)
        if story.shapes and is_covered(text, story.shapes, self.content):
            text = label = ""
        self.content.in_note = story.is_note
        blocks = self.content.paragraph(text, label, heading=is_heading)
        if properties["absw"] and not depth:
            blocks = in_flow(
                framed(properties, column_of(self.settings)), blocks, self.content, in_header=story.in_margin
            )
        story.add(blocks + story.floating, depth)
        story.pieces.clear()
        story.held_label, story.floating, story.shapes = "", [], []

    def end_unmarked_paragraph(self, story: Story, properties: Properties) -> None:
        """End the last paragraph of a story or a section, which may have no paragraph mark."""
        if any(map(str.strip, story.pieces)) or story.floating:
            self.end_paragraph(story, properties, properties["itap"] or properties["intbl"])

    def add_note(self, note: Story) -> str:
        """Keep a note, and give the mark that stands for it in the text."""
        kind, word = ("endnote", "aftn") if note.is_endnote else ("footnote", "ftn")
        mark = ""
        if note.has_note_mark:
            stated = (name for way, name in NOTE_FORMATS.items() if f"{word}n{way}" in self.settings)
            mark = self.content.next_note_mark(kind, self.settings.get(f"{word}start", 1), next(stated, None))
        self.content.add_note(kind, mark, note.finish())
        return mark

    def field_without_result(self, code: str, properties: Properties) -> str:
        if field_name(code) not in NUMBER_FIELDS:
            return shown_without_result(code)
        numbered = self.definitions.numbered_list(properties["ls"])
        place = (numbered, properties["ilvl"]) if numbered else None
        return self._field_numbers.next_label(code, place, self._outline_level(properties))

    def _outline_level(self, properties: Properties) -> int:
        stated = properties["outlinelevel"]
        return self.definitions.outline_levels.get(properties["s"], BODY_TEXT) if stated <= UNSET else stated

    def _drop_number(self, story: Story, properties: Properties) -> None:
        self.content.omit("".join(story.stored_label))
        story.stored_label.clear()
        if properties["ls"]:  # The stored numbers from here on count the deleted paragraph.
            self._stored_numbers_hold = False

    def _label(self, story: Story, properties: Properties) -> str:
        """A paragraph's list number: the one that the file stores as text, or else the one we count.

        The stored one is preferred because list tables can be incomplete: LibreOffice omits Russian letters.
        """
        stored = with_surrogates_paired("".join(story.stored_label)).strip()
        story.stored_label.clear()
        numbered = self.definitions.numbered_list(properties["ls"]) if properties["ls"] else None
        if numbered is None:
            return stored and f"{stored if stored.isalnum() else symbols.bullet(stored)} "
        depth = properties["ilvl"]
        counted = numbered.next_label(depth, russian=self.settings.get("deflang") == _RUSSIAN)
        before, self._last_stored = self._last_stored, (properties["ls"], depth, stored)
        if stored in ("", counted.strip()) or numbered.levels.get(depth, Level()).number_format == "bullet":
            return counted
        if before == self._last_stored:  # A program has filled in a template by copying a paragraph.
            self._stored_numbers_hold = False
        if self._stored_numbers_hold:
            return f"{stored} "
        self.content.omit(stored)
        return counted
