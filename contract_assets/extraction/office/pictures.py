"""Reads the pictures that hold text: scanned pages, and pasted clauses and tables.

While a document is read, one private character stands for each such picture. Its text takes that place.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from contract_assets.extraction.models import Limits, Reading, UnreadPlace
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.refusals import check_limit
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

# In centimetres as laid out. An A4 page has an area of 624, a stamp or a logo of under 30.
_PAGE_AREA = 200
_FRAGMENT_AREA = 40
_COLUMN_WIDTH = 6  # A narrower picture is a logo, a seal or a signature, unless it is one line of print.
_LINE_HEIGHTS = (0.25, 1.2)
_LITTLE_TEXT = 500  # Characters. A document with less text is probably made of scans.
_WORDS_OF_A_LOGO = 3
_SURE = 0.8  # OCR's confidence in words that are printed, and not signed by hand.
_FIGURE = re.compile(r"\d\d|\d ?%|^\d+$")

_LENGTH = re.compile(r"(-?\d{0,6}\.?\d{1,20})(cm|mm|in|pt|pc|px)")
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "pc": 2.54 / 6, "px": 2.54 / 96}
_EMU_PER_CENTIMETRE = 360_000
_FIRST_MARK = 0x100000
_MARK = re.compile("([\U00100000-\U0010fffd])")


class Size(NamedTuple):
    """A picture's size on the page, in centimetres."""

    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def is_line(self) -> bool:
        return _LINE_HEIGHTS[0] <= self.height <= _LINE_HEIGHTS[1] and self.width >= 2.5 * self.height

    @property
    def may_hold_text(self) -> bool:
        is_wide = self.width >= _COLUMN_WIDTH and self.height >= _LINE_HEIGHTS[0]
        return is_wide or self.is_line or self.area >= _FRAGMENT_AREA


class _Picture(NamedTuple):
    size: Size
    load: Callable[[], bytes]  # Empty for a picture that is only linked to.


def centimetres(length: str) -> float:
    """Convert a length such as "451.3pt" to centimetres. An invalid one is 0."""
    found = _LENGTH.match(length)
    return float(found[1]) * _CENTIMETRES[found[2]] if found else 0


def size_in_emu(width: str | None, height: str | None) -> Size:
    return Size(whole_number(width, 0) / _EMU_PER_CENTIMETRE, whole_number(height, 0) / _EMU_PER_CENTIMETRE)


class Pictures:
    """A document's pictures. Those that are read by OCR count as pages 1, 2, ... in `ocr_pages`."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._marked: dict[str, _Picture] = {}
        self._small: list[_Picture] = []
        self._confidences: list[float] = []
        self._has_text = self._is_blank = False

    def __bool__(self) -> bool:
        return bool(self._marked or self._small)

    @property
    def are_marked(self) -> bool:
        return bool(self._marked)

    def mark(self, size: Size, load: Callable[[], bytes]) -> str:
        """The character that stands for this picture in the text, or "" if it is too small to hold any."""
        if not size.may_hold_text:
            self._small.append(_Picture(size, load))
            return ""
        return self._mark(_Picture(size, load))

    def _mark(self, picture: _Picture) -> str:
        check_limit("pictures", len(self._marked) + 1, self._limits.pages)
        self._marked[mark := chr(_FIRST_MARK + len(self._marked))] = picture
        return mark

    def read_into(self, reading: Reading) -> None:
        """Replace each mark in the reading's blocks with its picture's text."""
        typed = sum(len(block.text) for block in reading.blocks) - len(self._marked)
        self._has_text, self._is_blank = typed >= _LITTLE_TEXT, typed <= 0
        if self._is_blank:
            reading.blocks += [Block(self._mark(picture)) for picture in self._small]
        if self._marked:
            reading.blocks = [filled for block in reading.blocks for filled in self._filled(block, reading)]
        if self._confidences:
            reading.ocr_confidence = sum(self._confidences) / len(self._confidences)
            reading.warnings.append(Message("extraction.pictures_read", count=len(self._confidences)))

    def _filled(self, block: Block, reading: Reading) -> Iterator[Block]:
        text, *rest = _MARK.split(block.text)
        for mark, after in zip(rest[::2], rest[1::2], strict=True):
            picture = self._marked.get(mark)
            is_alone = block.text.strip() == mark
            found = self._read(picture, ord(mark) - _FIRST_MARK + 1, reading, is_alone) if picture else []
            is_inline = len(found) == 1 and found[0].kind is not ParagraphKind.TABLE_ROW
            if not found or block.kind in (ParagraphKind.TABLE_ROW, ParagraphKind.NOTE) or is_inline:
                space = "" if not found or after[:1] in ",.;:" else " "
                text = " ".join([text, *(part.text for part in found)]) + space + after
            else:
                yield from [block._replace(text=text.strip())] if text.strip() else []
                yield from (Block(part.text, part.kind) for part in found)
                text = after
        if text := text.strip("| ") if rest else text:
            yield block._replace(text=text)

    def _read(self, picture: _Picture, number: int, reading: Reading, is_alone: bool) -> list[Block]:
        from contract_assets.extraction.office import metafiles, print_like

        least_area = _PAGE_AREA if self._has_text else 0 if self._is_blank else _FRAGMENT_AREA
        is_page = picture.size.area >= least_area
        data = picture.load()
        drawn: list[Block] = []
        images = [data]
        if metafile := metafiles.read(data):
            drawn, images = metafile.blocks, metafile.bitmaps
            reading.has_tables |= any(block.kind is ParagraphKind.TABLE_ROW for block in drawn)
            if metafile.has_unread_letters or (is_page and not drawn and not images):
                _report(number, reading, is_page=is_page and not drawn)
            is_page = is_page and not drawn and len(images) == 1
        for image in images:
            is_print = is_page or print_like.looks_like_print(image, self._limits, picture.size)
            if is_print:
                scan = self._scan(image)
                if is_page or not _is_emblem(scan, picture.size, is_alone):
                    drawn += self._recognised(scan, number, reading, is_page=is_page)
            elif is_print is None and picture.size.area >= _FRAGMENT_AREA:
                _report(number, reading, is_page=False)
        return drawn

    def _recognised(
        self, scan: Reading | None, number: int, reading: Reading, *, is_page: bool
    ) -> list[Block]:
        if scan is None or scan.unread_pages or not (scan.blocks or is_page):
            _report(number, reading, is_page=is_page)
        if scan is None or not scan.blocks:
            return []
        if scan.warnings or scan.unread_places:
            reading.warnings.append(Message("extraction.picture_unsure", number=number))
        if number not in reading.ocr_pages:
            reading.ocr_pages.append(number)
        reading.has_tables |= scan.has_tables
        self._confidences.append(scan.ocr_confidence or 0)
        return scan.blocks

    def _scan(self, data: bytes) -> Reading | None:
        from contract_assets.extraction import images

        try:
            return images.read(data, self._limits) if data else None
        except Failure as failure:
            # A typed contract does not wait for Tesseract because of one picture: it is reported as unread.
            is_fatal = failure.failure_class is FailureClass.TRANSIENT or (
                not self._has_text
                and (failure.failure_class is FailureClass.ENVIRONMENT or failure.code == "too_large")
            )
            if is_fatal:
                raise
            return None


def _is_emblem(scan: Reading | None, size: Size, is_alone: bool) -> bool:
    """Whether OCR found what a logo or a signature has: a word or two, and no figure."""
    if scan is None:
        return False
    text = " ".join(block.text for block in scan.blocks)
    if len(text.split()) > _WORDS_OF_A_LOGO or _FIGURE.search(text):
        return False
    if not text:
        return size.width < _COLUMN_WIDTH
    return is_alone or (scan.ocr_confidence or 0) < _SURE


def _report(number: int, reading: Reading, *, is_page: bool) -> None:
    reason = Message("extraction.picture_unread", number=number)
    reading.warnings.append(reason)
    if is_page:
        reading.unread_pages.append(number)
    else:
        reading.unread_places.append(UnreadPlace(reason=reason))
