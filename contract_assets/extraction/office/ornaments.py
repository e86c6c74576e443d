"""Tells a logo, a seal or a signature from a picture of the document's words, by its place and its words."""

import re
from typing import NamedTuple

from contract_assets.extraction import figures
from contract_assets.extraction.models import Reading
from contract_assets.extraction.office.sizes import COLUMN_WIDTH, HIGHEST_IN_CELL, Size
from contract_assets.extraction.wording import RUNNING
from contract_assets.language.text import CELL_SEPARATOR, Block, ParagraphKind

MARK = re.compile("([\U00100000-\U0010fffd])")  # Stands for a picture while a document is read.
_WORDS_OF_A_LOGO = 3
_SURE = 0.8  # OCR's confidence in words that are printed, and not signed by hand.
_FIGURE = re.compile(r"\d\d|\d ?%|^\d+$")
_CONTACTS = re.compile(r"www\.|\w@\w|\b(?:тел|tel|phone|факс|fax|инн|унп|огрн)\b", re.I)
_KINDS = re.compile(r"\b(?:договор|дагавор|соглашени|контракт|проект|agreement|contract|draft)\w?\b", re.I)
_WORDS_OF_A_LETTERHEAD = 30
_LOWEST_DROP_CAP = 0.7  # Centimetres.


class Place(NamedTuple):
    """Where a picture stands."""

    block: Block
    above: Block
    is_among_prose: bool  # With running text both before and after it.
    is_at_edge: bool  # In a header or a footer, or above all the text: where logos stand.

    @property
    def is_alone(self) -> bool:
        return MARK.fullmatch(self.block.text.strip()) is not None

    @property
    def is_by_signature(self) -> bool:
        near = MARK.sub("", f"{self.above.text[-40:]} {self.block.text[:200]}").strip()
        return self.block.kind is not ParagraphKind.NOTE and figures.is_for_signing(near)

    @property
    def is_in_text(self) -> bool:
        """Whether it is among the clauses or right after one, and not at the head, an edge or a signature."""
        above, block = self.above, self.block
        words = MARK.sub("", above.text).strip()
        is_led_to = above.kind is ParagraphKind.BODY and words.endswith((".", ":")) and words.count(" ") > 3
        return (
            (is_led_to or self.is_among_prose)
            and block.kind is not ParagraphKind.NOTE
            and not self.is_by_signature
        )

    def has_room_for_words(self, size: Size) -> bool:
        return size.has_room_for_words or size.may_hold_text or (self.is_alone and self.is_in_text)


def places_of(blocks: list[Block]) -> dict[int, Place]:
    """The places of the blocks that hold a picture, by their index."""
    order = range(len(blocks))
    first, last = (next((at for at in way if _is_prose(blocks[at])), -1) for way in (order, reversed(order)))
    head = next((at for at in order if not _may_be_letterhead(blocks[at])), len(blocks))
    return {
        at: Place(
            block,
            blocks[at - 1] if at else Block(""),
            is_among_prose=head <= at and first <= at <= last,
            is_at_edge=at < head or block.kind is ParagraphKind.NOTE,
        )
        for at, block in enumerate(blocks)
        if MARK.search(block.text)
    }


def _is_prose(block: Block) -> bool:
    return len(block.text) >= RUNNING and block.kind is not ParagraphKind.NOTE


def _may_be_letterhead(block: Block) -> bool:
    return bool(MARK.search(block.text)) and (block.kind is ParagraphKind.TABLE_ROW or not _is_prose(block))


def is_drop_cap(size: Size, before: str, after: str) -> bool:
    return not before and after[:1].islower() and size.height > _LOWEST_DROP_CAP and size.width < 3


def lead_of(size: Size, place: Place, before: str, after: str) -> str:
    """The words that lead up to a picture which stands for a word of the text. "" for any other picture."""
    block, above = place.block, place.above
    if not size.is_word or block.kind is ParagraphKind.HEADING or (place.is_at_edge and size.is_of_logo):
        return ""
    if block.kind is ParagraphKind.TABLE_ROW and before.endswith(CELL_SEPARATOR):
        is_value = size.height <= HIGHEST_IN_CELL and after.strip()[:1] in ("", "|")
        return before.strip("| ") if is_value and not figures.is_for_signing(MARK.sub("", block.text)) else ""
    if (
        not before.strip()
        and not after.strip()
        and above.kind is ParagraphKind.BODY
        and above.text[-1:] == ":"
    ):
        before = above.text
    return before if figures.awaits_words(before, after) else ""


def is_emblem(scan: Reading | None, size: Size, place: Place) -> bool:
    """Whether OCR found what a logo, a letterhead or a signature has: a name, or how to reach its owner."""
    is_logo_like = place.is_at_edge and size.is_of_logo
    if scan is None:
        return is_logo_like
    text = " ".join(block.text for block in scan.blocks)
    words = sum(len(word) > 1 for word in text.split())  # A logo's letters may stand wide apart.
    if _KINDS.search(text):
        return False
    if place.is_at_edge and words <= _WORDS_OF_A_LETTERHEAD and _CONTACTS.search(text):
        return True
    if words > _WORDS_OF_A_LOGO or _FIGURE.search(text):
        return False
    if place.is_in_text:
        return False
    if not text:
        return size.width < COLUMN_WIDTH
    is_phrase = " " in text and text.split()[-1].islower()
    is_apart = place.is_at_edge or (place.is_alone and not size.is_snip)
    return (is_apart and not is_phrase) or (scan.ocr_confidence or 0) < _SURE
