"""Collects the text of a word-processor file, and puts it in the same order for every format."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from itertools import chain

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.broken_lines import is_mere_space, rejoined
from contract_assets.extraction.office.numerals import numeral
from contract_assets.extraction.office.ornaments import MARK
from contract_assets.extraction.office.parties import in_columns
from contract_assets.extraction.office.pictures import Pictures
from contract_assets.extraction.office.references import Labels, References
from contract_assets.extraction.office.struck import (
    STROKE,
    StruckText,
    has_struck,
    struck,
    unmarked,
    with_strokes_marked,
)
from contract_assets.extraction.office.tables import Row, table_blocks
from contract_assets.extraction.refusals import check_length
from contract_assets.extraction.wording import paragraphs_of
from contract_assets.language.page_numbers import OUT_OF, PAGE_WORD
from contract_assets.language.text import COMMENT_MARK, Block, ParagraphKind, one_line
from contract_assets.messages import Message

PAGE_NUMBER = "\ufffc"  # Stands for a page-number field in a header or footer, until it is dropped.
BLANK = "[_____]"  # Stands for a form's field that still shows its prompt.

_PAGE_FIELD = re.compile(  # "- 2 -", "Page 2 of 10"
    rf"(?:[-–—] ?)?{PAGE_WORD}?{PAGE_NUMBER}(?:{OUT_OF}(?:{PAGE_NUMBER}|\d+))?(?: ?[-–—])?", re.I
)
_TYPED_PAGE_NUMBER = re.compile(rf"\W*{PAGE_WORD}?(?:\d{{1,3}}(?:{OUT_OF}\d{{1,3}})?\W*)?", re.I)

_BRACKETED_PROMPT = re.compile(r"\[[^\W\d]{3}[^\]\d]{0,57}\]")  # "[Name]" reads as a blank by itself.
_EMPTY_FIELD = "\u2002" * 5  # What Word shows in a form's text field until it is filled in.
_FIELD_IN_LINE = re.compile(f"(?<=[^\u2002]){_EMPTY_FIELD}(?!\u2002)")
_LONGEST_QUOTE = 120
_MOST_OBJECTS = 50  # Further ones are warned of and not read.
_MOST_NAMED = 10  # Warnings of one kind that quote the document.
_LONGEST_HEADING = 200
_LONGEST_HEADING_WITH_STOP = 8  # Words.


class Caveat(StrEnum):
    """A warning that the text read from a word-processor file or a web page differs from what it holds."""

    CHANGES = auto()
    HIDDEN = auto()
    UNSEEN = auto()
    PALE = auto()
    COVERED = auto()
    HIDDEN_CELLS = auto()
    UNCALCULATED = auto()
    STRUCK_BY_RULE = auto()
    STRUCK = auto()
    OBJECTS = auto()
    UNFINISHED = auto()
    UNNUMBERED = auto()
    RENUMBERED = auto()
    REVERSED = auto()
    PICTURES = auto()
    FRAMES = auto()

    @property
    def message(self) -> Message:
        return Message(f"extraction.caveat_{self}")


class Content:
    """A document's text as it is read. Notes, headers and footers go last, so they break no clause."""

    def __init__(self, limits: Limits, labels: Labels | None = None) -> None:
        self.limits = limits
        self.references = References(labels)
        self.body: list[Block] = []
        self.margins: dict[str, list[Block]] = {"header": [], "footer": []}
        self._notes: dict[str, list[str]] = {"footnote": [], "endnote": []}
        self._marks_given: Counter[str] = Counter()
        self.caveats: set[Caveat] = set()
        self._found = Reading([])
        self.pictures = Pictures(limits)
        self.omitted: list[str] = []  # What the file holds and the page does not show as its words.
        self.in_note = False  # Whether the paragraphs that come are a note's, a header's or a footer's.
        self.has_inclusions = False
        self.has_boxes = False  # Whether some box may hide words, and only a layout can tell which.
        self.stamp_places: set[float | None] = set()  # The left edges of frames that hold a stamp.
        self._struck = StruckText()
        self._asides: list[str] = []
        self._named: Counter[str] = Counter()
        self._inner_bytes_left = limits.unpacked_bytes
        self._paragraphs = 0
        self._characters = 0

    @property
    def has_asides(self) -> bool:
        return any(self._asides)

    def paragraph(self, text: str, label: str = "", *, heading: bool = False) -> list[Block]:
        """A paragraph's blocks: none if it is blank, several if line breaks in it set clauses apart."""
        self.spend(len(text) + len(label))
        if _EMPTY_FIELD in text:
            text = _FIELD_IN_LINE.sub(lambda _: self.blank(""), text)
        if text or label:
            label, text = self.without_struck(text, label)
        text = text.strip()
        if not text and not any(map(str.isalnum, label)):
            return []
        if symbols.PRIVATE.search(text):
            text = symbols.PRIVATE.sub(lambda found: symbols.in_font(found[0], "symbol"), text)
        first, *others = (
            paragraphs_of(map(str.strip, text.split("\n")), is_mere_space) if "\n" in text else [text]
        )
        kind = ParagraphKind.HEADING if heading and _is_title(first) else ParagraphKind.BODY
        return [Block((label + first).strip(), kind), *map(Block, others)]

    def without_struck(self, text: str, label: str = "") -> tuple[str, str]:
        """A paragraph's number and text, less its struck words. One struck whole loses its number too."""
        if STROKE in text:
            text = with_strokes_marked(text)
        if not has_struck(text):
            self._struck.passed[self.in_note].append((label + text, ""))
            return label, text
        self.omit(unmarked(text))
        if not any(map(str.isalnum, StruckText().without(text))):
            text, label = struck(label + text), ""
        self._struck.without(label, in_note=self.in_note)
        return label, self._struck.without(text, in_note=self.in_note)

    def table(self, rows: list[Row]) -> list[Block]:
        self._found.has_tables = True
        return table_blocks(rows)

    def embedded(self, load: Callable[[], bytes], *, is_icon: bool = False) -> list[Block] | None:
        """The blocks of an embedded workbook or document, or None if it cannot be read."""
        from contract_assets.extraction.office.embedded import read_object

        self._named["object"] += 1
        # Each object may unpack to a share of what is left, so that all together stay within the limit.
        share = self._inner_bytes_left // (self._named["object"] + 1)
        self._inner_bytes_left -= share
        limits, is_within = replace(self.limits, unpacked_bytes=share), self._named["object"] <= _MOST_OBJECTS
        part = read_object(load(), limits, is_icon=is_icon) if is_within else None
        if part is None:
            self.caveats.add(Caveat.OBJECTS)
            return None
        return self.include(part)

    def omit(self, text: str, caveat: Caveat | None = None) -> None:
        """Note text that is left out on purpose, and warn of it unless it is only spaces."""
        self.omitted.append(text)
        if caveat and text.strip():
            self.caveats.add(caveat)

    def aside(self, text: str) -> None:
        """Keep a watermark or a remark in the margin as a note."""
        self.spend(len(text))
        self._asides.append(_without_page_number(text) if PAGE_NUMBER in text else one_line(unmarked(text)))

    def comment(self, author: str, text: str) -> None:
        """Keep a reviewer's comment as a note, with a warning that names it."""
        author, text = one_line(author), one_line(unmarked(text))
        if text:
            signed = f"{author}: {text}" if author and not text.startswith(author) else text
            self.aside(f"{COMMENT_MARK} {signed}")
            self._name("comment_by" if author else "comment_unsigned", text, author=author[:_LONGEST_QUOTE])

    def blank(self, prompt: str) -> str:
        """What to write for a form's field that still shows its prompt, which a warning names."""
        self._name("field_unfilled", one_line(prompt) or BLANK)
        return prompt if _BRACKETED_PROMPT.fullmatch(prompt) else BLANK

    def reference(self, bookmark: str, shown: str) -> str:
        """What to write for a reference to a clause. A warning names the stored number if that is stale."""
        if (change := self.references.change(bookmark, shown)) is None:
            return shown
        stored, actual = change
        self.omit(stored)
        self._name("reference_updated", actual, stored=stored)
        return shown.replace(stored, actual)

    def _name(self, code: str, text: str, **others: str) -> None:
        self._named[code] += 1
        if self._named[code] <= _MOST_NAMED:
            text = MARK.sub("", text)
            quote = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
            named = {name: value for name, value in others.items() if value}
            self._found.warnings.append(Message(f"extraction.{code}", text=quote, **named))

    def next_note_mark(self, kind: str, start: int, number_format: str | None) -> str:
        """The next footnote's or endnote's number, bracketed so that it never reads as part of an amount."""
        self._marks_given[kind] += 1
        usual = "decimal" if kind == "footnote" else "lowerRoman"
        return f"[{numeral(start + self._marks_given[kind] - 1, number_format or usual)}]"

    def add_note(self, kind: str, mark: str, blocks: list[Block]) -> None:
        """Keep a footnote or an endnote, with its mark before its first paragraph."""
        self._notes[kind] += [f"{'' if at else mark} {block.text}".strip() for at, block in enumerate(blocks)]

    def include(self, part: Reading) -> list[Block]:
        """The blocks of a file that is embedded in this one. Its warnings and other facts are kept."""
        self.spend(sum(len(block.text) for block in part.blocks), len(part.blocks))
        self.has_inclusions = True
        self._found.add_facts(part)
        if part.has_boxes:  # Its pages are not laid out.
            self.caveats.add(Caveat.COVERED)
        self._struck.add(part.struck)
        self.add_note("footnote", "", [block for block in part.blocks if block.kind is ParagraphKind.NOTE])
        return [
            Block(block.text, block.kind) for block in part.blocks if block.kind is not ParagraphKind.NOTE
        ]

    def spend(self, characters: int, paragraphs: int = 1) -> None:
        """Count text towards the size limits while it is read. Empty paragraphs and cells count too."""
        self._paragraphs += paragraphs
        self._characters += characters
        check_length(self._characters, self.limits, self._paragraphs)

    def reading(self, *, rejoins: bool = False) -> Reading:
        """`rejoins` is for a word processor's file, whose author may end a paragraph to end a line."""
        reading = self._found
        reading.blocks, reading.has_boxes = in_columns(self.body), self.has_boxes
        if rejoins:
            reading.blocks = rejoined(reading.blocks)
        margins = dict.fromkeys(_without_page_number(block.text) for block in chain(*self.margins.values()))
        notes = chain(*self._notes.values(), dict.fromkeys(chain(margins, self._asides)))
        reading.blocks += [Block(text, ParagraphKind.NOTE) for text in notes if text]
        if self._struck.found:
            self.caveats.add(Caveat.STRUCK)
        reading.warnings[:0] = [caveat.message for caveat in Caveat if caveat in self.caveats]
        if self.pictures:
            self.pictures.read_into(reading)
        reading.struck = self._struck.placed(reading.blocks)
        return reading


def _is_title(text: str) -> bool:
    """Whether text in a heading style is a heading. Lawyers also use those styles to number clauses."""
    is_sentence = text.endswith((".", ";", ":", ",")) and len(text.split()) > _LONGEST_HEADING_WITH_STOP
    return len(text) <= _LONGEST_HEADING and not is_sentence


def _without_page_number(text: str) -> str:
    text = " ".join(_PAGE_FIELD.sub(" ", " ".join(text.split())).split()).strip("| ")
    return "" if len(text) < 40 and not MARK.search(text) and _TYPED_PAGE_NUMBER.fullmatch(text) else text
