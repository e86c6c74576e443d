"""Unpacks the files of a zip, 7z or RAR archive one at a time, under one set of limits."""

import io
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, NamedTuple

from contract_assets.extraction.detect import RAR_START, SEVEN_ZIP_START, ZIP_STARTS, packaged_flavour
from contract_assets.extraction.models import Limits
from contract_assets.extraction.packed.entries import Archive, Entry
from contract_assets.extraction.packed.zip import Zip
from contract_assets.extraction.refusals import check_limit, check_size, corrupt, empty, too_large
from contract_assets.messages.failures import Failure, FailureClass

STARTS = (*ZIP_STARTS, SEVEN_ZIP_START, RAR_START)
MAX_MEMBERS = 100_000
# An archive may unpack to this many times its size, or to `Limits.unpacked_bytes` if that is more.
MAX_RATIO = 30

_LITTER = re.compile(
    r"(?:^|/)(?:__MACOSX(?:/.*)?|~\$[^/]*|\.~lock\.[^/]*#|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$",
    re.IGNORECASE,
)
_DEFAULT_LIMITS = Limits()


class Member(NamedTuple):
    """One file's bytes, or the failure to unpack it. The path is empty if the whole archive failed."""

    path: str
    data: bytes | None
    failure: Failure | None


class Unpacker:
    """Unpacks one archive and the archives inside it, which share its limits on bytes and files."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self.limits = limits
        self._bytes_left = max(limits.unpacked_bytes, MAX_RATIO * file.seek(0, io.SEEK_END))
        self._entries = 0

    def members(self, file: IO[bytes], path: str = "", depth: int = 0) -> Iterator[Member]:
        try:
            archive = self.open(file)
            check_limit("archive_depth", depth, self.limits.nesting)
            self._entries += len(archive.entries)
            check_limit("archive_files", self._entries, MAX_MEMBERS)
            if not any(map(_is_file, archive.entries)):
                raise empty("archive")
        except Failure as refusal:
            yield Member(path, None, refusal)
            return
        with closing(archive):
            for entry, data in self.files(archive):
                inner_path = f"{path}/{entry.path}" if path else entry.path
                if isinstance(data, Failure):
                    yield Member(inner_path, None, data)
                elif is_archive(data):
                    yield from self.members(io.BytesIO(data), inner_path, depth + 1)
                else:
                    yield Member(inner_path, data, None)
                del data

    def open(self, file: IO[bytes]) -> Archive:
        return _open_archive(file, self._bytes_left)

    def files(self, archive: Archive) -> Iterator[tuple[Entry, bytes | Failure]]:
        """Each file with its bytes or its failure, leaving out folders, lock files and system files."""
        for entry in archive.entries:
            left = self._bytes_left
            if entry.block is not None:  # It is unpacked on the way to the next file, wanted or not.
                self._bytes_left -= entry.size
            if _is_file(entry):
                try:
                    yield entry, self._unpack(archive, entry, left)
                except Failure as refusal:
                    yield entry, refusal

    def _unpack(self, archive: Archive, entry: Entry, bytes_left: int) -> bytes:
        if entry.refusal:
            raise entry.refusal
        check_limit("archive_files", self._entries, MAX_MEMBERS)
        check_size(entry.size, self.limits)
        if entry.size > bytes_left:
            raise too_large("archive_unpacked", megabytes=self.limits.unpacked_bytes / 2**20, ratio=MAX_RATIO)
        self._bytes_left = bytes_left - entry.size
        if len(data := archive.read(entry)) != entry.size:
            raise corrupt("member")
        return data


def _is_file(entry: Entry) -> bool:
    return bool(entry.path) and not is_litter(entry.path)


def is_litter(name: str) -> bool:
    """Whether a name or path is a lock file, or a file that an operating system keeps for itself."""
    return bool(_LITTER.search(name.replace("\\", "/")))


def is_archive(source: bytes | Path) -> bool:
    """Whether this is an archive to unpack, as opposed to a zipped document such as a DOCX.

    A RAR that needs a missing program is not: it is stored like a document, and waits like one.
    """
    with _open(source) as file:
        start = file.read(8)
        try:
            if start.startswith(ZIP_STARTS):
                return packaged_flavour(file) is None
            if start.startswith(RAR_START):
                _open_archive(file, 0)
        except Failure as failure:
            return start.startswith(RAR_START) and failure.failure_class is FailureClass.PERMANENT
        return start.startswith(STARTS)


def members(source: bytes | Path, limits: Limits = _DEFAULT_LIMITS) -> Iterator[Member]:
    """Yield each file, as `inner.zip/file` if it is in an inner archive. A bad file stops no other."""
    with _open(source) as file:
        yield from Unpacker(file, limits).members(file)


def _open(source: bytes | Path) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def _open_archive(file: IO[bytes], most_bytes: int) -> Archive:
    file.seek(0)
    start = file.read(8)
    if start.startswith(SEVEN_ZIP_START):
        from contract_assets.extraction.packed.seven_zip import SevenZip

        return SevenZip(file, most_bytes)
    if start.startswith(RAR_START):
        from contract_assets.extraction.packed.rar import Rar

        return Rar(file, most_bytes)
    return Zip(file)
