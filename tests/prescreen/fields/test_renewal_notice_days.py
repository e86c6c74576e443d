import pytest

from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests import samples
from tests.prescreen.builders import terms_of


def test_a_notice_in_working_days_is_given_in_calendar_days():
    text = "Договор автоматически продлевается, если за 10 рабочих дней до окончания никто не откажется."
    assert terms_of(text).renewal_notice_days == 14


@pytest.mark.parametrize(
    ("clause", "renews", "notice_days"),
    [
        (
            "Если за 60 дней до конца срока никто не заявит об отказе, договор продлевается на три года.",
            True,
            60,
        ),
        ("При отсутствии возражений, срок аренды продляется на 2 года.", True, None),
        ("По соглашению сторон договор может быть продлён на три года.", False, None),
        ("Если Заказчик возражает, договор не продлевается на три года.", False, None),
    ],
)
def test_renewal_for_a_term_of_any_length(clause, renews, notice_days):
    terms = read_terms(DocumentText.of_lines(f"{samples.harmless().decode()}3.3. {clause}"))
    assert (terms.auto_renewal, terms.renewal_notice_days) == (renews, notice_days)
