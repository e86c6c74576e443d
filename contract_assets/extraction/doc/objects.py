"""Finds the objects that are embedded in a DOC. LibreOffice keeps only their pictures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.extraction.compound import Storage
from contract_assets.extraction.doc.binary import OBJECT, Binary, values

_FIELD_RESULT = "\x14"  # The sign before a field's result. An object's has the name of its storage.
_PARAGRAPH_END = re.compile("[\r\x07]")
_REMEMBERED = 20_000  # Characters.


class EmbeddedObject(NamedTuple):
    storage: Storage
    after: str  # The last paragraph with letters before the object's own.


def objects_of(file: Binary, pool: Storage) -> Iterator[EmbeddedObject]:
    before = ""
    for text, stored in file.marks(_FIELD_RESULT, of_paragraphs=False):
        before = (before + text)[-_REMEMBERED:]
        if "EMBED" in text[-200:] and (storage := pool.storage(f"_{values(stored).get(OBJECT)}")):
            earlier = reversed(_PARAGRAPH_END.split(before)[:-1])
            worded = (line for line in earlier if any(map(str.isalpha, line.partition("\x13 EMBED")[0])))
            yield EmbeddedObject(storage, next(worded, ""))
