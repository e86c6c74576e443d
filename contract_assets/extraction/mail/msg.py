"""Reads an MSG file, a mail saved by Outlook."""

from contract_assets.extraction.mail import outlook
from contract_assets.extraction.mail.eml import read_mail
from contract_assets.extraction.models import Limits, Reading


def read(data: bytes, limits: Limits) -> Reading:
    return read_mail(outlook.parse(data, limits), limits)
