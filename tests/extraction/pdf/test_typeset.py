import pytest

from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from tests.extraction import typeset
from tests.extraction.pdf_builders import notes, texts
from tests.extraction.typeset import Style
from tests.programs import program

pytestmark = pytest.mark.integration

STYLES = {
    "justified, ruled table": Style(ruled=True, spacing=0),
    "hanging numbers, unruled table": Style(justified=False, hanging=True, leading=1.5),
    "two columns, hyphenated": Style(columns=2, hyphenated=True),
    "bilingual": Style(bilingual=True),
    "bilingual, ruled": Style(bilingual=True, ruled=True),
}


@pytest.fixture(scope="module")
def from_libreoffice(tmp_path_factory):
    contracts = [typeset.contract(style) for style in STYLES.values()]
    pdfs = typeset.by_libreoffice(contracts, program("soffice"), tmp_path_factory.mktemp("typeset"))
    return dict(zip(STYLES, pdfs, strict=True))


@pytest.mark.parametrize("name", STYLES)
def test_libreoffices_pdf_gives_back_the_paragraphs(name, from_libreoffice):
    contract = typeset.contract(STYLES[name])
    reading = read(from_libreoffice[name], Limits(ocr=False))
    assert texts(reading) == contract.paragraphs
    assert typeset.HEADER in notes(reading)
    assert reading.has_tables == (contract.has_table or contract.style.bilingual)
    assert reading.warnings == []


@pytest.mark.parametrize("name", ["justified, ruled table", "two columns, hyphenated"])
def test_chromiums_pdf_gives_back_the_paragraphs(name, tmp_path):
    contract = typeset.contract(STYLES[name])
    pdf = typeset.by_chromium(contract, program("chromium"), tmp_path)
    assert texts(read(pdf, Limits(ocr=False))) == contract.paragraphs
