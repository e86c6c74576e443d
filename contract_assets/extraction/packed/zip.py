"""Zip archives."""

import io
import stat
import struct
import zipfile
import zlib
from typing import IO

from contract_assets.extraction.decoding import detect_encoding
from contract_assets.extraction.detect import ZIP_DAMAGE, open_zip
from contract_assets.extraction.packed.entries import Entry, clean_path
from contract_assets.extraction.refusals import corrupt, encrypted, unsupported
from contract_assets.messages.failures import Failure

_NAME_ENCODINGS = ("utf-8", "cp866", "cp1251", "cp850")
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_UNICODE_PATH = 0x7075
_LOCAL_HEADER = struct.Struct("<26xHH")


class Zip:
    def __init__(self, file: IO[bytes]) -> None:
        try:
            self.file, self.zip = file, open_zip(file)
        except ZIP_DAMAGE:
            raise corrupt("archive") from None
        infos = self.zip.infolist()
        # The encoding is detected from all the names together, because one name is too short.
        raw_names = b"\n".join(raw for info in infos if (raw := _raw_name(info)) and not raw.isascii())
        encoding = detect_encoding(raw_names, _NAME_ENCODINGS).encoding if raw_names else "utf-8"
        self.entries = [
            Entry(number, _name_of(info, encoding), info.file_size, refusal=_refusal(info))
            for number, info in enumerate(infos)
        ]

    def read(self, entry: Entry) -> bytes:
        info = self.zip.infolist()[entry.number]
        try:
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                return _unpack_bounded(self.file, info)
            with self.zip.open(info) as member:
                # Given a size, zipfile unpacks no more than that, whatever the stream holds.
                return member.read(info.file_size + 1)
        except ZIP_DAMAGE:
            raise corrupt("member") from None

    def close(self) -> None:
        self.zip.close()


def _refusal(info: zipfile.ZipInfo) -> Failure | None:
    if info.flag_bits & _ENCRYPTED_FLAG:
        return encrypted("archive")
    return unsupported("link") if stat.S_ISLNK(info.external_attr >> 16) else None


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
    return "" if name.endswith(("/", "\\")) and not info.file_size else clean_path(name)


def _unicode_path(extra: bytes, raw_name: bytes) -> str | None:
    """The name in Info-ZIP's Unicode Path field, if its checksum still matches the plain name."""
    while len(extra) >= 4:
        tag, size = struct.unpack_from("<HH", extra)
        if tag == _UNICODE_PATH and extra[4:9] == struct.pack("<BI", 1, zlib.crc32(raw_name)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return None
