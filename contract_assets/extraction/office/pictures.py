"""Reads the pictures that hold text: scanned pages, and pasted clauses and tables.

While a document is read, one private character stands for each such picture. Its text takes that place.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from contract_assets.extraction import figures
from contract_assets.extraction.models import Limits, NeedsOcr, Reading, UnreadPlace
from contract_assets.extraction.office.ornaments import (
    MARK,
    Place,
    is_drop_cap,
    is_emblem,
    lead_of,
    places_of,
)
from contract_assets.extraction.office.sizes import (
    COLUMN_WIDTH,
    FRAGMENT_AREA,
    PAGE_AREA,
    UNCROPPED,
    Crop,
    Size,
)
from contract_assets.extraction.refusals import check_limit
from contract_assets.extraction.wording import opens_as
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

_LITTLE_TEXT = 500  # Characters. A document with less text is probably made of scans.
_FIRST_MARK = 0x100000


class Picture(NamedTuple):
    size: Size
    load: Callable[[], bytes]  # Empty for a picture that is only linked to.
    is_linked: bool = False  # Its pixels cannot be had. It is reported if it stands in the text.
    is_fragment: bool = False  # Never a scanned page, whatever its size.
    must_be_read: bool = False  # If it stands in the text, or else reported.
    crop: Crop = UNCROPPED
    turn: float = 0  # In degrees, clockwise. Its size is as before the turn.


class Pictures:
    """A document's pictures. Those that are read by OCR count as pages 1, 2, ... in `ocr_pages`."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._marked: dict[str, Picture] = {}
        self._small: list[Picture] = []
        self._confidences: list[float] = []
        self._stamps: list[Block] = []
        self._figures = 0
        self._has_text = self._is_blank = False

    def __bool__(self) -> bool:
        return bool(self._marked or self._small)

    def mark(self, picture: Picture) -> str:
        """The character that stands for this picture in the text, or "" if it is too small to hold any."""
        if round(picture.turn) % 180 == 90:
            picture = picture._replace(size=Size(*reversed(picture.size)))
        size, is_linked = picture.size, picture.is_linked
        has_room = len(self._marked) < self._limits.pages // 2
        if (size.may_hold_text and not is_linked) or (has_room and (size.is_word or size.has_room_for_words)):
            return self._mark(picture)
        self._small += [] if is_linked else [picture]
        return ""

    def _mark(self, picture: Picture) -> str:
        check_limit("pictures", len(self._marked) + 1, self._limits.pages)
        self._marked[mark := chr(_FIRST_MARK + len(self._marked))] = picture
        return mark

    def read_into(self, reading: Reading) -> None:
        """Replace each mark in the reading's blocks with its picture's text."""
        typed = sum(len(block.text) for block in reading.blocks) - len(self._marked)
        self._has_text, self._is_blank = typed >= _LITTLE_TEXT, typed <= 0
        if self._is_blank:
            reading.blocks += [Block(self._mark(picture)) for picture in self._small]
        reading.ornaments += 0 if self._is_blank else len(self._small)
        if self._marked:
            filled = {at: list(self._filled(each, reading)) for at, each in places_of(reading.blocks).items()}
            for at in reversed(filled):
                reading.blocks[at : at + 1] = filled[at]
        reading.blocks += self._stamps
        if self._confidences:
            reading.ocr_confidence = sum(self._confidences) / len(self._confidences)
            reading.warnings.append(Message("extraction.pictures_read", count=len(self._confidences)))

    def _filled(self, place: Place, reading: Reading) -> Iterator[Block]:
        block = place.block
        text, *rest = MARK.split(block.text)
        for mark, after in zip(rest[::2], rest[1::2], strict=True):
            picture = self._marked.get(mark)
            number, found = ord(mark) - _FIRST_MARK + 1, []
            unread = len(reading.warnings)
            if picture and is_drop_cap(picture.size, text, after):
                letter = self._read_figure(picture, number, reading, place.above.text, place, fewest=1)
                text = "".join(part.text for part in letter) + after
                continue
            if picture and (lead := lead_of(picture.size, place, text, after)):
                found = self._read_figure(picture, number, reading, lead, place)
            elif picture and picture.is_linked:
                if place.is_in_text and picture.size.has_room_for_words:
                    _report(number, reading, is_page=False)
            elif picture and (self._is_blank or place.has_room_for_words(picture.size)):
                found = self._read(picture, number, reading, place)
            reading.ornaments += bool(picture) and not found and len(reading.warnings) == unread
            if found and opens_as(found[0].text, "stamp_titles"):
                self._stamps.append(Block(" ".join(part.text for part in found), ParagraphKind.NOTE))
                found = []
            is_inline = len(found) == 1 and found[0].kind is not ParagraphKind.TABLE_ROW
            if not found or block.kind in (ParagraphKind.TABLE_ROW, ParagraphKind.NOTE) or is_inline:
                space = "" if not found or after[:1] in ",.;:" else " "
                text = " ".join([text, *(part.text for part in found)]) + space + after
            else:
                yield from [block._replace(text=text.strip())] if text.strip() else []
                yield from (Block(part.text, part.kind) for part in found)
                text = after
        if text := text.strip("| "):
            yield block._replace(text=text)

    def _shown(self, picture: Picture) -> bytes:
        from contract_assets.extraction.office import print_like

        return print_like.as_shown(picture.load(), self._limits, picture.crop, picture.turn)

    def _read_figure(
        self, picture: Picture, number: int, reading: Reading, lead: str, place: Place, fewest: int = 2
    ) -> list[Block]:
        """Read a picture that the words `lead` lead up to, or else report it by them."""
        from contract_assets.extraction.office import metafiles, print_like

        data = self._shown(picture)
        if (metafile := metafiles.read(data)) and metafile.blocks:
            return self._read(picture, number, reading, place)
        shown = print_like.pixels_of(
            metafile.bitmaps[0] if metafile and metafile.bitmaps else data, self._limits
        )
        image = figures.lettering(shown) if shown else None
        if shown and not image:
            return []
        self._figures += 1
        found = None
        if image and self._figures <= figures.MOST_FIGURES:
            if not self._limits.ocr:
                raise NeedsOcr
            try:
                found = figures.words_in(image, self._limits.ocr_page_seconds, fewest)
            except Failure as failure:
                if failure.failure_class is not FailureClass.ENVIRONMENT:
                    raise
        if found:
            return self._recognised(
                Reading([Block(found[0])], ocr_confidence=found[1]), number, reading, is_page=False
            )
        reason = Message("extraction.picture_unread_after", words=" ".join(MARK.sub("", lead).split()[-6:]))
        reading.warnings.append(reason)
        reading.unread_places.append(UnreadPlace(reason=reason))
        return []

    def _read(self, picture: Picture, number: int, reading: Reading, place: Place) -> list[Block]:
        from contract_assets.extraction.office import glance

        is_logo = partial(glance.is_logo, size=picture.size, place=place)
        least_area = PAGE_AREA if self._has_text else 0 if self._is_blank else FRAGMENT_AREA
        size, is_note = picture.size, place.block.kind is ParagraphKind.NOTE
        is_page = size.area >= least_area and not picture.is_fragment and not is_note
        is_large = (size.may_hold_text or self._is_blank) and not is_note
        is_large &= self._is_blank or not (place.is_at_edge and size.is_of_logo)
        if not (is_large or is_page or place.is_in_text) and is_logo(picture.load()):
            return []
        from contract_assets.extraction.office import metafiles, print_like

        data = self._shown(picture)
        drawn: list[Block] = []
        images = [data]
        if metafile := metafiles.read(data):
            drawn, images = metafile.blocks, metafile.bitmaps
            reading.has_tables |= any(block.kind is ParagraphKind.TABLE_ROW for block in drawn)
            if metafile.has_unread_letters or (is_page and not drawn and not images):
                _report(number, reading, is_page=is_page and not drawn)
            is_page = is_page and not drawn and len(images) == 1
        for image in images:
            is_print = is_page or (is_large and print_like.looks_like_print(image, self._limits, size))
            is_doubtful = not is_print and (place.is_in_text or not is_logo(image))
            if is_print or (is_doubtful and print_like.is_only_print(image, self._limits, size)):
                scan = self._scan(image, is_needed=is_large and not (self._has_text or picture.is_fragment))
                if is_page or not is_emblem(scan, size, place):
                    drawn += self._recognised(scan, number, reading, is_page=is_page)
            elif (picture.must_be_read and place.is_in_text) or (
                is_print is None and (size.area >= FRAGMENT_AREA or size.width >= COLUMN_WIDTH)
            ):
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

    def _scan(self, data: bytes, *, is_needed: bool) -> Reading | None:
        from contract_assets.extraction import images

        try:
            return images.read(data, self._limits) if data else None
        except Failure as failure:
            # A typed contract does not wait for Tesseract because of one picture: it is reported as unread.
            is_fatal = failure.failure_class is FailureClass.TRANSIENT or (
                is_needed
                and (failure.failure_class is FailureClass.ENVIRONMENT or failure.code == "too_large")
            )
            if is_fatal:
                raise
            return None


def _report(number: int, reading: Reading, *, is_page: bool) -> None:
    reason = Message("extraction.picture_unread", number=number)
    reading.warnings.append(reason)
    if is_page:
        reading.unread_pages.append(number)
    else:
        reading.unread_places.append(UnreadPlace(reason=reason))
