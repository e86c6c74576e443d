"""Opens CMS signatures (.sig, .p7s, .p7m): the document inside, and who the certificates say signed it.

Nothing is verified. That would need the authorities' certificates, their lists of revoked ones, and GOST.
"""

import binascii
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from contract_assets.extraction.models import Attachment, Limits, Reading, Signature
from contract_assets.extraction.refusals import check_limit, corrupt, encrypted, unsupported
from contract_assets.language.text import Block, ParagraphKind, one_line
from contract_assets.messages import Message

_SEQUENCE = rb"\x30(?:\x80|[\x0b-\x7f]|[\x81-\x84].{1,4})"
_CONTENT_TYPE = rb"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07|\x06\x0b\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01"
_BINARY = re.compile(_SEQUENCE + b"(?:" + _CONTENT_TYPE + b")", re.DOTALL)
_ARMOUR = re.compile(rb"-----[^\r\n-]{1,40}-----")
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
_MIME_ENTITY = re.compile(rb"\s*content-(?:type|transfer-encoding|disposition|language):", re.IGNORECASE)
_ENCRYPTED = ("enveloped_data", "signed_and_enveloped_data", "encrypted_data", "authenticated_enveloped_data")
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_MOST_SIGNERS = 200


class Opened(NamedTuple):
    content: bytes | None  # None if the signature is detached: the document is another file.
    signatures: tuple[Signature, ...]
    sha256: str | None = None  # Of that other file, if the signature states it.


def is_signed(data: bytes) -> bool:
    """Whether this is CMS: binary, in PEM's armour, or as the bare Base64 that CryptoPro writes."""
    return bool(_BINARY.match(_binary(data[:400])))


def _binary(data: bytes) -> bytes:
    if not data[:40].translate(None, b"\0" + _BYTE_ORDER_MARKS).lstrip().startswith((b"M", b"-----")):
        return data
    text = re.sub(rb"[^A-Za-z0-9+/]+", b"", _ARMOUR.sub(b"", data.replace(b"\0", b"")))
    return binascii.a2b_base64(text[: len(text) - (len(text) % 4 == 1)] + b"===")


def opened(data: bytes, limits: Limits) -> Opened:
    """Take off every layer of signatures. A file that has none is its own content."""
    found, depth = Opened(data, ()), 0
    while found.content and is_signed(found.content):
        check_limit("signature_depth", depth := depth + 1, 3 * limits.nesting)
        try:
            layer = _layer(_binary(found.content))
        except _DAMAGE:
            raise corrupt("signature") from None
        found = layer._replace(signatures=(*layer.signatures, *found.signatures))
    if depth and found.content and _MIME_ENTITY.match(found.content):  # A mail's body, without its headers.
        return found._replace(content=b"MIME-Version: 1.0\r\n" + found.content.lstrip())
    return found


def _layer(data: bytes) -> Opened:
    from asn1crypto import cms, core

    info = cms.ContentInfo.load(data)
    if (kind := info["content_type"].native) in _ENCRYPTED:
        raise encrypted("container")
    if kind != "signed_data":
        raise unsupported("signature")
    signed = info["content"]
    wrapped = signed["encap_content_info"]["content"]
    content = None if isinstance(wrapped, core.Void) else _octets(wrapped)
    certificates = [choice.chosen for choice in signed["certificates"] if choice.name == "certificate"]
    check_limit("signers", max(len(signed["signer_infos"]), len(certificates)), _MOST_SIGNERS)
    signers = [each for signer in signed["signer_infos"] for each in _with_countersigners(signer)]
    check_limit("signers", len(signers), _MOST_SIGNERS)
    if not signers and not content:
        raise unsupported("signature")
    digests = (
        digest.native.hex()
        for signer in signed["signer_infos"]
        if signer["digest_algorithm"]["algorithm"].native == "sha256"
        for digest in _values(signer["signed_attrs"], "message_digest")
    )
    signatures = tuple(_signature(signer, certificates) for signer in signers)
    return Opened(content or None, signatures, next(digests, None))


def _octets(string: Any) -> bytes:
    """The bytes of a string that may come in chunks. The library takes minutes to join a large one."""
    from asn1crypto import core, parser

    if not string.method:
        return bytes(string.contents)
    chunks = core.SequenceOf.load(
        parser.emit(0, 1, core.Sequence.tag, string.contents), spec=core.OctetString
    )
    return b"".join(map(_octets, chunks))


def _values(attributes: Any, name: str) -> Iterator[Any]:
    return (value for each in attributes if each["type"].native == name for value in each["values"])


def _with_countersigners(signer: Any) -> Iterator[Any]:
    yield signer
    for countersigner in _values(signer["unsigned_attrs"], "counter_signature"):
        yield from _with_countersigners(countersigner)


def _signature(signer: Any, certificates: list[Any]) -> Signature:
    signed_at, subject, issuer = None, {}, {}
    with suppress(*_DAMAGE):
        signed_at = next((time.native for time in _values(signer["signed_attrs"], "signing_time")), None)
    for certificate in certificates:
        with suppress(*_DAMAGE):  # An odd certificate costs the name, and not the document.
            if _is_named_by(certificate, signer["sid"]):
                subject, issuer = _name(certificate.subject), _name(certificate.issuer)
    person = " ".join(filter(None, (subject.get("surname"), subject.get("given_name"))))
    return Signature(
        signer=subject.get("common_name") or person or subject.get("organization_name"),
        person=person or None,
        position=subject.get("title"),
        organisation=subject.get("organization_name"),
        issuer=issuer.get("common_name") or issuer.get("organization_name"),
        signed_at=signed_at if isinstance(signed_at, datetime) and signed_at.tzinfo else None,
    )


def _is_named_by(certificate: Any, identifier: Any) -> bool:
    named = identifier.chosen
    if identifier.name == "subject_key_identifier":
        return bool(certificate.key_identifier == named.native)
    is_same_issuer = _name(certificate.issuer) == _name(named["issuer"])
    return is_same_issuer and bool(certificate.serial_number == named["serial_number"].native)


def _name(name: Any) -> dict[str, str]:
    parts = {}
    for part in (part for group in name.chosen for part in group):
        with suppress(*_DAMAGE):
            if isinstance(value := part["value"].native, str):
                parts[part["type"].native] = one_line(value)[:200]
    return parts


def notices(signatures: tuple[Signature, ...]) -> list[Message]:
    """A warning for each signature: whose it is, and that nobody has checked it."""
    return [
        Message("extraction.signed_by", signer=each.named) if each.named else Message("extraction.signed")
        for each in signatures
    ]


def read(data: bytes, limits: Limits) -> Reading:
    """A signature that holds no document to read: a detached one, or one around an archive."""
    content, signatures, _ = opened(data, limits)
    return Reading(
        [Block(each.named or "CMS", ParagraphKind.NOTE) for each in signatures],
        attachments=[Attachment("signed archive", content)] if content else [],
        signatures=list(signatures),
    )
