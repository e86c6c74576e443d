"""Writes the files that commands produce, without harming what is already at that path."""

import hashlib
import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.words import tr

if TYPE_CHECKING:
    from sqlalchemy import Connection


def check_name(file: Path, *endings: str) -> None:
    if file.suffix.lower() not in endings:
        raise WrongCall(
            tr(
                "{name}: the name must end in {endings}.",
                name=file.name,
                endings=f" {tr('or')} ".join(endings),
            )
        )
    if not file.parent.is_dir():
        raise WrongCall(tr("{parent}: no such folder.", parent=file.parent))


def check_output(db: "Connection", file: Path, *endings: str) -> None:
    """Refuse a wrong ending, a missing folder, and a file that came in as a document or a register."""
    from sqlalchemy import select

    from contract_assets.ledger import funds, tables

    check_name(file, *endings)
    if not file.is_file():
        return
    with file.open("rb") as content:
        sha256 = hashlib.file_digest(content, "sha256").hexdigest()
    if key := db.scalar(select(tables.documents.c.id).where(tables.documents.c.sha256 == sha256).limit(1)):
        raise WrongCall(
            tr(
                "{file} is the stored document {key}, so it is not replaced. Choose another name.",
                file=file,
                key=key,
            )
        )
    if funds.was_imported(db, sha256):
        raise WrongCall(
            tr("{file} is an imported register, so it is not replaced. Choose another name.", file=file)
        )


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    """Open a file for writing. It replaces an existing one only when complete, and keeps its permissions."""
    file = file.resolve()  # Write to a symbolic link's target, and keep the link.
    old = file.stat() if file.exists() else None
    partial = file.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.touch(0o600 if old else 0o666, exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    try:
        with partial.open("wb") as out:
            yield out
        if old:
            _copy_access(old, partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def write_output(db: "Connection", file: Path, ending: str, content: bytes) -> None:
    check_output(db, file, ending)
    with replacing(file) as out:
        out.write(content)


def _copy_access(old: os.stat_result, new: Path) -> None:
    mode = stat.S_IMODE(old.st_mode)
    try:
        os.chown(new, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
    except PermissionError:  # The old group's rights must not pass to ours.
        mode &= ~stat.S_IRWXG
    new.chmod(mode)
