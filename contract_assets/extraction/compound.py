"""Opens OLE compound files, the container of DOC and MSG. Damage is reported as `corrupt`."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import olefile

from contract_assets.extraction.refusals import corrupt
from contract_assets.messages.failures import Failure

_HEADER = struct.Struct("<30xHH10xI16xI4xI")  # Sector shifts; counts of FAT, mini FAT and DIFAT sectors.
_FIRST_CHILD_AT = 76  # In a folder's entry.


@dataclass
class _File:
    ole: Any
    bytes_left: int  # Streams that share sectors could yield far more than the file holds.


@dataclass(frozen=True)
class Storage:
    """A folder of the compound file."""

    _file: _File
    _entry: Any

    def names(self) -> list[str]:
        return [kid.name for kid in self._entry.kids]

    def storage(self, name: str) -> "Storage | None":
        kid = self._entry.kids_dict.get(name.lower())
        is_storage = kid is not None and kid.entry_type == olefile.STGTY_STORAGE
        return Storage(self._file, kid) if is_storage else None

    def as_file(self, data: bytes) -> bytes:
        """A copy of the whole file, `data`, whose root folder holds what this folder holds."""
        ole = self._file.ole
        at = (ole.first_dir_sector + 1) * ole.sector_size + _FIRST_CHILD_AT
        return data[:at] + struct.pack("<I", self._entry.sid_child) + data[at + 4 :]

    def stream(self, name: str) -> bytes | None:
        kid = self._entry.kids_dict.get(name.lower())
        if kid is None or kid.entry_type != olefile.STGTY_STREAM:
            return None
        self._file.bytes_left -= kid.size
        if self._file.bytes_left < 0:
            raise ValueError("The streams are longer than the file.")
        # The public openstream() is not used: it searches names one by one, and takes no relative path.
        data: bytes = self._file.ole._open(kid.isectStart, kid.size).read()
        if len(data) < kid.size:
            raise ValueError("A stream is cut short.")
        return data


@contextmanager
def open_compound(data: bytes, what: str) -> Iterator[Storage]:
    """The root storage. `what` names the file in the failure for damage found while it is open."""
    try:
        shift, mini_shift, *counts = _HEADER.unpack_from(data)
        # olefile trusts these figures, and would follow a looped chain for as long as they say.
        sectors = len(data) >> shift
        if shift not in (9, 12) or mini_shift != 6 or max(counts) > sectors or counts[0] > sectors // 64 + 16:
            raise corrupt(what)
        with olefile.OleFileIO(io.BytesIO(data)) as file:
            if file.root.size > len(data):
                raise corrupt(what)
            yield Storage(_File(file, 2 * len(data)), file.root)
    except (Failure, MemoryError):
        raise
    except Exception:  # olefile raises whatever the damaged structure leads it to.
        raise corrupt(what) from None
