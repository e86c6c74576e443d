"""Unpacks the files of a zip archive one at a time, in memory only."""

import io
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from contract_assets.extraction.decoding import detect_encoding
from contract_assets.extraction.detect import ZIP_DAMAGE, ZIP_STARTS, open_zip, packaged_flavour
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import (
    check_limit,
    check_size,
    corrupt,
    empty,
    encrypted,
    too_large,
    unsupported,
)
from contract_assets.messages.failures import Failure

MAX_MEMBERS = 100_000
# An archive may unpack to this many times its size, or to `Limits.unpacked_bytes` if that is more.
MAX_RATIO = 30

_LITTER = re.compile(
    r"(?:^|/)(?:__MACOSX(?:/.*)?|~\$[^/]*|\.~lock\.[^/]*#|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$",
    re.IGNORECASE,
)
_NAME_ENCODINGS = ("utf-8", "cp866", "cp1251", "cp850")
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_UNICODE_PATH = 0x7075
_LOCAL_HEADER = struct.Struct("<26xHH")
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
            archive = open_archive(file)
            check_limit("archive_depth", depth, self.limits.nesting)
            self._entries += len(archive.infolist())
            check_limit("archive_files", self._entries, MAX_MEMBERS)
            if not (files := files_in(archive)):
                raise empty("archive")
        except Failure as refusal:
            yield Member(path, None, refusal)
            return
        for name, info in files:
            inner_path = f"{path}/{name}" if path else name
            try:
                data = self.unpack(archive, file, info)
            except Failure as refusal:
                yield Member(inner_path, None, refusal)
                continue
            if is_archive(data):
                yield from self.members(io.BytesIO(data), inner_path, depth + 1)
            else:
                yield Member(inner_path, data, None)
            del data

    def unpack(self, archive: zipfile.ZipFile, file: IO[bytes], info: zipfile.ZipInfo) -> bytes:
        if info.flag_bits & _ENCRYPTED_FLAG:
            raise encrypted("archive")
        if stat.S_ISLNK(info.external_attr >> 16):
            raise unsupported("link")
        check_limit("archive_files", self._entries, MAX_MEMBERS)
        check_size(info.file_size, self.limits)
        if info.file_size > self._bytes_left:
            raise too_large("archive_unpacked", megabytes=self.limits.unpacked_bytes / 2**20, ratio=MAX_RATIO)
        self._bytes_left -= info.file_size
        try:
            if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                with archive.open(info) as member:
                    # Given a size, zipfile unpacks no more than that, whatever the stream holds.
                    data = member.read(info.file_size + 1)
            else:
                data = _unpack_bounded(file, info)
        except ZIP_DAMAGE:
            raise corrupt("member") from None
        if len(data) != info.file_size:
            raise corrupt("member")
        return data


def is_litter(name: str) -> bool:
    """Whether a name or path is a lock file, or a file that an operating system keeps for itself."""
    return bool(_LITTER.search(name.replace("\\", "/")))


def is_archive(source: bytes | Path) -> bool:
    """Whether this is a readable zip archive, as opposed to a zipped document such as a DOCX."""
    with _open(source) as file:
        if not file.read(8).startswith(ZIP_STARTS):
            return False
        try:
            return packaged_flavour(file) is None
        except Failure:
            return False


def members(source: bytes | Path, limits: Limits = _DEFAULT_LIMITS) -> Iterator[Member]:
    """Yield each file, as `inner.zip/file` if it is in an inner archive. A bad file stops no other."""
    with _open(source) as file:
        yield from Unpacker(file, limits).members(file)


def _open(source: bytes | Path) -> IO[bytes]:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def open_archive(file: IO[bytes]) -> zipfile.ZipFile:
    """The archive in an open file. It needs no closing, since it holds nothing but that file."""
    try:
        return open_zip(file)
    except ZIP_DAMAGE:
        raise corrupt("archive") from None


def files_in(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """The entries with their decoded paths, leaving out folders, lock files and system files."""
    infos = archive.infolist()
    # The encoding is detected from all the names together, because one name is too short.
    raw_names = b"\n".join(raw for info in infos if (raw := _raw_name(info)) and not raw.isascii())
    encoding = detect_encoding(raw_names, _NAME_ENCODINGS).encoding if raw_names else "utf-8"
    return [(name, info) for info in infos if (name := _name_of(info, encoding)) and not is_litter(name)]


def _unpack_bounded(file: IO[bytes], info: zipfile.ZipInfo) -> bytes:
    """Unpack a BZip2 entry up to its stated size. zipfile would unpack all of it before checking."""
    if info.compress_type != zipfile.ZIP_BZIP2:
        raise unsupported("compression")
    import bz2

    file.seek(info.header_offset)
    file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
    packed = file.read(min(info.compress_size, 2 * info.file_size + 1024))
    data = bz2.BZ2Decompressor().decompress(packed, info.file_size + 1)
    if zlib.crc32(data) != info.CRC:
        raise zipfile.BadZipFile
    return data


def _raw_name(info: zipfile.ZipInfo) -> bytes | None:
    """The bytes of a name whose encoding the archive does not state. zipfile read them as CP437."""
    return None if info.flag_bits & _UTF8_FLAG else info.orig_filename.encode("cp437")


def _name_of(info: zipfile.ZipInfo, code_page: str) -> str:
    """The entry's decoded relative path, or "" for a folder."""
    name = info.orig_filename
    if raw := _raw_name(info):
        name = _unicode_path(info.extra, raw) or raw.decode(code_page, "replace")
    name = re.sub(r"[\x00-\x1f\x7f]", "", unicodedata.normalize("NFC", name)).replace("\\", "/")
    if name.endswith("/") and not info.file_size:
        return ""
    return "/".join(part for part in name.split("/") if part not in ("", ".", "..")) or "unnamed"


def _unicode_path(extra: bytes, raw_name: bytes) -> str | None:
    """The name in Info-ZIP's Unicode Path field, if its checksum still matches the plain name."""
    while len(extra) >= 4:
        tag, size = struct.unpack_from("<HH", extra)
        if tag == _UNICODE_PATH and extra[4:9] == struct.pack("<BI", 1, zlib.crc32(raw_name)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return None
