"""The store as a folder on this machine."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from contract_assets.system.disk import flush


@dataclass(frozen=True)
class FolderStore:
    root: Path

    def put(self, sha256: str, content: IO[bytes]) -> None:
        path = self._path(sha256)
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            flush(self.root)
        descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{sha256}-")
        try:
            with os.fdopen(descriptor, "wb") as file:
                shutil.copyfileobj(content, file)
                file.flush()
                os.fsync(file.fileno())
            Path(partial).replace(path)
        finally:
            Path(partial).unlink(missing_ok=True)
        flush(path.parent)  # A new name survives a power cut only once its folder is on the disk.

    def get(self, sha256: str) -> bytes | None:
        try:
            return self._path(sha256).read_bytes()
        except FileNotFoundError:
            return None

    def delete(self, sha256: str) -> None:
        """Delete the file, and any partial copy that a crash left. Version 0.1.0 named those `.partial-*`."""
        path = self._path(sha256)
        for partial in path.parent.glob(f".{sha256}-*"):
            partial.unlink(missing_ok=True)
        for partial in path.parent.glob(".partial-*"):
            if (self.get(sha256) or b"").startswith(partial.read_bytes()):
                partial.unlink(missing_ok=True)
        path.unlink(missing_ok=True)

    def hashes(self) -> Iterator[str]:
        return (path.name for path in self.root.glob("??/[!.]*"))

    def check(self) -> str:
        self.root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=self.root, buffering=0) as probe:
            probe.write(b"probe")
        return str(self.root)

    def _path(self, sha256: str) -> Path:
        return self.root / sha256[:2] / sha256
