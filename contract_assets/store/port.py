"""The interface that both stores implement, and a read that verifies a file against its hash."""

import hashlib
from collections.abc import Iterator
from typing import IO, Protocol

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

# The code of a failure to read one object, such as an archived one, from a store that otherwise works.
UNREADABLE_OBJECT = "unreadable_object"


class Store(Protocol):
    def put(self, sha256: str, content: IO[bytes]) -> None:
        """Store the content whole or not at all. It is durable on return."""

    def get(self, sha256: str) -> bytes | None: ...

    def delete(self, sha256: str) -> None:
        """Remove the content for good, with its old versions and unfinished copies."""

    def hashes(self) -> Iterator[str]: ...

    def check(self) -> str:
        """Say where the store is, or raise a `Failure` if it cannot be written."""


def read_verified(store: Store, sha256: str) -> bytes:
    data = store.get(sha256)
    if data is None:
        raise Failure.permanent("missing_object", Message("store.missing"))
    if hashlib.sha256(data).hexdigest() != sha256:
        raise Failure.permanent("altered_object", Message("store.altered"))
    return data
