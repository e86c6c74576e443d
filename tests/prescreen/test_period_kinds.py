"""A term whose dates share a year, have an open order of day and month, or follow from a fraction."""

import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, shown, terms_of

SIGNED = "2026-03-02"
RUSSIAN = {}


@pytest.mark.parametrize(
    ("parts", "text", "start", "end"),
    [
        (RUSSIAN, "Договор действует с 1 декабря по 30 апреля 2027 года.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с «01» декабря по «30» апреля 2027 г.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с 01.12 по 30.04.2027.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с 5 по 20 мая 2026 года.", "2026-05-05", "2026-05-20"),
        (RUSSIAN, "Срок действия Договора: 5 мая – 20 июня 2026 года.", "2026-05-05", "2026-06-20"),
        (
            RUSSIAN,
            "Договор вступает в силу с 5 мая и действует до 20 июня 2026 года.",
            "2026-05-05",
            "2026-06-20",
        ),
        (
            RUSSIAN,
            "Договор действует с 1 декабря 2026 года по 30 апреля включительно.",
            "2026-12-01",
            "2027-04-30",
        ),
        (RUSSIAN, "Договор действует с 1 декабря 2026 года до 30 апреля каждого года.", "2026-12-01", None),
        (BELARUSIAN, "Дагавор дзейнічае з 1 снежня па 5 сакавіка 2027 года.", "2026-12-01", "2027-03-05"),
        (ENGLISH, "This Agreement runs from October 1st through May 31, 2027.", "2026-10-01", "2027-05-31"),
        (ENGLISH, "This Agreement begins on 1 May and ends on 30 June 2026.", "2026-05-01", "2026-06-30"),
        (ENGLISH, "This Agreement runs from 5 to 20 May 2026.", "2026-05-05", "2026-05-20"),
        (ENGLISH, "This Agreement runs from May 5 to 20, 2026.", "2026-05-05", "2026-05-20"),
        (ENGLISH, "This Agreement is valid between 5 May and 20 June 2026.", "2026-05-05", "2026-06-20"),
        (ENGLISH, "Term: 5 May - 20 June 2026.", "2026-05-05", "2026-06-20"),
        (ENGLISH, "This Agreement runs from 1 May 2026 to 30 June.", "2026-05-01", "2026-06-30"),
        (ENGLISH, "This Agreement continues for two and a half years.", SIGNED, "2028-09-02"),
        (RUSSIAN, "Договор заключен сроком на 1,5 года.", SIGNED, "2027-09-02"),
        (RUSSIAN, "Договор заключен на два с половиной года.", SIGNED, "2028-09-02"),
        (ENGLISH, "This Agreement commences on 05/06/2026.", "2026-05-06", None),
        # The preamble writes the month first and the law suggests the day, so nothing is guessed.
        (ENGLISH, "This Agreement commences on 05/06/2026. English law applies.", None, None),
    ],
)
def test_the_term(parts, text, start, end):
    terms = terms_of(text, **parts)
    assert (shown(terms.start_date), shown(terms.end_date)) == (start, end)


def test_a_notice_in_working_days_is_given_in_calendar_days():
    text = "Договор автоматически продлевается, если за 10 рабочих дней до окончания никто не откажется."
    assert terms_of(text).renewal_notice_days == 14
