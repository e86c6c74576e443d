"""Reads Word 97-2003 and older files, by having LibreOffice convert them.

LibreOffice counts each use of a list by itself, where Word numbers on. So the numbers are counted from the
file's own lists, and matched to the converted paragraphs by their words.
"""

import struct
from collections import deque
from itertools import islice

from contract_assets.extraction.compound import Storage, open_compound
from contract_assets.extraction.doc.lists import Item, ListReader
from contract_assets.extraction.docx.names import TEXT, W
from contract_assets.extraction.docx.reader import Document
from contract_assets.extraction.docx.styles import Style
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.odt import reader as odt
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.office.embedded import DOCUMENT_STREAMS
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.refusals import damaged, encrypted

_FILE_INFORMATION = struct.Struct("<2xH6xH")  # The format's version and its flags.
_ENCRYPTED = 0x0100
_SECOND_TABLE_STREAM = 0x0200
_FIRST_WORD_97_VERSION = 0x6A
_FORMULA_STREAM = "equation native"
_LETTERS_COMPARED = 30
_MOST_SKIPPED = 200  # Paragraphs in a row that the conversion lacks, such as deleted ones.


def read(data: bytes, limits: Limits) -> Reading:
    with open_compound(data, "document") as compound:
        stream = compound.stream("WordDocument") or b""
        tables, extras = (
            [compound.stream(name) or b"" for name in ("0Table", "1Table")],
            compound.stream("Data"),
        )
        objects = _object_streams(compound)
    if len(stream) < _FILE_INFORMATION.size:
        raise damaged("no_text")
    version, flags = _FILE_INFORMATION.unpack_from(stream)
    if flags & _ENCRYPTED:
        raise encrypted("document")
    if not limits.ocr and libreoffice.installed() is None:
        raise NeedsOcr  # On several machines, a worker of the OCR queue has LibreOffice.
    # Naming the filter keeps LibreOffice from taking the file for some other format.
    import_filter = "MS Word 97" if version >= _FIRST_WORD_97_VERSION else "MS Word 95"
    # Embedded files survive a conversion to ODT, whichever parts of LibreOffice are installed.
    target = "odt" if objects & DOCUMENT_STREAMS else "docx"
    converted = libreoffice.convert(data, import_filter, target, limits.conversion_seconds)
    if converted is None:
        raise damaged("unconvertible")
    items: list[Item] | None = []
    if version >= _FIRST_WORD_97_VERSION:
        try:
            items = ListReader(stream, tables[bool(flags & _SECOND_TABLE_STREAM)], extras or b"").items()
        except (struct.error, LookupError):
            items = None
    if target == "odt":
        reading = odt.read(converted, limits)
        reading.warnings += [Caveat.RENUMBERED.message] * _may_be_miscounted(items)
    else:
        reading = _Renumbered(Package(converted, limits), limits, items).read()
        reading.warnings += [Caveat.OBJECTS.message] * (_FORMULA_STREAM in objects)
    return reading


def _object_streams(compound: Storage) -> set[str]:
    """The names, in lower case, of the streams that the embedded objects consist of."""
    pool = compound.storage("ObjectPool")
    objects = filter(None, map(pool.storage, pool.names())) if pool else ()
    return {name.lower() for storage in objects for name in storage.names()}


def _may_be_miscounted(items: list[Item] | None) -> bool:
    """Whether two lists share a definition, which LibreOffice miscounts, or the lists are damaged."""
    used = {id(item.numbered): id(item.numbered.counters) for item in items or ()}
    return items is None or len(set(used.values())) < len(used)


class _Renumbered(Document):
    """The converted file, with the original's numbers. `items` is None if its lists could not be read."""

    def __init__(self, package: Package, limits: Limits, items: list[Item] | None) -> None:
        super().__init__(package, limits)
        self._items = deque(items or ())
        self._may_be_miscounted = _may_be_miscounted(items)

    def _label(self, paragraph: Element, properties: Element | None, style: Style) -> str:
        label = super()._label(paragraph, properties, style)
        if self._content.in_note or self._numbering.place(properties, style) is None:
            return label
        if next(paragraph.iterancestors(W + "txbxContent"), None) is not None:
            return label
        is_number = any(map(str.isalnum, label))
        if (item := self._next_item(paragraph)) is None:
            if is_number and self._may_be_miscounted:
                self._content.caveats.add(Caveat.RENUMBERED)
            return label
        counted = item.numbered.next_label(item.depth, russian=style.language.startswith("ru"))
        return counted if is_number else label

    def _next_item(self, paragraph: Element) -> Item | None:
        """The next item whose text has the paragraph's first letters, in order."""
        texts = (text.text or "" for run in paragraph.iter(W + "r") for text in run.iterchildren(TEXT))
        letters = list(islice(filter(str.isalpha, "".join(texts)), _LETTERS_COMPARED))
        for skipped, item in enumerate(islice(self._items, _MOST_SKIPPED)):
            original = iter(item.text)
            if all(letter in original for letter in letters):
                for _ in range(skipped + 1):
                    self._items.popleft()
                return item
        return None
