"""Reads an EML file, a mail in the standard Internet format."""

from collections.abc import Iterator

from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.mail import mime
from contract_assets.extraction.mail.message import Mail, check_depth, check_parts, reading_of
from contract_assets.extraction.models import Limits, Reading
from contract_assets.messages.failures import Failure


def read(data: bytes, limits: Limits) -> Reading:
    return read_mail(mime.parse(data), limits)


def read_mail(mail: Mail, limits: Limits) -> Reading:
    # An inner mail is read later as a document that knows nothing of its depth, so it is measured here.
    level, parts = [mail], 0
    for depth in range(limits.nesting + 2):
        if level:
            check_depth(depth, limits)
        outer, level = level, []
        for inner in (inner for each in outer for inner in _inner_mails(each, limits)):
            parts += 1 + len(inner.files) + len(inner.bodies)
            check_parts(parts)
            level.append(inner)
    return reading_of(mail, limits)


def _inner_mails(mail: Mail, limits: Limits) -> Iterator[Mail]:
    for file in mail.files:
        try:
            flavour = flavour_of(file.data)
            if flavour is Flavour.EML:
                yield mime.parse(file.data)
            elif flavour is Flavour.MSG:
                from contract_assets.extraction.mail import outlook

                yield outlook.parse(file.data, limits)
        except Failure:
            continue  # It fails alone, when its turn comes.
