import re

import pytest

from contract_assets.language.clause_numbers import REFERENCE, marker_at, without_number, without_own_number


@pytest.mark.parametrize(
    ("line", "label", "words"),
    [
        ("5.2. Поставщик отгружает товар", "5.2", "Поставщик отгружает товар"),
        ("Статья 5. Оплата", "5", "Оплата"),
        ("АРТЫКУЛ 5 Аплата", "5", "Аплата"),
        ("Section 5.2 Payment", "5.2", "Payment"),
        ("ARTICLE IV: Term", "IV", "Term"),
        ("(iv) the fee", "iv", "the fee"),
        ("б) уплатить пеню", "б", "уплатить пеню"),
    ],
)
def test_a_clause_opens_with_its_number(line, label, words):
    assert (marker_at(line).label, without_number(line)) == (label, words)


@pytest.mark.parametrize("line", ["30 days after delivery", "Section 5 of the Act applies", "I agree"])
def test_other_numbers_open_no_clause(line):
    assert (marker_at(line), without_number(line)) == (None, line)


def test_divisions_rank_from_the_largest():
    assert [marker_at(line).rank for line in ("Раздел 1.", "Глава 1.", "Статья 1.", "Пункт 1.")] == [
        0,
        1,
        2,
        3,
    ]


@pytest.mark.parametrize(
    "reference",
    ["п. 2.2", "пунктами 4.1 и 4.2", "подпункте 3.1.2", "пунктаў 4 і 5", "Sections 5-7", "clause 2, 3 or 4"],
)
def test_a_reference_is_found_with_all_its_numbers(reference):
    assert re.findall(REFERENCE, f"(see {reference} above)") == [reference]


@pytest.mark.parametrize(
    ("wording", "number", "words"),
    [
        ("Article 10 – Costs", "10", "Costs"),
        ("(b) Costs", "8(b)", "Costs"),
        ("A1 Costs", "A1", "Costs"),
        ("3 | Costs", "3", "Costs"),
        ("1.5 per cent", "1", "1.5 per cent"),
        ("A. Smith pays", None, "A. Smith pays"),
    ],
)
def test_only_a_clauses_own_number_is_dropped(wording, number, words):
    assert without_own_number(wording, number) == words
