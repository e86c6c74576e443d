"""RAR archives. rarfile reads the headers and stored files, and the free program unar unpacks the rest."""

import shutil
import struct
import subprocess
import threading
from collections.abc import Sequence
from io import BytesIO
from itertools import count
from typing import IO

import rarfile

from contract_assets.extraction.models import Attachment, Limits, NeedsOcr, Reading
from contract_assets.extraction.packed.entries import MOST_HEADERS, Entry, Streamed, clean_path
from contract_assets.extraction.refusals import corrupt, encrypted, too_large, unsupported
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.system.scratch import scratch_folder

_DAMAGE = (
    rarfile.Error,
    struct.error,
    OSError,
    ValueError,
    EOFError,
    LookupError,
    ArithmeticError,
    TypeError,
)
_SECONDS = 600
_FILES_A_CALL = 20_000  # A command line has a greatest length.


def program() -> str:
    if path := shutil.which("unar"):
        return path
    raise Failure.environment("unar_missing", Message("extraction.unar_missing"))


class Rar(Streamed):
    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        self._file, headers = file, count()

        def check_count(_: object) -> None:
            if next(headers) > MOST_HEADERS:
                raise too_large("archive_directory")

        file.seek(0)
        try:
            self._archive = rarfile.RarFile(file, charset="cp866", part_only=True, info_callback=check_count)
        except _DAMAGE:
            raise corrupt("archive") from None
        self._infos, block = self._archive.infolist(), 0 if self._archive.is_solid() else None
        if not self._infos and self._archive.needs_password():
            raise encrypted("archive")
        entries = [
            Entry(n, "" if i.is_dir() else clean_path(i.filename), i.file_size, i.CRC, _refusal(i), block)
            for n, i in enumerate(self._infos)
        ]
        if self._archive.strerror():  # The list of files breaks off, so those after it are lost.
            if not entries:
                raise corrupt("archive")
            entries.append(Entry(len(entries), "…", 0, refusal=corrupt("archive")))
        packed = [entry for entry in entries if entry.size and not entry.refusal and self._is_packed(entry)]
        self._program = program() if packed else ""
        super().__init__(entries, packed, most_bytes)

    def _is_packed(self, entry: Entry) -> bool:
        return bool(self._infos[entry.number].compress_type != rarfile.RAR_M0)

    def read(self, entry: Entry) -> bytes:
        if self._is_packed(entry):
            return super().read(entry)
        try:
            return bytes(self._archive.read(self._infos[entry.number]))
        except _DAMAGE:
            raise corrupt("member") from None

    def unpack(self, entries: Sequence[Entry], target: IO[bytes]) -> None:
        with scratch_folder() as folder:
            self._file.seek(0)
            with (folder / "archive.rar").open("wb") as copy:
                shutil.copyfileobj(self._file, copy)
            for start in range(0, len(entries), _FILES_A_CALL):
                some = entries[start : start + _FILES_A_CALL]
                command = [self._program, "-quiet", "-no-recursion", "-output-directory", "-", "-indexes"]
                command += [copy.name, *(str(entry.number) for entry in some)]
                _run(command, target, sum(entry.size for entry in some))


def _run(command: list[str], target: IO[bytes], size: int) -> None:
    """Copy at most `size` bytes of the program's output. The checksums tell whether it succeeded."""
    nothing = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing) as process:
        timer = threading.Timer(_SECONDS, process.kill)
        timer.start()
        try:
            while size and process.stdout and (chunk := process.stdout.read(min(size, 2**20))):
                size -= target.write(chunk)
        finally:
            timer.cancel()
            process.kill()


def _refusal(info: rarfile.RarInfo) -> Failure | None:
    if info.needs_password():
        return encrypted("archive")
    if info.flags & (rarfile.RAR_FILE_SPLIT_BEFORE | rarfile.RAR_FILE_SPLIT_AFTER):
        return unsupported("volume")
    return unsupported("link") if info.is_symlink() or info.file_redir else None


def read(data: bytes, limits: Limits) -> Reading:
    """Reads an archive that was stored whole, to wait for unar. Its files become its attachments."""
    try:
        entries = Rar(BytesIO(data), 0).entries
    except Failure as failure:
        if failure.code == "unar_missing" and not limits.ocr:
            raise NeedsOcr from None  # On several machines, a worker of the OCR queue has unar.
        raise
    names = [Block(entry.path, ParagraphKind.NOTE) for entry in entries if entry.path]
    return Reading(names, attachments=[Attachment("archive.rar", data)])
