"""Listing the files in a zip archive by their hashes, and copying an archive without one of them."""

import copy
import hashlib
import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from contract_assets.extraction.archives import Unpacker, files_in, is_archive, open_archive
from contract_assets.extraction.models import Limits
from contract_assets.messages.failures import Failure


class Content(NamedTuple):
    size: int
    sha256: str  # Empty for a file that cannot be read, such as one behind a password.


@dataclass
class Removal:
    """The result of copying an archive: the paths that were left out and the files that were kept."""

    removed: list[str] = field(default_factory=list)
    kept: list[tuple[str, Content]] = field(default_factory=list)


def contents(path: Path, limits: Limits) -> set[Content]:
    """The size and hash of each file in an archive and its inner archives, or of a plain file itself."""
    with path.open("rb") as file:
        if not is_archive(path):
            return {Content(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())}
        search = _Search(Unpacker(file, limits), unwanted=None)
        search.without(file, io.BytesIO())
    return {content for _, content in search.removal.kept}


def copy_without(path: Path, unwanted: Content, target: IO[bytes], limits: Limits) -> Removal:
    """Copy the archive to `target` without the `unwanted` file. Writes nothing if it has no such file.

    The other files are copied still packed, so those that we cannot read survive byte for byte.
    Folder entries, lock files and system files are left out, since they can bear the removed file's name.
    """
    limits = replace(limits, file_bytes=max(limits.file_bytes, unwanted.size))
    with path.open("rb") as file:
        search = _Search(Unpacker(file, limits), unwanted)
        search.without(file, target)
    return search.removal


class _Search:
    """One pass over an archive and its inner archives, under the same limits as unpacking."""

    def __init__(self, unpacker: Unpacker, unwanted: Content | None) -> None:
        self._unpacker, self._unwanted, self.removal = unpacker, unwanted, Removal()

    def without(self, file: IO[bytes], target: IO[bytes], depth: int = 0) -> bool:
        """Write a copy without the unwanted file. Returns False, and writes nothing, if it is not there."""
        try:
            archive = open_archive(file)
        except Failure:
            self.removal.kept.append(("", Content(file.seek(0, io.SEEK_END), "")))
            return False
        removed_before = len(self.removal.removed)
        kept = list(self._kept_entries(archive, file, depth))
        if has_changed := len(self.removal.removed) > removed_before:
            _write(archive, file, kept, target)
        return has_changed

    def _kept_entries(
        self, archive: zipfile.ZipFile, file: IO[bytes], depth: int
    ) -> Iterator[tuple[zipfile.ZipInfo, str, bytes | None]]:
        """The entries to copy, each with its name and, for an inner archive that changed, its new bytes."""
        for name, info in files_in(archive):
            try:
                data = self._unpacker.unpack(archive, file, info)
            except Failure:
                self.removal.kept.append((name, Content(min(info.file_size, 2**62), "")))
                yield info, name, None
                continue
            if (content := Content(len(data), hashlib.sha256(data).hexdigest())) == self._unwanted:
                self.removal.removed.append(name)
            elif depth < self._unpacker.limits.nesting and is_archive(data):
                kept_before, inner = len(self.removal.kept), io.BytesIO()
                if not self.without(io.BytesIO(data), inner, depth + 1):
                    yield info, name, None
                elif len(self.removal.kept) > kept_before:
                    yield info, name, inner.getvalue()
            else:
                self.removal.kept.append((name, content))
                yield info, name, None


class _CopiedEntry(zipfile.ZipInfo):
    """An entry that keeps its name's bytes. zipfile would turn a name in CP866 into wrong UTF-8."""

    __slots__ = ()

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        return self.orig_filename.encode("utf-8" if self.flag_bits & 0x800 else "cp437"), self.flag_bits


def _write(
    archive: zipfile.ZipFile,
    file: IO[bytes],
    entries: list[tuple[zipfile.ZipInfo, str, bytes | None]],
    target: IO[bytes],
) -> None:
    # An entry's header, data and trailer reach to where the next entry begins.
    ends = dict(pairwise(sorted({archive.start_dir, *(info.header_offset for info in archive.infolist())})))
    with zipfile.ZipFile(target, "w") as written:
        for info, name, new_bytes in entries:
            if new_bytes is not None:
                written.writestr(name, new_bytes)
                continue
            entry = copy.copy(info)
            entry.__class__, entry.header_offset = _CopiedEntry, target.tell()
            file.seek(max(info.header_offset, 0))
            for left in range(ends.get(info.header_offset, 0) - info.header_offset, 0, -(2**20)):
                target.write(file.read(min(left, 2**20)))
            written.filelist.append(entry)
            written.start_dir = target.tell()
    target.flush()
