"""The model of a mail that the EML and MSG parsers share, and its conversion to paragraphs."""

import io
import re
import warnings
from dataclasses import dataclass, field
from typing import NamedTuple

from contract_assets.extraction import archives
from contract_assets.extraction.decoding import decode
from contract_assets.extraction.detect import flavour_of
from contract_assets.extraction.models import Attachment, Limits, Reading, Signature
from contract_assets.extraction.plain import reader as plain
from contract_assets.extraction.refusals import check_length
from contract_assets.language.text import Block, ParagraphKind, one_line
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

MAX_PARTS = 2_000
SHOWN_HEADERS = ("From", "To", "Cc", "Date", "Subject")

_LOGO_PIXELS = 100_000  # A picture up to about 500 by 200 is taken for a logo and ignored.
_BANNER_PIXELS = 400_000  # A scanned page with fewer pixels would be illegible.
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")
_QUOTE_SIGNS = re.compile(r"^>(?: ?>)*(?: |(?=\r?$)|(?=[^\W\d]))", re.MULTILINE)


class Body(NamedTuple):
    subtype: str  # "plain", "html" or "rtf".
    data: bytes
    charset: str | None = None


class File(NamedTuple):
    name: str
    data: bytes
    is_inline: bool = False  # Shown inside the body.
    address: str = ""  # Its Content-ID or Content-Location, by which the body shows it.


@dataclass
class Mail:
    headers: dict[str, str] = field(default_factory=dict)
    # The body's sections in order. Each is a list of alternatives (HTML, RTF, plain), the best first.
    bodies: list[list[Body]] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    pictures: list[File] = field(default_factory=list)  # Of a saved web page. They are no attachments.
    warnings: list[Message] = field(default_factory=list)
    signatures: list[Signature] = field(default_factory=list)


def reading_of(mail: Mail, limits: Limits) -> Reading:
    headers = [f"{name}: {value}" for name, value in mail.headers.items() if value.strip()]
    reading = Reading([Block(header, ParagraphKind.NOTE) for header in headers], warnings=list(mail.warnings))
    reading.signatures, seen = list(mail.signatures), set()
    shown = {file: _is_shown(file, mail) for file in mail.files}
    pictures = [file for file in mail.files if shown[file]] + mail.pictures
    for forms in mail.bodies:
        body = _read_best(forms, limits, pictures)
        letters = "".join(filter(str.isalnum, "".join(block.text for block in body.blocks)))
        if letters and letters in seen:  # A winmail.dat repeats the body.
            continue
        seen.add(letters)
        reading.blocks += body.blocks
        reading.add_facts(body)
        check_length(sum(len(block.text) for block in reading.blocks), limits)
    for number, file in enumerate(mail.files, 1):
        if not shown[file]:
            _attach(file, number, reading)
    return reading


def _is_shown(file: File, mail: Mail) -> bool:
    """Whether a file is a picture in the body that is too small to be a page. It is read in its place."""
    if not file.address or not 0 < (_pixels(file.data) or 0) <= _BANNER_PIXELS:
        return False
    link = b"cid:" + file.address.strip("<> ").encode(errors="replace")
    return any(forms[0].subtype == "html" and link in forms[0].data for forms in mail.bodies if forms)


def _read_best(forms: list[Body], limits: Limits, pictures: list[File]) -> Reading:
    reading = Reading([])
    for body in forms:
        try:
            reading = _read_body(body, limits, pictures)
        except Failure as failure:
            if failure.code not in ("corrupt", "empty"):
                raise
            reading = Reading([], warnings=[Message("extraction.mail_body_damaged")])
        if any(block.text.strip() for block in reading.blocks):
            break
    return reading


def _read_body(body: Body, limits: Limits, pictures: list[File]) -> Reading:
    if body.subtype == "html":
        from contract_assets.extraction.html import reader as html
        from contract_assets.extraction.html.pictures import file_key

        files = {file_key(file.address): file.data for file in pictures if file.address}
        return html.read(body.data, limits, body.charset, files)
    if body.subtype == "rtf":
        from contract_assets.extraction.rtf import reader as rtf

        return rtf.read(body.data, limits)
    text, doubts = decode(body.data, body.charset)
    reading = plain.read_text(_QUOTE_SIGNS.sub("", text), limits)
    reading.warnings += doubts
    return reading


def _attach(file: File, number: int, reading: Reading) -> None:
    name = one_line(re.split(r"[/\\]", file.name)[-1]).strip(". ")[-200:]
    label = (
        Message("extraction.attachment_named", name=name)
        if name
        else Message("extraction.attachment_numbered", number=number)
    )
    pixels = _pixels(file.data)
    if archives.is_litter(file.name):
        return
    if pixels is not None and pixels <= _LOGO_PIXELS:
        reading.ornaments += 1
        return
    if pixels is not None and pixels <= _BANNER_PIXELS and file.is_inline:
        reading.warnings.append(Message("extraction.attachment_small_picture", attachment=label))
        return
    try:
        extension = "zip" if archives.is_archive(file.data) else flavour_of(file.data).format.value
    except Failure as failure:
        if failure.code in ("unsupported", "empty"):
            reading.warnings.append(
                Message("extraction.attachment_unread", attachment=label, reason=failure.message)
            )
            return
        extension = "bin"  # Locked or damaged: it becomes a document, so that its failure is seen.
    reading.attachments.append(Attachment(name or f"attachment-{number}.{extension}", file.data))


def _pixels(data: bytes) -> int | None:
    """A picture's count of pixels, read from its header, or None for any other file."""
    if not data.startswith(_PICTURE_STARTS):
        return None
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP"))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return picture.width * picture.height
