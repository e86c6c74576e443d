"""Words under a box that covers only a part of a paragraph are found by laying the pages out."""

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.second_opinion import lost_words
from tests.extraction.office_samples import floating
from tests.extraction.word_builders import cell, docx, p, row, run, table
from tests.extraction.word_samples import convert
from tests.programs import program

TYPEWRITER = '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="24"/>'  # 0.254 cm a letter.
PRICE = run("The price is 480 000 dollars.", TYPEWRITER)
PATCHED = docx(p(PRICE), p(floating(p("960"), left=3.2, width=2, top=-0.1, height=0.7), PRICE), p(), p("End"))


@pytest.mark.integration
def test_what_is_typed_on_a_box_takes_the_place_of_the_words_under_it():
    program("soffice")
    found = extract(PATCHED)
    assert found.text.text.split("\n") == [
        "The price is 480 000 dollars.",
        "The price is 960 dollars.",
        "End",
    ]
    assert found.facts.warnings == (Caveat.COVERED.message,)
    assert lost_words(PATCHED, found.text.text) == []


@pytest.mark.integration
def test_a_drawn_line_strikes_words_out():
    program("soffice")
    stroke = floating(left=3.3, width=1.8, top=0.25, height=0).replace('"rect"', '"line"')
    stroke = stroke.replace(
        "</wps:spPr>", '<a:ln><a:solidFill><a:srgbClr val="000000"/></a:solidFill></a:ln></wps:spPr>'
    )
    found = extract(docx(p(stroke, run("The price is 480 000 960 000 dollars.", TYPEWRITER))))
    assert (found.text.text, found.facts.warnings) == (
        "The price is 960 000 dollars.",
        (Caveat.STRUCK.message,),
    )
    assert [(words.text, words.offset) for words in found.facts.struck] == [("480 000", 12)]


@pytest.mark.integration
def test_a_correction_in_a_cell_takes_its_place_too():
    program("soffice")
    patched = p(floating(p("960"), left=-0.1, width=2, top=-0.1, height=0.7), run("480 000 USD", TYPEWRITER))
    assert extract(docx(table(row(cell(patched), "Fee")))).text.text == "960 USD | Fee"


def test_without_libreoffice_the_words_are_read_with_a_warning(monkeypatch):
    monkeypatch.setenv("PATH", "")
    found = extract(PATCHED)
    assert (found.text.text.count("480 000"), found.facts.warnings) == (2, (Caveat.COVERED.message,))


def test_the_layout_is_left_to_the_queue_that_has_the_programs():
    with pytest.raises(NeedsOcr):
        extract(PATCHED, Limits(ocr=False))


@pytest.mark.integration
def test_a_box_that_libreoffice_saved_in_rtf_with_text_flowing_round_it_is_warned_of(tmp_path):
    found = extract(convert(program("soffice"), tmp_path, {"a.docx": PATCHED}, "rtf")["a"])
    assert found.facts.warnings == (Caveat.COVERED.message,)
    assert "960" in found.text.text
