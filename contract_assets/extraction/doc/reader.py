"""Reads Word 97-2003 and older files, by having LibreOffice convert them.

LibreOffice miscounts lists that are restarted and interleaved, and drops embedded objects. So numbers and
objects are taken from the file itself, and matched to the converted paragraphs by their words.
"""

import re
import struct
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.doc.binary import Binary
from contract_assets.extraction.doc.lists import Item, ListReader
from contract_assets.extraction.doc.objects import EmbeddedObject, objects_of
from contract_assets.extraction.docx.fields import Reference
from contract_assets.extraction.docx.names import TEXT, W
from contract_assets.extraction.docx.reader import Document
from contract_assets.extraction.docx.styles import Style
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.office.package import Element, Package
from contract_assets.extraction.office.references import Labels, bookmark_of
from contract_assets.extraction.office.shapes import Shape
from contract_assets.extraction.refusals import damaged, encrypted
from contract_assets.language.text import Block

_FILE_INFORMATION = struct.Struct("<2xH6xH")  # The format's version and its flags.
_ENCRYPTED = 0x0100
_SECOND_TABLE_STREAM = 0x0200
_FIRST_WORD_97_VERSION = 0x6A
_FIELD = re.compile("\x13([^\x13-\x15]*+)\x14([^\x13-\x15]*+)\x15")  # Its code and its result.
_LETTERS_COMPARED = 30
_MOST_SKIPPED = 200  # Paragraphs in a row that the conversion lacks, such as deleted ones.


def read(data: bytes, limits: Limits) -> Reading:
    with open_compound(data, "document") as compound:
        stream = compound.stream("WordDocument") or b""
        if len(stream) < _FILE_INFORMATION.size:
            raise damaged("no_text")
        version, flags = _FILE_INFORMATION.unpack_from(stream)
        if flags & _ENCRYPTED:
            raise encrypted("document")
        tables = compound.stream("1Table" if flags & _SECOND_TABLE_STREAM else "0Table")
        file = Binary(stream, tables or b"", compound.stream("Data") or b"")
        pool = compound.storage("ObjectPool")
    if not limits.ocr and libreoffice.installed() is None:
        raise NeedsOcr  # On several machines, a worker of the OCR queue has LibreOffice.
    # Naming the filter keeps LibreOffice from taking the file for some other format.
    import_filter = "MS Word 97" if version >= _FIRST_WORD_97_VERSION else "MS Word 95"
    converted = libreoffice.convert(data, import_filter, "docx", limits.conversion_seconds)
    if converted is None:
        raise damaged("unconvertible")
    objects: list[EmbeddedObject] | None = None if pool and pool.names() else []
    if version >= _FIRST_WORD_97_VERSION:
        with suppress(struct.error, LookupError):
            objects = list(objects_of(file, pool)) if pool and pool.names() else []
    known = file if version >= _FIRST_WORD_97_VERSION else None
    return _Converted(Package(converted, limits), limits, data, known, objects).read()


class _Converted(Document):
    """The converted file, with the original's numbers and objects. Those are None if they cannot be read."""

    def __init__(
        self,
        package: Package,
        limits: Limits,
        original: bytes,
        file: Binary | None,
        objects: list[EmbeddedObject] | None,
    ) -> None:
        super().__init__(package, limits)
        self._original, self._file, self._all_objects = original, file, objects

    def _start(self, labels: Labels | None) -> None:
        super()._start(labels)
        items: list[Item] | None = None if self._file else []
        self._results: dict[str | None, deque[str]] = defaultdict(deque)  # Of references, by bookmark.
        with suppress(struct.error, LookupError):
            if self._file:
                items = ListReader(self._file).items()
                for text, _ in self._file.marks("\r\x07", of_paragraphs=True):
                    for code, result in _FIELD.findall(text):
                        self._results[bookmark_of(code)].append(result)
        self._items, self._objects = deque(items or ()), deque(self._all_objects or ())
        self._last_words = ""
        # Only lists that share a definition are counted differently by LibreOffice.
        used = {id(item.numbered): id(item.numbered.counters) for item in self._items}
        self._may_be_miscounted = items is None or len(set(used.values())) < len(used)
        if self._all_objects is None:
            self._content.caveats.add(Caveat.OBJECTS)

    def _batches(self) -> Iterator[Element]:
        yield from super()._batches()
        while self._objects:  # Those whose place was not found.
            self._content.body += self._next_object() or []

    def _blocks_of(self, paragraph: Element, text: str, label: str, outline_level: int) -> list[Block]:
        if self._objects and any(map(str.isalpha, text)):
            self._last_words = text
        return super()._blocks_of(paragraph, text, label, outline_level)

    def _drawing(self, drawing: Element, floating: list[Block], shapes: list[Shape]) -> str:
        is_picture = next(drawing.iter("{*}blip", "{*}imagedata"), None) is not None
        after = self._objects[0].after if is_picture and self._objects else None
        is_object = (
            after is not None
            and bool(after) == bool(self._last_words)
            and _has_letters(after, self._last_words)
        )
        if is_object and (blocks := self._next_object()) is not None:
            floating += blocks
            return ""
        return super()._drawing(drawing, floating, shapes)

    def _stored(self, reference: Reference, shown: str) -> str:
        """The original's number. LibreOffice puts its own count in its place."""
        results = self._results[reference.bookmark]
        return results.popleft() if results else shown

    def _next_object(self) -> list[Block] | None:
        return self._content.embedded(partial(self._objects.popleft().storage.as_file, self._original))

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
        """The next item that has the paragraph's words."""
        texts = (text.text or "" for run in paragraph.iter(W + "r") for text in run.iterchildren(TEXT))
        words = "".join(texts)
        for skipped, item in enumerate(islice(self._items, _MOST_SKIPPED)):
            if _has_letters(item.text, words):
                for _ in range(skipped + 1):
                    self._items.popleft()
                return item
        return None


def _has_letters(original: str, converted: str) -> bool:
    """Whether a paragraph, which may hold field codes and deleted words, has the other's first letters."""
    letters, first = iter(original), list(islice(filter(str.isalpha, converted), _LETTERS_COMPARED))
    return all(letter in letters for letter in first)
