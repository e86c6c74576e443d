"""Listing the files in an archive by their hashes, and copying an archive without one of them."""

import copy
import hashlib
import io
import zipfile
from collections.abc import Iterator, Set
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from contract_assets.extraction.archives import Unpacker, is_archive
from contract_assets.extraction.models import Limits
from contract_assets.extraction.packed.entries import Archive, Entry
from contract_assets.extraction.packed.zip import Zip
from contract_assets.messages.failures import Failure


class Content(NamedTuple):
    size: int
    sha256: str  # Empty for a file that cannot be read, such as one behind a password.


@dataclass
class Removal:
    """The result of copying an archive: the paths that were left out and the files that were kept."""

    removed: list[str] = field(default_factory=list)
    kept: list[tuple[str, Content]] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)  # Not left out, as their archive cannot be copied.


def contents(path: Path, limits: Limits) -> set[Content]:
    """The size and hash of each file in an archive and its inner archives, or of a plain file itself."""
    with path.open("rb") as file:
        if not is_archive(path):
            return {Content(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())}
        search = _Search(Unpacker(file, limits), unwanted=set())
        search.without(file, io.BytesIO())
    return {content for _, content in search.removal.kept}


def copy_without(
    path: Path, unwanted: Content, target: IO[bytes], limits: Limits, along: Set[Content] = frozenset()
) -> Removal:
    """Copy the archive to `target` without the `unwanted` file. Writes nothing if it has no such file.

    If it has, the files of `along` are left out too.
    A zip's other files are copied still packed, so those that we cannot read survive byte for byte.
    Folder entries, lock files and system files are left out, since they can bear the removed file's name.
    """
    removal = _copy_without(path, {unwanted}, target, limits)
    if not (removal.removed and (others := along & {content for _, content in removal.kept})):
        return removal
    target.truncate(target.seek(0))
    return _copy_without(path, {unwanted, *others}, target, limits)


def _copy_without(path: Path, unwanted: set[Content], target: IO[bytes], limits: Limits) -> Removal:
    limits = replace(limits, file_bytes=max(limits.file_bytes, *(content.size for content in unwanted)))
    with path.open("rb") as file:
        search = _Search(Unpacker(file, limits), unwanted)
        search.without(file, target)
    return search.removal


class _Kept(NamedTuple):
    entry: Entry
    new_bytes: bytes | None = None  # Of an inner archive that has changed.
    is_readable: bool = True


class _Search:
    """One pass over an archive and its inner archives, under the same limits as unpacking."""

    def __init__(self, unpacker: Unpacker, unwanted: set[Content]) -> None:
        self._unpacker, self._unwanted, self.removal = unpacker, unwanted, Removal()
        self._met: dict[str, Content] = {}  # The unwanted files, by their paths.

    def without(self, file: IO[bytes], target: IO[bytes], depth: int = 0) -> bool:
        """Write a copy without the unwanted file. Returns False, and writes nothing, if it is not there."""
        try:
            archive = self._unpacker.open(file)
        except Failure:
            self.removal.kept.append(("", Content(file.seek(0, io.SEEK_END), "")))
            return False
        removal = self.removal
        removed_before, kept_before = len(removal.removed), len(removal.kept)
        with closing(archive):
            kept = list(self._kept_entries(archive, depth))
            if len(removal.removed) == removed_before:
                return False
            if isinstance(archive, Zip):
                _copy_zip(archive, kept, target)
            elif all(file.is_readable for file in kept):
                _pack_anew(archive, kept, target)
            else:  # Packing it anew would lose the files that cannot be read.
                stuck, removal.removed[removed_before:] = removal.removed[removed_before:], []
                removal.stuck += stuck
                removal.kept[kept_before:kept_before] = [(path, self._met[path]) for path in stuck]
                return False
        return True

    def _kept_entries(self, archive: Archive, depth: int) -> Iterator[_Kept]:
        for entry, data in self._unpacker.files(archive):
            if isinstance(data, Failure):
                self.removal.kept.append((entry.path, Content(min(entry.size, 2**62), "")))
                yield _Kept(entry, is_readable=False)
            elif (content := Content(len(data), hashlib.sha256(data).hexdigest())) in self._unwanted:
                self._met[entry.path] = content
                self.removal.removed.append(entry.path)
            elif depth < self._unpacker.limits.nesting and is_archive(data):
                kept_before, inner = len(self.removal.kept), io.BytesIO()
                if not self.without(io.BytesIO(data), inner, depth + 1):
                    yield _Kept(entry)
                elif len(self.removal.kept) > kept_before:
                    yield _Kept(entry, inner.getvalue())
            else:
                self.removal.kept.append((entry.path, content))
                yield _Kept(entry)


def _pack_anew(archive: Archive, kept: list[_Kept], target: IO[bytes]) -> None:
    """Write a 7z as a 7z, and a RAR as a zip: no free program writes RAR."""
    from contract_assets.extraction.packed import seven_zip

    files = ((file.entry.path, file.new_bytes or archive.read(file.entry)) for file in kept)
    if isinstance(archive, seven_zip.SevenZip):
        seven_zip.write(files, target)
    else:
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as written:
            for path, data in files:
                written.writestr(path, data)
    target.flush()


class _CopiedEntry(zipfile.ZipInfo):
    """An entry that keeps its name's bytes. zipfile would turn a name in CP866 into wrong UTF-8."""

    __slots__ = ()

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        return self.orig_filename.encode("utf-8" if self.flag_bits & 0x800 else "cp437"), self.flag_bits


def _copy_zip(source: Zip, kept: list[_Kept], target: IO[bytes]) -> None:
    archive, file = source.zip, source.file
    # An entry's header, data and trailer reach to where the next entry begins.
    ends = dict(pairwise(sorted({archive.start_dir, *(info.header_offset for info in archive.infolist())})))
    with zipfile.ZipFile(target, "w") as written:
        for (number, name, *_), new_bytes, _ in kept:
            info = archive.infolist()[number]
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
