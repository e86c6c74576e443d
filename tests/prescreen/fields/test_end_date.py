import pytest

from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import russian
from tests.prescreen.builders import terms_of


def test_a_computed_end_is_marked_as_derived():
    assert terms_of("Договор действует три года.").derived == ("end_date",)
    assert terms_of("Договор действует до 01.03.2029.").derived == ()


def test_two_end_dates_are_shown_as_a_conflict():
    terms = terms_of("Договор действует до 01.06.2026.", "Срок действия Договора — до 01.07.2026.")
    assert [(c.field, c.values) for c in terms.conflicts] == [("end_date", ("2026-06-01", "2026-07-01"))]


def test_an_impossible_year_is_no_date():
    assert terms_of("Договор вступает в силу с 9999-12-01 и действует 2 года.").start_date.year == 2026


@pytest.mark.parametrize(
    "clause",
    [
        "Договор заключён на срок 11 месяцев: с 01.02.2026 по […].",
        "Склад застрахован по договору № 7 от 05.01.2026 г., срок действия до 04.01.2027 г.",
    ],
)
def test_an_unread_end_and_another_documents_end_give_none(clause):
    assert read_terms(DocumentText.of_lines(russian(clause))).end_date is None


def test_a_telephone_number_is_no_date():
    terms = read_terms(DocumentText.of_lines(russian(day="") + "\nТел. 8(4822)12-10-27\nПодписи сторон"))
    assert (terms.contract_date, terms.start_date) == (None, None)
