"""Reads mail files: EML, Outlook's MSG and winmail.dat, and MHTML (a web page saved as a mail)."""

from collections.abc import Iterator
from contextlib import suppress

from contract_assets.extraction.detect import WINMAIL_START, Flavour, flavour_of
from contract_assets.extraction.mail import mime, outlook
from contract_assets.extraction.mail.message import MAX_PARTS, Mail, reading_of
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.refusals import check_limit
from contract_assets.messages.failures import Failure


def read_eml(data: bytes, limits: Limits) -> Reading:
    return _read(mime.parse(data), limits)


def read_msg(data: bytes, limits: Limits) -> Reading:
    return _read(outlook.parse(data, limits), limits)


def read_winmail(data: bytes, limits: Limits) -> Reading:
    from contract_assets.extraction.mail import winmail

    return _read(winmail.parse(data, limits), limits)


def read_mhtml(data: bytes, limits: Limits) -> Reading:
    """The web page, with the frames and headers saved beside it. Its styles are skipped."""
    parts = mime.parse(data)
    pages = [forms for forms in parts.bodies if forms[0].subtype == "html"] or parts.bodies
    return reading_of(Mail(bodies=pages, pictures=parts.files, warnings=parts.warnings), limits)


def _read(mail: Mail, limits: Limits) -> Reading:
    _open_winmail(mail, limits)
    # Nesting is checked now, because an attached mail is later read on its own, with its depth unknown.
    level, parts = [mail], 0
    for depth in range(limits.nesting + 2):
        if level:
            check_limit("mail_depth", depth, limits.nesting)
        outer, level = level, []
        for inner in (inner for each in outer for inner in _inner_mails(each, limits)):
            parts += 1 + len(inner.files) + len(inner.bodies)
            check_limit("mail_parts", parts, MAX_PARTS)
            level.append(inner)
    return reading_of(mail, limits)


def _open_winmail(mail: Mail, limits: Limits) -> None:
    """Put the body and the files of a winmail.dat in its place. A damaged one stays, and fails on its own."""
    for file in [file for file in mail.files if file.data.startswith(WINMAIL_START)]:
        from contract_assets.extraction.mail import winmail

        with suppress(Failure):
            inner = winmail.parse(file.data, limits)
            mail.files.remove(file)
            mail.files += inner.files
            mail.bodies += inner.bodies
            mail.warnings += inner.warnings
            mail.signatures += inner.signatures
        check_limit("mail_parts", len(mail.files), MAX_PARTS)


def _inner_mails(mail: Mail, limits: Limits) -> Iterator[Mail]:
    for file in mail.files:
        try:
            flavour = flavour_of(file.data)
            if flavour is Flavour.EML:
                yield mime.parse(file.data)
            elif flavour is Flavour.MSG:
                yield outlook.parse(file.data, limits)
        except Failure:
            continue  # The inner mail will fail later, as a document of its own.
