"""Tells a detached signature or a receipt from a document, and finds what it says of its document."""

import re
from contextlib import suppress

from contract_assets.extraction import signed
from contract_assets.extraction.detect import flavour_of
from contract_assets.extraction.models import Format, Limits
from contract_assets.language.frozen import Frozen
from contract_assets.messages.failures import Failure

MOST_BYTES = 4 * 2**20  # A signature may carry whole lists of revoked certificates.

_MAY_BE_ONE = re.compile(
    rb"[\xef\xbb\xbf\xff\xfe\0\s]{0,40}(?:<(?!(?i:html|!doctype html))|-----BEGIN PGP SIGNAT)"
)
_NAMED_FILE = re.compile(
    r"(?:Имя\w{0,20}Файла?|file_?name|documentname|URI)[:.] ([^;]{1,255})", re.IGNORECASE
)
_MOST_NAMES = 20
_COMPANIONS = (Format.SIGNATURE, Format.RECEIPT)


class Clues(Frozen):
    is_signature: bool
    sha256: str | None = None
    names: tuple[str, ...] = ()


def clues_in(data: bytes, limits: Limits) -> Clues | None:
    """None for any other file, and for a damaged one, whose failure extraction will state."""
    if len(data) > MOST_BYTES:
        return None
    with suppress(Failure):
        content, _, sha256 = signed.opened(data, limits)
        if content is None:
            return Clues(is_signature=True, sha256=sha256)
        if _MAY_BE_ONE.match(content) and (flavour := flavour_of(content)).format in _COMPANIONS:
            names = [
                name
                for block in flavour.read(content, limits).blocks
                for name in _NAMED_FILE.findall(block.text)
            ]
            return Clues(is_signature=flavour.format is Format.SIGNATURE, names=tuple(names[:_MOST_NAMES]))
    return None
