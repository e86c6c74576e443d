import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, terms_of


def parts_for(text):
    return ENGLISH if text.isascii() else BELARUSIAN if "ў" in text or "і" in text else {}


@pytest.mark.parametrize(
    ("text", "renews", "days"),
    [
        (
            "Если за 30 (тридцать) дней до окончания никто не возразит, Договор считается продлённым на год.",
            True,
            30,
        ),
        ("Договор автоматически пролонгируется. Об отказе сообщают за два месяца до конца срока.", True, 60),
        (
            "This Agreement renews automatically unless a party objects ninety (90) days prior to its end.",
            True,
            90,
        ),
        ("Договор автоматически не продлевается.", False, None),
        ("Срок поставки автоматически продлевается на время задержки оплаты.", False, None),
    ],
)
def test_renewal(text, renews, days):
    terms = terms_of(text, **parts_for(text))
    assert (terms.auto_renewal, terms.renewal_notice_days) == (renews, days)
