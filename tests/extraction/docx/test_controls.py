import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.office.content import BLANK
from contract_assets.language.scan import Scan
from contract_assets.prescreen.cautions import blanks
from tests.extraction.samples import zipped
from tests.extraction.word_builders import docx, p, run, unzipped

W14 = 'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"'
DEAL = (
    '<deal xmlns="urn:deal" kind="b"><price>65 000</price><day>2027-03-31T00:00:00Z</day><paid>true</paid>'
    "<none/></deal>"
)
TICK_BOX = f'<w14:checkbox {W14}><w14:checked w14:val="0"/></w14:checkbox>'
PROPERTIES = '<Relationship Id="p" Type="a/core-properties" Target="docProps/core.xml"/></Relationships>'


def bound(path, store="{1}"):
    return (
        f"""<w:dataBinding w:prefixMappings="xmlns:d='urn:deal'" w:xpath="{path}" w:storeItemID="{store}"/>"""
    )


def extracted(settings):
    control = (
        f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run('70')}{run(' 000')}</w:sdtContent></w:sdt>"
    )
    parts = unzipped(docx(p("Value: ", control)))
    parts["_rels/.rels"] = parts["_rels/.rels"].decode().replace("</Relationships>", PROPERTIES)
    return extract(
        zipped(
            parts | {"customXml/item1.xml": DEAL, "docProps/core.xml": "<core><title>Lease</title></core>"}
        )
    )


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ("", "70 000"),
        (bound("/d:deal[1]/d:price[1]"), "65 000"),
        (bound("/d:deal/d:price") + "<w:showingPlcHdr/>", "65 000"),
        (bound("/core/title", "{6c3c8bc8-f283-45ae-878a-bab7291924a1}"), "Lease"),
        (
            bound("/d:deal/@kind")
            + '<w:dropDownList><w:listItem w:value="b" w:displayText="Sale"/></w:dropDownList>',
            "Sale",
        ),
        (
            bound("/d:deal/d:day")
            + '<w:date><w:dateFormat w:val="d MMMM yyyy \'г.\'"/><w:lid w:val="ru-RU"/></w:date>',
            "31 марта 2027 г.",
        ),
        (bound("/d:deal/d:paid") + TICK_BOX, "☒"),
        (TICK_BOX, "☐"),
        (bound("/d:deal/d:none"), BLANK),
        ("<w:showingPlcHdr/>", BLANK),
        (bound("/d:deal/d:missing"), "70 000"),
        (bound("/d:deal"), "70 000"),
        (bound("/x:deal"), "70 000"),
        (bound("count(//*)"), "70 000"),
    ],
)
def test_a_control_shows_what_word_shows(settings, shown):
    assert extracted(settings).text.text == f"Value: {shown}"


def test_words_own_prompt_is_a_blank_as_plain_text_too():
    assert blanks(Scan("Договор действует до Место для ввода даты."))


def test_a_prompt_is_a_blank_that_a_warning_names():
    extraction = extracted("<w:showingPlcHdr/>")
    assert blanks(Scan(extraction.text))
    assert "«70 000»" in extraction.facts.warnings[0]
