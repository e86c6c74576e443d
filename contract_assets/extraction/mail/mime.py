"""Parses MIME messages, tolerating the common ways in which mail programs break the standard."""

import binascii
import re
from codecs import BOM_UTF8
from email import errors
from email.message import Message as MimePart
from email.parser import BytesParser
from email.policy import Compat32
from typing import Any
from urllib.parse import unquote_to_bytes

from contract_assets.extraction import signed
from contract_assets.extraction.decoding import decode
from contract_assets.extraction.mail.message import MAX_PARTS, SHOWN_HEADERS, Body, File, Mail
from contract_assets.extraction.models import Limits, Signature
from contract_assets.extraction.refusals import check_limit, corrupt, encrypted, too_large, unsupported
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

# The parser needs eight times a mail's size in memory. Mail servers accept far less than this.
MAX_BYTES = 75 * 2**20
MAX_LINES = 1_200_000
_MAX_MULTIPART_DEPTH = 20
_LONGEST_HEADER = 20_000

_ATTACHED_MAIL = "application/x-attached-mail"
_BODY_SUBTYPES = {"text/html": "html", "text/rtf": "rtf", "text/plain": "plain"}  # The best first.
_ENCODED_WORD = re.compile(r"=\?([\w-]+)(?:\*[\w-]*)?\?([bBqQ])\?([^?]*)\?=")  # =?utf-8?B?0JTQsA==?=
_ENCODED_WORDS = re.compile(rf"{_ENCODED_WORD.pattern}(?:\s*{_ENCODED_WORD.pattern})*")
_PARAMETER = re.compile(
    r";\s*([\w-]+)(?:\*(\d{1,3}))?(\*?)\s*=\s*(?:\"((?:[^\"\\]|\\.)*)\"|([^;]*))"
)  # ; name*0*=…
_HEADERS = re.compile(rb"[A-Za-z][\w-]{1,60}: ")
_UNFOLDED = re.compile(rb"\n(?![ \t]|[!-9;-~]+:)")
_NEXT_IN_MAILBOX = re.compile(rb"\nFrom \S+ .{0,40}\d\d:\d\d.{0,20}\n[\w-]+: ")
_CUT_SHORT = (errors.CloseBoundaryNotFoundDefect, errors.InvalidBase64LengthDefect)


class _RawHeaders(Compat32):
    """A parser policy that leaves headers undecoded, since the standard decoders lose 8-bit names."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value[:_LONGEST_HEADER].replace("\r", "").replace("\n", "")


class _Part(MimePart):
    """A MIME part that leaves attached mails unparsed, and limits the count and depth of parts."""

    depth = 0
    root: "_Part | None" = None
    parts = 0

    def get_content_type(self) -> str:
        stated = super().get_content_type()
        if stated.startswith("message/"):
            return _ATTACHED_MAIL if stated in ("message/rfc822", "message/global") else "text/plain"
        return stated

    def get_boundary(self, failobj: Any = None) -> Any:
        return _parameter(self, "Content-Type", "boundary").rstrip() or failobj

    def attach(self, payload: Any) -> None:
        payload.root, payload.depth = self if self.root is None else self.root, self.depth + 1
        payload.root.parts += 1
        check_limit("mail_parts", payload.root.parts, MAX_PARTS)
        if payload.depth > _MAX_MULTIPART_DEPTH:
            raise too_large("mail_nesting")
        super().attach(payload)


def parse(data: bytes, seals: int = 0) -> Mail:
    """`seals` counts the signatures that this mail was taken out of."""
    data = data.removeprefix(BOM_UTF8)
    if b"\0" in data[:4]:  # A text editor saved it again as UTF-16 or UTF-32.
        data = decode(data).text.encode()
    if b"\r\r\n" in data[:1000] or b"\n" not in data[:1000]:  # Line ends converted twice, or a Mac's.
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if len(data) > MAX_BYTES or max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise too_large("mail", megabytes=MAX_BYTES / 2**20, lines=MAX_LINES)
    if data.startswith(b"From ") and _NEXT_IN_MAILBOX.search(data):
        raise unsupported("mailbox")
    message = BytesParser(_Part, policy=_RawHeaders()).parsebytes(_refolded(data.lstrip(b" \t\r\n\0")))
    mail = Mail({name: ", ".join(map(_header_text, message.get_all(name, []))) for name in SHOWN_HEADERS})
    mail.bodies = _gather(message, mail, seals)
    if any(isinstance(defect, _CUT_SHORT) for part in message.walk() for defect in part.defects):
        mail.warnings.append(Message("extraction.mail_cut_short"))
    return mail


def _refolded(data: bytes) -> bytes:
    """Indent a header's second line where the sender did not: the parser would take it for the body."""
    last = re.split(rb"\n\r?\n", data[:_LONGEST_HEADER])[0].lower().rfind(b"\ncontent-")
    return _UNFOLDED.sub(b"\n ", data[:last]) + data[last:] if last > 0 else data


def _gather(part: MimePart, mail: Mail, seals: int) -> list[list[Body]]:
    """Return the part's body texts, each as a list of alternatives, and add its attachments to `mail`."""
    content_type = part.get_content_type()
    if content_type == "multipart/encrypted":
        raise encrypted("mail")
    if part.is_multipart():
        children = [
            _gather(child, mail, seals) for child in part.get_payload() if isinstance(child, MimePart)
        ]
        if content_type == "multipart/alternative":
            return _best_alternative([child for child in children if child])
        return [piece for child in children for piece in child]
    data = _content(part)
    name = _header_text(
        _parameter(part, "Content-Disposition", "filename") or _parameter(part, "Content-Type", "name")
    )
    if content_type.endswith("pkcs7-mime") and isinstance(part, _Part) and part.depth == 0:
        if "enveloped" in _parameter(part, "Content-Type", "smime-type").lower():
            raise encrypted("mail")
        return unseal(File(name, data), mail, seals)
    if content_type.endswith("pkcs7-signature") and name.lower() in ("", "smime.p7s"):  # The mail's own.
        try:
            mail.signatures += signed.opened(data, Limits()).signatures or [Signature()]
        except Failure:
            mail.signatures.append(Signature())
        return []
    is_attached = part.get_content_disposition() == "attachment"
    if content_type.startswith("multipart/"):  # A multipart whose boundary never occurs.
        mail.warnings.append(Message("extraction.mail_structure_damaged"))
        return [[Body("plain", data)]]
    if content_type in _BODY_SUBTYPES and not name and not is_attached:
        if _parameter(part, "Content-Type", "format").lower() == "flowed":
            data = _unflow(data, _parameter(part, "Content-Type", "delsp").lower() == "yes")
        return [
            [Body(_BODY_SUBTYPES[content_type], data, _parameter(part, "Content-Type", "charset") or None)]
        ]
    address = str(part.get("Content-ID") or part.get("Content-Location") or "")
    mail.files.append(File(name, data, not is_attached, address))
    return []


def unseal(file: File, mail: Mail, seals: int = 0) -> list[list[Body]]:
    """Open the signature that holds a whole mail. Returns the body, and adds the rest to `mail`."""
    check_limit("mail_depth", seals, Limits().nesting)
    if not signed.is_signed(file.data):
        raise corrupt("signature")
    content, signatures, _ = signed.opened(file.data, Limits())
    if not content or not _HEADERS.match(content):  # A signed document, sent with no words.
        mail.files.append(file)
        return []
    inner = parse(content, seals + 1)
    mail.headers |= {name: value for name, value in inner.headers.items() if value}
    mail.signatures += [*inner.signatures, *signatures]
    mail.files += inner.files
    mail.warnings += inner.warnings
    return inner.bodies


def _content(part: MimePart) -> bytes:
    if "Content-Transfer-Encoding" in part:  # Spaces after the name would leave the content undecoded.
        part.replace_header("Content-Transfer-Encoding", part["Content-Transfer-Encoding"].strip())
    data = part.get_payload(decode=True)
    if any(isinstance(defect, errors.InvalidBase64LengthDefect) for defect in part.defects):
        return _base64(str(part.get_payload()))
    return data if isinstance(data, bytes) else b""


def _best_alternative(alternatives: list[list[list[Body]]]) -> list[list[Body]]:
    ranks = list(_BODY_SUBTYPES.values())
    alternatives.sort(key=lambda pieces: min(ranks.index(forms[0].subtype) for forms in pieces))
    if alternatives and len(alternatives[0]) == 1:
        return [[body for pieces in alternatives if len(pieces) == 1 for body in pieces[0]]]
    return alternatives[0] if alternatives else []


def _unflow(data: bytes, drops_space: bool) -> bytes:
    """Rejoin `format=flowed` text (RFC 3676), where a line that ends in a space continues on the next."""
    return re.sub(rb"(?<!\n--) \r?\n(?:>+ ?| )?(?=[^\r\n>])", b"" if drops_space else b" ", data)


def _parameter(part: MimePart, header: str, name: str) -> str:
    """A header's parameter, joined from its RFC 2231 sections."""
    found = [match for match in _PARAMETER.findall(part.get(header, "")) if match[0].lower() == name]
    sections = (
        sorted((m for m in found if m[1]), key=lambda m: int(m[1]))
        or [m for m in found if m[2]][:1]
        or found[:1]
    )
    charset = None
    pieces: list[bytes] = []
    for _, _, is_encoded, quoted, bare in sections:
        value = re.sub(r"\\([\"\\])", r"\1", quoted) or bare.strip()
        if is_encoded and not pieces and value.count("'") >= 2:
            charset, _, value = value.split("'", 2)
        raw = value.encode(errors="surrogateescape")
        pieces.append(unquote_to_bytes(raw) if is_encoded else raw)
    joined = b"".join(pieces)
    return decode(joined, charset).text if charset is not None else joined.decode("ascii", "surrogateescape")


def _header_text(value: str) -> str:
    raw = value.encode(errors="surrogateescape")
    return _ENCODED_WORDS.sub(_decode_words, decode(raw).text).strip()


def _decode_words(run: re.Match[str]) -> str:
    """Decode RFC 2047 words. Neighbours are joined first, as senders may cut a character in two."""
    groups: list[tuple[str, bytearray]] = []
    for charset, method, text in _ENCODED_WORD.findall(run[0]):
        if not groups or groups[-1][0] != charset.lower():
            groups.append((charset.lower(), bytearray()))
        groups[-1][1].extend(_base64(text) if method in "bB" else binascii.a2b_qp(text.encode(), header=True))
    return "".join(decode(bytes(data), charset).text for charset, data in groups)


def _base64(text: str) -> bytes:
    """Decode Base64, skipping stray characters and tolerating a truncated end."""
    digits = re.sub(r"[^A-Za-z0-9+/]+", "", text)
    return binascii.a2b_base64(f"{digits[: len(digits) - (len(digits) % 4 == 1)]}===")
