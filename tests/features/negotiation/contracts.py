"""Contracts for the tests of comparison, and a DOCX read back."""

import io
import zipfile

import docx

from tests import samples

HARSH = samples.risky().replace(b"0,1%", b"0,5%")
ENGLISH = b"""SUPPLY AGREEMENT
This Supply Agreement is made on March 4, 2026 between Alder Mills Ltd (the "Supplier") and \
Brook Foods LLC (the "Buyer").
1. Supply. The Supplier shall deliver flour, and the Buyer shall pay USD 400,000 within 30 days of delivery.
2. Prices. Prices include delivery. The Supplier may change the prices at any time by notice to the Buyer.
3. Law. This Agreement is governed by the laws of England.
"""


def words_of(data):
    """The paragraphs as one text, and the rows of the first table."""
    document = docx.Document(io.BytesIO(data))
    paragraphs = [*document.sections[0].header.paragraphs, *document.paragraphs]
    rows = [[cell.text for cell in row.cells] for row in document.tables[0].rows]
    return "\n".join(paragraph.text for paragraph in paragraphs), rows


def everything_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return "".join(package.read(name).decode(errors="ignore") for name in package.namelist())
