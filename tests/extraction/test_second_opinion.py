import pytest

from contract_assets.extraction.extract import extract
from contract_assets.extraction.second_opinion import lost_words
from tests.extraction.office_samples import STRIKE, marked_contract
from tests.extraction.word_builders import deleted, docx, p, run
from tests.extraction.word_samples import contract


@pytest.mark.parametrize(
    "data",
    [docx(p("Pay 500 now"), p("Pay later")), rb"{\rtf1 Pay 500 now\par Pay later}"],
    ids=["docx", "rtf"],
)
def test_lost_words_are_named(data):
    assert lost_words(data, "Pay now") == ["pay", "500", "later"]


@pytest.mark.parametrize(
    "data",
    [
        contract(),
        marked_contract(),
        docx(p("Pay ", run("70", STRIKE), "65", deleted("0"), " soon", run("er", "<w:vanish/>"))),
        rb"{\rtf1 Pay {\deleted 70}65 {\v never} {\strike a}now {\field{\*\fldinst PAGE}{\fldrslt 1}}\par}",
        b"Other formats have no second reader.",
    ],
    ids=range(5),
)
def test_words_left_out_on_purpose_raise_no_alarm(data):
    assert lost_words(data, extract(data).text.text) == []
