"""Collects the text of a word-processor file, and puts it in the same order for every format."""

import re
from collections.abc import Callable
from enum import StrEnum, auto

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.pictures import Picture, read_pictures
from contract_assets.extraction.office.tables import Row, table_blocks
from contract_assets.extraction.refusals import check_length
from contract_assets.language.page_numbers import OUT_OF, PAGE_WORD
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message

PAGE_NUMBER = "\ufffc"  # Stands for a page-number field in a header or footer, until it is dropped.

_PAGE_FIELD = re.compile(  # "- 2 -", "Page 2 of 10"
    rf"(?:[-–—] ?)?{PAGE_WORD}?{PAGE_NUMBER}(?:{OUT_OF}(?:{PAGE_NUMBER}|\d+))?(?: ?[-–—])?", re.I
)
_TYPED_PAGE_NUMBER = re.compile(rf"\W*{PAGE_WORD}?(?:\d{{1,3}}(?:{OUT_OF}\d{{1,3}})?\W*)?", re.I)

_SENTENCE_END = re.compile(r"(?:[:;!?]|(?:\w{4}|[\d)»”\"])\.)$")  # Not the dot of "г." or "No."
_CLAUSE_START = re.compile(r"(?:\d{1,2}\.)+(?:\d{1,2})?\s+[A-ZА-ЯЁІЎ]")  # "4.2. The"
_ITEM_START = re.compile(r"\(?\w{1,4}\)\s|[-–—•]\s")  # "(iv) ", "б) ", "- "
_LONGEST_HEADING = 200
_LONGEST_HEADING_WITH_STOP = 8  # Words.


class Caveat(StrEnum):
    """A warning that the text read from a word-processor file or a web page differs from what it holds."""

    CHANGES = auto()
    HIDDEN = auto()
    STRUCK = auto()
    OBJECTS = auto()
    UNFINISHED = auto()
    UNNUMBERED = auto()
    REVERSED = auto()
    PICTURES = auto()
    FRAMES = auto()

    @property
    def message(self) -> Message:
        return Message(f"extraction.caveat_{self}")


def note_mark(number: str) -> str:
    """A note's number in brackets, so that it never reads as the last figure of an amount."""
    return f"[{number}]"


class Content:
    """The body, then footnotes, endnotes, headers and footers, so that none of them breaks a clause."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.body: list[Block] = []
        self.footnotes: list[Block] = []
        self.endnotes: list[Block] = []
        self.headers: list[Block] = []
        self.footers: list[Block] = []
        self.caveats: set[Caveat] = set()
        self._found = Reading([])
        self._pictures: list[Picture] = []
        self._paragraphs = 0
        self._characters = 0

    def paragraph(self, text: str, label: str = "", *, heading: bool = False) -> list[Block]:
        """A paragraph's blocks: none if it is blank, several if line breaks in it set clauses apart."""
        self.spend(len(text) + len(label))
        text = text.strip()
        if not text and not any(map(str.isalnum, label)):
            return []
        if symbols.PRIVATE.search(text):
            text = _with_symbols(text)
        first, *others = _passages(text) if "\n" in text else [text]
        kind = ParagraphKind.HEADING if heading and _is_title(first) else ParagraphKind.BODY
        return [Block((label + first).strip(), kind), *map(Block, others)]

    def table(self, rows: list[Row]) -> list[Block]:
        self._found.has_tables = True
        return table_blocks(rows)

    def picture(self, area: float, load: Callable[[], bytes]) -> None:
        """Note a picture at the present end of the body, with its area in square centimetres."""
        self._pictures.append(Picture(len(self.body), area, load))

    def include(self, part: Reading) -> list[Block]:
        """The blocks of a file that is embedded in this one. Its warnings and other facts are kept."""
        self.spend(sum(len(block.text) for block in part.blocks), len(part.blocks))
        self._found.has_tables |= part.has_tables
        self._found.warnings += part.warnings
        self._found.ocr_pages += part.ocr_pages
        self._found.unread_pages += part.unread_pages
        self._found.ocr_confidence = part.ocr_confidence or self._found.ocr_confidence
        self.footnotes += [block for block in part.blocks if block.kind is ParagraphKind.NOTE]
        return [
            Block(block.text, block.kind) for block in part.blocks if block.kind is not ParagraphKind.NOTE
        ]

    def spend(self, characters: int, paragraphs: int = 1) -> None:
        """Count against the limits as the text is read. Empty paragraphs and cells count too."""
        self._paragraphs += paragraphs
        self._characters += characters
        check_length(self._characters, self.limits, self._paragraphs)

    def reading(self) -> Reading:
        reading = self._found
        reading.blocks = list(self.body)
        reading.warnings += [caveat.message for caveat in Caveat if caveat in self.caveats]
        if self._pictures:
            read_pictures(reading, self._pictures, self.limits)
        margins = dict.fromkeys(_without_page_number(block.text) for block in self.headers + self.footers)
        notes = [block.text for block in self.footnotes + self.endnotes]
        reading.blocks += [Block(text, ParagraphKind.NOTE) for text in (*notes, *margins) if text]
        return reading


def as_note(mark: str, blocks: list[Block]) -> list[Block]:
    """A note's blocks, the first of them opened by its mark."""
    return [Block(f"{mark} {blocks[0].text}".strip()), *blocks[1:]] if blocks else []


def _with_symbols(text: str) -> str:
    return symbols.PRIVATE.sub(lambda found: symbols.in_font(found[0], "symbol"), text)


def _is_title(text: str) -> bool:
    """Whether text in a heading style is a heading. Lawyers also use those styles to number clauses."""
    is_sentence = text.endswith((".", ";", ":", ",")) and len(text.split()) > _LONGEST_HEADING_WITH_STOP
    return len(text) <= _LONGEST_HEADING and not is_sentence


def _passages(text: str) -> list[str]:
    """Split the text at line breaks that end a sentence or precede a clause. Other breaks become spaces."""
    passages: list[list[str]] = []
    before = ""
    for line in map(str.strip, text.split("\n")):
        if line:
            is_ended = _SENTENCE_END.search(before[-6:]) and (
                not line[0].islower() or _ITEM_START.match(line)
            )
            if not before or is_ended or _CLAUSE_START.match(line):
                passages.append([])
            passages[-1].append(line)
        before = line
    return [" ".join(lines) for lines in passages]


def _without_page_number(text: str) -> str:
    text = " ".join(_PAGE_FIELD.sub(" ", " ".join(text.split())).split()).strip("| ")
    return "" if len(text) < 40 and _TYPED_PAGE_NUMBER.fullmatch(text) else text
