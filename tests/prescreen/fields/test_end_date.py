from tests.prescreen.builders import terms_of


def test_a_computed_end_is_marked_as_derived():
    assert terms_of("Договор действует три года.").derived == ("end_date",)
    assert terms_of("Договор действует до 01.03.2029.").derived == ()


def test_two_end_dates_are_shown_as_a_conflict():
    terms = terms_of("Договор действует до 01.06.2026.", "Срок действия Договора — до 01.07.2026.")
    assert [(c.field, c.values) for c in terms.conflicts] == [("end_date", ("2026-06-01", "2026-07-01"))]


def test_an_impossible_year_is_no_date():
    assert terms_of("Договор вступает в силу с 9999-12-01 и действует 2 года.").start_date.year == 2026
