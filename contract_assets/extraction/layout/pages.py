"""Combines the results for all pages into one `Reading`, with warnings about pages that read badly."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import groupby, pairwise

from contract_assets.extraction.layout.deletions import struck_words
from contract_assets.extraction.layout.paragraphs import blocks_of
from contract_assets.extraction.layout.sheet import Mark, Sheet
from contract_assets.extraction.models import Reading, UnreadPlace
from contract_assets.extraction.wording import is_mid_sentence
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_DOUBTFUL = 0.8
_MANY_CUTS, _SHARE_OF_CUTS = 10, 0.1  # Fewer are usual in lists and forms.


class Unread(StrEnum):
    """Why a page could not be read."""

    DAMAGED = auto()
    TOO_SLOW = auto()
    ILLEGIBLE = auto()
    NO_TESSERACT = auto()

    @property
    def message(self) -> Message:
        return Message(f"extraction.unread_{self}")


@dataclass
class Pages:
    count: int
    sheets: dict[int, Sheet] = field(default_factory=dict)
    confidences: dict[int, tuple[float, int]] = field(default_factory=dict)  # OCR confidence, letter count.
    ocr_layers: list[int] = field(default_factory=list)  # Recognised earlier, by other software.
    unread: dict[int, Message] = field(default_factory=dict)  # The cause, by page number.
    unread_places: list[UnreadPlace] = field(default_factory=list)
    ornaments: set[tuple[float, ...]] = field(default_factory=set)  # Their areas. One may be on every page.
    warnings: list[Message] = field(default_factory=list)

    def count_recognised(self, number: int, confidence: float, letters: int) -> None:
        """Add some letters that OCR read on a typed page to that page's confidence."""
        earlier, count = self.confidences.get(number, (0, 0))
        self.confidences[number] = (
            (earlier * count + confidence * letters) / (count + letters),
            count + letters,
        )

    def reading(self) -> Reading:
        sheets = [self.sheets[number] for number in sorted(self.sheets)]
        self._report_marks(sheets)
        blocks, has_tables = blocks_of(sheets)
        if not blocks and Unread.TOO_SLOW.message in self.unread.values():
            # A busy machine is no reason to call the file empty for good.
            raise Failure.transient("ocr_timeout", Message("extraction.ocr_timeout"))
        letters = sum(count for _, count in self.confidences.values())
        sure = sum(confidence * count for confidence, count in self.confidences.values())
        return Reading(
            blocks,
            pages=self.count,
            has_tables=has_tables,
            ocr_pages=sorted({*self.confidences, *self.ocr_layers}),
            ocr_confidence=round(sure / letters, 3) if letters else None,
            unread_pages=sorted(self.unread),
            unread_places=self.unread_places,
            ornaments=len(self.ornaments),
            struck=struck_words(sheets, blocks),
            warnings=self._page_warnings() + _warnings_of_cuts(blocks) + self.warnings,
        )

    def _report_marks(self, sheets: list[Sheet]) -> None:
        for kind in Mark:
            boxes = [sheet.box([piece]) for sheet in sheets for mark, piece in sheet.marks if mark is kind]
            self.unread_places += [
                UnreadPlace(reason=Message(f"extraction.mark_{kind}"), box=box) for box in boxes
            ]
            if boxes and kind is not Mark.SEAL:
                pages = named(list({box.page for box in boxes}))
                self.warnings.append(Message(f"extraction.pages_with_{kind}", pages=pages))

    def _page_warnings(self) -> list[Message]:
        by_cause = defaultdict(list)
        for number, cause in sorted(self.unread.items()):
            by_cause[cause].append(number)
        warnings = [
            Message("extraction.pages_unread", pages=named(numbers), cause=cause)
            for cause, numbers in by_cause.items()
        ]
        if doubtful := [
            number for number, (confidence, _) in self.confidences.items() if confidence < _DOUBTFUL
        ]:
            warnings.append(Message("extraction.pages_unsure", pages=named(doubtful)))
        if beside := [number for number, sheet in self.sheets.items() if sheet.has_doubtful_order]:
            warnings.append(Message("extraction.pages_side_by_side", pages=named(beside)))
        if self.ocr_layers:
            warnings.append(Message("extraction.pages_with_own_ocr", pages=named(self.ocr_layers)))
        return warnings


def _warnings_of_cuts(blocks: list[Block]) -> list[Message]:
    """Many paragraphs that start in mid-sentence show that the layout was not understood."""
    cuts = [
        block
        for above, block in pairwise(blocks)
        if above.kind is block.kind is ParagraphKind.BODY
        and block.text
        and is_mid_sentence(above.text, block.text)
    ]
    if len(cuts) < max(_MANY_CUTS, _SHARE_OF_CUTS * len(blocks)):
        return []
    return [Message("extraction.pages_in_pieces", pages=named(list({cut.page for cut in cuts if cut.page})))]


def named(numbers: list[int]) -> Message:
    """Page numbers for a message, such as "page 2" or "pages 2, 5-9"."""
    runs = [
        [n for _, n in run]
        for _, run in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    ]
    parts = [f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs]
    if len(numbers) == 1:
        return Message("extraction.page", numbers=parts)
    return Message("extraction.pages", numbers=parts)
