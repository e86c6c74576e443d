"""Parses an Outlook MSG file (MS-OXMSG) into headers, bodies and attachments."""

import base64
import struct
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from enum import IntEnum
from typing import Protocol

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.decoding import codec_of, decode
from contract_assets.extraction.mail import mime
from contract_assets.extraction.mail.message import MAX_PARTS, Body, File, Mail
from contract_assets.extraction.mail.rtf_body import decompress, html_in
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_limit, encrypted
from contract_assets.extraction.signed import is_signed
from contract_assets.messages import Message


class Property(IntEnum):
    MESSAGE_CLASS = 0x001A
    SUBJECT = 0x0037
    SUBMIT_TIME = 0x0039
    RECIPIENT_TYPE = 0x0C15
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DISPLAY_CC = 0x0E03
    DISPLAY_TO = 0x0E04
    DELIVERY_TIME = 0x0E06
    BODY = 0x1000
    RTF_COMPRESSED = 0x1009
    HTML = 0x1013
    DISPLAY_NAME = 0x3001
    ADDRESS = 0x3003
    ATTACH_DATA = 0x3701
    ATTACH_SHORT_NAME = 0x3704
    ATTACH_NAME = 0x3707
    ATTACH_CONTENT_ID = 0x3712
    SMTP_ADDRESS = 0x39FE
    INTERNET_CODE_PAGE = 0x3FDE
    MESSAGE_CODE_PAGE = 0x3FFD
    SENDER_SMTP_ADDRESS = 0x5D01


# The stream of fixed-size properties has a header whose length depends on what it belongs to.
_TOP_HEADER, EMBEDDED_HEADER, ITEM_HEADER = 32, 24, 8
PROPERTIES = "__properties_version1.0"
_TO, _CC = 1, 2
_EPOCH = datetime(1601, 1, 1, tzinfo=UTC)


class Storage(Protocol):
    """A folder of named streams and other folders."""

    def names(self) -> list[str]: ...
    def stream(self, name: str) -> bytes | None: ...
    def storage(self, name: str) -> "Storage | None": ...


class _Item:
    """The properties of a message, a recipient or an attachment."""

    def __init__(self, storage: Storage, header: int, charset: str | None = None) -> None:
        self.storage = storage
        fixed = (storage.stream(PROPERTIES) or b"")[header:]
        entries = struct.iter_unpack("<HH4xQ", fixed[: len(fixed) // 16 * 16])
        # Of the eight bytes of a 32-bit value (type 3), the last four are arbitrary.
        self.numbers: dict[int, int] = {
            name: value & 0xFFFFFFFF if kind == 3 else value for kind, name, value in entries
        }
        self.charset = (
            self.code_page(Property.MESSAGE_CODE_PAGE)
            or charset
            or self.code_page(Property.INTERNET_CODE_PAGE)
        )

    def code_page(self, name: Property) -> str | None:
        return codec_of(self.numbers.get(name))

    def binary(self, name: Property) -> bytes | None:
        return self.storage.stream(f"__substg1.0_{name:04X}0102")

    def text(self, name: Property) -> str:
        if wide := self.storage.stream(f"__substg1.0_{name:04X}001F"):
            return wide.decode("utf-16-le", "replace").rstrip("\0")
        narrow = self.storage.stream(f"__substg1.0_{name:04X}001E") or b""
        return decode(narrow.rstrip(b"\0"), self.charset).text

    def children(self, prefix: str) -> list["_Item"]:
        names = sorted(name for name in self.storage.names() if name.lower().startswith(prefix))
        check_limit("mail_parts", len(names), MAX_PARTS)
        storages = (self.storage.storage(name) for name in names)
        return [_Item(storage, ITEM_HEADER, self.charset) for storage in storages if storage]


def parse(data: bytes, limits: Limits) -> Mail:
    with open_compound(data, "message") as root:
        return mail_in(root, _TOP_HEADER, limits)


def mail_in(storage: Storage, header: int, limits: Limits) -> Mail:
    return _mail(_Item(storage, header), 0, limits)


def _mail(message: _Item, depth: int, limits: Limits) -> Mail:
    check_limit("mail_depth", depth, limits.nesting)
    mail = Mail(_headers(message))
    mail.bodies = [_bodies(message, mail, limits)]
    for attachment in message.children("__attach_version1.0_"):
        _add_file(attachment, mail, depth, limits)
    message_class = message.text(Property.MESSAGE_CLASS).lower()
    if message_class.endswith("smime.multipartsigned") and len(mail.files) == 1:
        signed = mime.parse(mail.files[0].data)  # The whole signed mail is its one attachment.
        return replace(signed, headers=mail.headers, bodies=signed.bodies or mail.bodies)
    if message_class.endswith(".smime") and len(mail.files) == 1 and is_signed(mail.files[0].data):
        sealed = Mail(mail.headers)
        sealed.bodies = mime.unseal(mail.files[0], sealed)
        return sealed
    if message_class.endswith(".smime") or any(file.name.endswith(".rpmsg") for file in mail.files):
        raise encrypted("mail")
    return mail


def _headers(message: _Item) -> dict[str, str]:
    recipients: dict[int, list[str]] = {_TO: [], _CC: []}
    for recipient in message.children("__recip_version1.0_"):
        address = _address(recipient, Property.DISPLAY_NAME, Property.SMTP_ADDRESS, Property.ADDRESS)
        recipients.get(recipient.numbers.get(Property.RECIPIENT_TYPE, _TO) & 0xF, []).append(address)
    ticks = message.numbers.get(Property.SUBMIT_TIME) or message.numbers.get(Property.DELIVERY_TIME) or 0
    return {
        "From": _address(
            message, Property.SENDER_NAME, Property.SENDER_SMTP_ADDRESS, Property.SENDER_ADDRESS
        ),
        "To": ", ".join(recipients[_TO]) or message.text(Property.DISPLAY_TO),
        "Cc": ", ".join(recipients[_CC]) or message.text(Property.DISPLAY_CC),
        "Date": format_datetime(_EPOCH + timedelta(microseconds=ticks // 10)) if 0 < ticks < 2**59 else "",
        "Subject": message.text(Property.SUBJECT),
    }


def _address(item: _Item, name: Property, *addresses: Property) -> str:
    """A person as `Name <address>`. Exchange's internal addresses, which have no @, are left out."""
    shown = item.text(name)
    address = next((text for text in map(item.text, addresses) if "@" in text), "")
    return f"{shown} <{address}>" if shown and address and shown != address else shown or address


def _bodies(message: _Item, mail: Mail, limits: Limits) -> list[Body]:
    bodies = []
    if html := message.binary(Property.HTML):
        bodies.append(Body("html", html, message.code_page(Property.INTERNET_CODE_PAGE)))
    elif markup := message.text(Property.HTML):
        bodies.append(Body("html", markup.encode(), "utf-8"))
    text = message.text(Property.BODY)
    if not bodies and (packed := message.binary(Property.RTF_COMPRESSED)):
        rtf = decompress(packed, limits)
        if rtf is None:
            mail.warnings.append(Message("extraction.mail_formatted_body_damaged"))
        elif (markup := html_in(rtf, limits)) != "":
            bodies.append(Body("html", markup.encode(errors="replace"), "utf-8"))
        elif not (text and b"\\fromtext" in rtf[:200]):
            bodies.append(Body("rtf", rtf))
    return [*bodies, Body("plain", text.encode(), "utf-8")] if text else bodies


def _add_file(attachment: _Item, mail: Mail, depth: int, limits: Limits) -> None:
    names = (Property.ATTACH_NAME, Property.ATTACH_SHORT_NAME, Property.DISPLAY_NAME)
    name = next(filter(None, map(attachment.text, names)), "")
    inner = attachment.storage.storage(f"__substg1.0_{Property.ATTACH_DATA:04X}000D")
    if (data := attachment.binary(Property.ATTACH_DATA)) is not None:
        address = attachment.text(Property.ATTACH_CONTENT_ID)
        mail.files.append(File(name, data, bool(address), address))
    elif inner and PROPERTIES in inner.names():
        embedded = _mail(_Item(inner, EMBEDDED_HEADER, attachment.charset), depth + 1, limits)
        title = (
            name.removesuffix(".msg").removesuffix(".eml") or embedded.headers["Subject"] or "message"
        ).replace("/", "-")
        mail.files.append(File(f"{title}.eml", _as_eml(embedded, depth)))
        mail.warnings += embedded.warnings
    elif inner and (data := inner.stream("Package") or inner.stream("CONTENTS")):
        mail.files.append(File(name, data, is_inline=True))  # An Office file or a PDF, pasted as an object.
    else:
        mail.warnings.append(Message("extraction.attachment_is_link", name=name[:200]))


def _as_eml(mail: Mail, depth: int) -> bytes:
    """Write an embedded message as EML, so that it can be stored. The same message gives the same bytes."""
    alternatives = [
        _multipart(
            "alternative", [_leaf(_body_type(body), body.data) for body in reversed(forms)], f"body-{depth}"
        )
        for forms in mail.bodies
        if forms
    ]
    files = [_leaf(_file_headers(file), file.data) for file in mail.files]
    headers = "".join(f"{name}: {_encoded(value)}\r\n" for name, value in mail.headers.items() if value)
    parts = [*alternatives, *files] or [_leaf("Content-Type: text/plain", b"")]
    return f"MIME-Version: 1.0\r\n{headers}".encode() + _multipart("mixed", parts, f"mail-{depth}")


def _body_type(body: Body) -> str:
    return f"Content-Type: text/{body.subtype}" + (f"; charset={body.charset}" if body.charset else "")


def _file_headers(file: File) -> str:
    disposition = f'{"inline" if file.is_inline else "attachment"}; filename="{_encoded(file.name)}"'
    return f"Content-Type: application/octet-stream\r\nContent-Disposition: {disposition}"


def _encoded(text: str) -> str:
    if text.isascii() and text.isprintable() and not set(text) & set('"\\?'):
        return text
    pieces = (text[at : at + 20].encode() for at in range(0, len(text), 20))
    return "\r\n ".join(f"=?utf-8?b?{base64.b64encode(piece).decode()}?=" for piece in pieces)


def _leaf(headers: str, data: bytes) -> bytes:
    return f"{headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n".encode() + base64.encodebytes(data)


def _multipart(subtype: str, parts: list[bytes], boundary: str) -> bytes:
    line = f"\r\n--{boundary}".encode()
    header = f'Content-Type: multipart/{subtype}; boundary="{boundary}"\r\n'.encode()
    return header + b"".join(line + b"\r\n" + part for part in parts) + line + b"--\r\n"
