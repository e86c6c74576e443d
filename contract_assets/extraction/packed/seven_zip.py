"""7z archives, by py7zr."""

import errno
from collections.abc import Iterable, Sequence
from typing import IO

import py7zr
from py7zr import archiveinfo
from py7zr.io import NullIO, Py7zIO, WriterFactory

from contract_assets.extraction.packed.entries import MOST_HEADERS, Entry, Streamed, clean_path
from contract_assets.extraction.refusals import corrupt, encrypted, too_large, unsupported
from contract_assets.messages.failures import Failure

# py7zr's own bounds let a tiny file take gigabytes of memory.
archiveinfo.MAX_NUMFILES = archiveinfo.MAX_NUMFOLDERS = archiveinfo.MAX_SUBSTREAMS = MOST_HEADERS
archiveinfo.MAX_HEADER_SIZE = 32 * 2**20


class SevenZip(Streamed):
    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        file.seek(0)
        try:
            self._archive = py7zr.SevenZipFile(file)
            locked = encrypted("archive") if self._archive.needs_password() else None
            entries = [
                Entry(
                    item.id,
                    "" if item.is_directory else clean_path(item.filename),
                    item.uncompressed,
                    item.crc32,
                    locked or (unsupported("link") if item.is_symlink or item.is_junction else None),
                    id(item.folder) if item.folder else None,
                )
                for item in self._archive.files
            ]
        except Exception as error:
            raise _failure(error, "archive") from None
        # py7zr picks files by name, and stops at an odd one. So each is named by its number.
        for number, properties in enumerate(self._archive.files.files_list):
            properties["filename"] = str(number)
        super().__init__(entries, [entry for entry in entries if entry.size and entry.path], most_bytes)

    def unpack(self, entries: Sequence[Entry], target: IO[bytes]) -> Failure | None:
        try:
            self._archive.reset()
            self._archive.extract(targets=[str(entry.number) for entry in entries], factory=_Into(target))
        except Exception as error:
            return _failure(error, "member")
        return None


class _Into(NullIO, WriterFactory):
    """Sends the bytes of every file to one target."""

    def __init__(self, target: IO[bytes]) -> None:
        self._target = target

    def create(self, filename: str) -> Py7zIO:
        return self

    def write(self, s: bytes | bytearray) -> int:
        return self._target.write(s)


def _failure(error: Exception, what: str) -> Failure:
    """py7zr lets through the errors of whichever decoder met the damage, so any exception may mean that."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        raise error
    if isinstance(error, py7zr.PasswordRequired):
        return encrypted("archive")
    if isinstance(error, py7zr.UnsupportedCompressionMethodError):
        return unsupported("compression")
    return too_large("archive_directory") if "exceeds limit" in str(error) else corrupt(what)


def write(files: Iterable[tuple[str, bytes]], target: IO[bytes]) -> None:
    with py7zr.SevenZipFile(target, "w") as archive:
        for path, data in files:
            archive.writestr(data, path)
