from decimal import Decimal

import pytest

from contract_assets.analysis.letter_terms import Condition
from contract_assets.holdings.conditions import meets
from contract_assets.holdings.models import Rate
from contract_assets.holdings.reasons import worded
from contract_assets.messages import in_language
from tests.holdings.builders import fund, investor, month, size

BANK, PLAN = Condition(investor_types=("bank",)), Condition(investor_types=("public_pension",))
INVESTORS = [
    investor(1, 80, name="Quarry Bank S.A.", investor_type="bank", former_names=("Old Pit Bank S.A.",)),
    investor(2, 40, name="Fenland Teachers Plan", investor_type="public pension"),
    investor(3, 30, name="Tern Life Ltd", investor_type="insurer", affiliate_group="Tern"),
    investor(4, 30, name="Tern General Ltd", investor_type="insurer", affiliate_group=" tern"),
    investor(5, 20, name="Moss Holdings LLC", closed=6),
]


def answers(condition, investors=INVESTORS, on=7, **facts):
    standing = fund(investors, **facts).on(month(on))
    return "".join({True: "y", False: "n", None: "?"}[meets(standing, it.id, condition)] for it in investors)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (None, "yyyyy"),
        (size(40), "yynnn"),
        (size(40, min_inclusive=False), "ynnnn"),
        (size(30, 40), "nnyyn"),
        (size(30, 40, max_inclusive=True), "nyyyn"),
        (size(50, with_affiliates=True), "ynyyn"),
        (Condition(none_of=(BANK,)), "nyyy?"),
        (Condition(any_of=(size(50), PLAN)), "yynn?"),
        (size(30, none_of=(BANK, PLAN)), "nnyyn"),
        (Condition(all_of=(Condition(any_of=(BANK, PLAN)), size(below=50))), "nynn?"),
        (Condition(min_share=20), "yynnn"),
        (Condition(max_share=30, with_affiliates=True), "nynny"),
        (Condition(largest=2), "yynnn"),
        (Condition(largest=3), "yy??n"),
        (Condition(largest=2, with_affiliates=True), "ynyyn"),
        (Condition(first_closing=True), "yyyyn"),
        (Condition(closed_from=month(6)), "nnnny"),
        (Condition(closed_by=month(5)), "yyyyn"),
        (Condition(investors=("TERN LIFE LIMITED", "Old Pit Bank SA")), "ynynn"),
        (Condition(none_of=(Condition(investors=("Fenland Teachres Plan",)),)), "y?yyy"),
        (Condition(any_of=(size(10), Condition(not_understood=True))), "?????"),
    ],
)
def test_who_meets_a_condition(condition, expected):
    assert answers(condition) == expected


def test_a_share_counts_only_those_who_have_closed():
    assert [answers(Condition(min_share=22), on=on)[1] for on in (5, 7)] == ["y", "n"]


@pytest.mark.parametrize(
    ("condition", "without_rate", "with_rate"),
    [(size(50), "n?", "ny"), (Condition(largest=1), "??", "ny"), (Condition(min_share=50), "??", "ny")],
)
def test_another_currency_needs_a_rate(condition, without_rate, with_rate):
    investors, rates = [investor(1, 48), investor(2, 46, "EUR")], [Rate("EUR", "USD", Decimal("1.1"))]
    assert (answers(condition, investors), answers(condition, investors, rates=rates)) == (
        without_rate,
        with_rate,
    )


def test_what_the_register_lacks_settles_nothing():
    investors = [investor(1, None, closed=None), investor(2, 90, None, closed=None)]
    tests = (size(1), Condition(first_closing=True), Condition(largest=5), BANK)
    assert {answers(test, investors) for test in tests} == {"??"}


def test_a_condition_is_worded_with_the_brackets_that_it_needs():
    words = worded(
        Condition(any_of=(size(50), PLAN), none_of=(Condition(investor_types=("bank", "insurer")),))
    )
    assert (
        words
        == "(a commitment of at least 50,000,000 USD or a public pension) and not (a bank or an insurer)"
    )
    assert in_language(words, "ru").endswith("пенсионный фонд) и не (банк или страховщик)")
