"""What every format of archive gives: a list of entries, and the bytes of each."""

import re
import tempfile
import unicodedata
import zlib
from collections.abc import Sequence
from typing import IO, NamedTuple, Protocol

from contract_assets.extraction.refusals import corrupt
from contract_assets.messages.failures import Failure

MOST_HEADERS = 400_000  # The list of entries is held in memory before they can be counted.
# A stream is started again after a damaged file, this many times at most.
_MOST_PASSES = 20


class Entry(NamedTuple):
    number: int  # Its place among all the archive's entries.
    path: str  # Empty for a folder.
    size: int  # Unpacked, as the archive states it.
    crc: int | None = None
    refusal: Failure | None = None  # Why it cannot be unpacked, if its header shows that.
    block: int | None = None  # The files of one solid block can only be unpacked one after another.


class Archive(Protocol):
    entries: list[Entry]

    def read(self, entry: Entry) -> bytes:
        """The entry's bytes, never many more than its stated size. Raises `Failure`."""

    def close(self) -> None: ...


def clean_path(name: str) -> str:
    """A relative path with forward slashes, no control characters and no way out of its folder."""
    name = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", "", unicodedata.normalize("NFC", name)).replace("\\", "/")
    return "/".join(part for part in name.split("/") if part not in ("", ".", "..")) or "unnamed"


class Streamed:
    """An archive that is unpacked in one pass into a nameless temporary file, when it is first read."""

    def __init__(self, entries: list[Entry], streamed: Sequence[Entry], most_bytes: int) -> None:
        self.entries = entries
        self._spool: IO[bytes] | None = None
        self._starts: dict[int, int] = {}
        self._failures: dict[int, Failure] = {}
        self._waiting = []
        for entry in streamed:
            if entry.size <= most_bytes:
                self._waiting.append(entry)
            if entry.size <= most_bytes or entry.block is not None:
                most_bytes -= entry.size

    def unpack(self, entries: Sequence[Entry], target: IO[bytes]) -> Failure | None:
        """Write the entries' bytes one after another. Returns the failure that stopped that, if known."""
        raise NotImplementedError

    def read(self, entry: Entry) -> bytes:
        if not entry.size:
            return b""
        if self._spool is None:
            self._spool = tempfile.TemporaryFile()  # noqa: SIM115
            self._fill(self._spool)
        if entry.number not in self._starts:
            raise self._failures.get(entry.number) or corrupt("member")
        self._spool.seek(self._starts[entry.number])
        return self._spool.read(entry.size)

    def _fill(self, spool: IO[bytes]) -> None:
        waiting = self._waiting
        for _ in range(_MOST_PASSES):
            if not waiting:
                return
            start = spool.seek(0, 2)
            failure = self.unpack(waiting, spool) or corrupt("member")
            spool.seek(start)
            for entry in waiting:
                if not _is_next(entry, spool):
                    break
                self._starts[entry.number], start = start, spool.tell()
            else:
                return
            spool.truncate(start)
            rest = [later for later in waiting if later.number > entry.number]
            lost = [
                entry,
                *(later for later in rest if entry.block is not None and later.block == entry.block),
            ]
            self._failures |= {each.number: failure for each in lost}
            waiting = [later for later in rest if later.number not in self._failures]

    def close(self) -> None:
        if self._spool:
            self._spool.close()


def _is_next(entry: Entry, spool: IO[bytes]) -> bool:
    """Read past the entry's bytes, and tell whether they are all there and match its checksum."""
    left, crc = entry.size, 0
    while left and (chunk := spool.read(min(left, 2**20))):
        left, crc = left - len(chunk), zlib.crc32(chunk, crc)
    return not left and entry.crc in (None, crc)
