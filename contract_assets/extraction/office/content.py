"""Collects the text of a word-processor file, and puts it in the same order for every format."""

import re
from collections import Counter
from collections.abc import Callable
from enum import StrEnum, auto
from itertools import chain

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.numerals import numeral
from contract_assets.extraction.office.pictures import Picture, read_pictures
from contract_assets.extraction.office.tables import Row, table_blocks
from contract_assets.extraction.refusals import check_length
from contract_assets.extraction.wording import CAPITAL, paragraphs_of, starts_clause
from contract_assets.language.clause_numbers import DOTTED, NUMBERED
from contract_assets.language.page_numbers import OUT_OF, PAGE_WORD
from contract_assets.language.sentences import ends_statement
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message

PAGE_NUMBER = "\ufffc"  # Stands for a page-number field in a header or footer, until it is dropped.

_PAGE_FIELD = re.compile(  # "- 2 -", "Page 2 of 10"
    rf"(?:[-–—] ?)?{PAGE_WORD}?{PAGE_NUMBER}(?:{OUT_OF}(?:{PAGE_NUMBER}|\d+))?(?: ?[-–—])?", re.I
)
_TYPED_PAGE_NUMBER = re.compile(rf"\W*{PAGE_WORD}?(?:\d{{1,3}}(?:{OUT_OF}\d{{1,3}})?\W*)?", re.I)

_CLAUSE_START = re.compile(rf"(?:{DOTTED}|{NUMBERED})\s+{CAPITAL}")  # "4.2. The"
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


class Content:
    """A document's text as it is read. Notes, headers and footers go last, so they break no clause."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.body: list[Block] = []
        self.margins: dict[str, list[Block]] = {"header": [], "footer": []}
        self._notes: dict[str, list[str]] = {"footnote": [], "endnote": []}
        self._marks_given: Counter[str] = Counter()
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
            text = symbols.PRIVATE.sub(lambda found: symbols.in_font(found[0], "symbol"), text)
        first, *others = (
            paragraphs_of(map(str.strip, text.split("\n")), _continues) if "\n" in text else [text]
        )
        kind = ParagraphKind.HEADING if heading and _is_title(first) else ParagraphKind.BODY
        return [Block((label + first).strip(), kind), *map(Block, others)]

    def table(self, rows: list[Row]) -> list[Block]:
        self._found.has_tables = True
        return table_blocks(rows)

    def picture(self, area: float, load: Callable[[], bytes]) -> None:
        """Note a picture at the present end of the body, with its area in square centimetres."""
        self._pictures.append(Picture(len(self.body), area, load))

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
        self._found.add_facts(part)
        self.add_note("footnote", "", [block for block in part.blocks if block.kind is ParagraphKind.NOTE])
        return [
            Block(block.text, block.kind) for block in part.blocks if block.kind is not ParagraphKind.NOTE
        ]

    def spend(self, characters: int, paragraphs: int = 1) -> None:
        """Count text towards the size limits while it is read. Empty paragraphs and cells count too."""
        self._paragraphs += paragraphs
        self._characters += characters
        check_length(self._characters, self.limits, self._paragraphs)

    def reading(self) -> Reading:
        reading = self._found
        reading.blocks = list(self.body)
        reading.warnings += [caveat.message for caveat in Caveat if caveat in self.caveats]
        if self._pictures:
            read_pictures(reading, self._pictures, self.limits)
        margins = dict.fromkeys(_without_page_number(block.text) for block in chain(*self.margins.values()))
        notes = chain(*self._notes.values())
        reading.blocks += [Block(text, ParagraphKind.NOTE) for text in (*notes, *margins) if text]
        return reading


def _is_title(text: str) -> bool:
    """Whether text in a heading style is a heading. Lawyers also use those styles to number clauses."""
    is_sentence = text.endswith((".", ";", ":", ",")) and len(text.split()) > _LONGEST_HEADING_WITH_STOP
    return len(text) <= _LONGEST_HEADING and not is_sentence


def _continues(before: str, line: str) -> bool:
    """Whether a line break inside a paragraph is a mere space: it ends no sentence and starts no clause."""
    is_ended = before.endswith(":") or ends_statement(before)
    return not (is_ended and (not line[0].islower() or starts_clause(line))) and not _CLAUSE_START.match(line)


def _without_page_number(text: str) -> str:
    text = " ".join(_PAGE_FIELD.sub(" ", " ".join(text.split())).split()).strip("| ")
    return "" if len(text) < 40 and _TYPED_PAGE_NUMBER.fullmatch(text) else text
