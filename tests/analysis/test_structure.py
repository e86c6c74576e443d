import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.analysis.structure import clause_number_at, cut_into_clauses
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from tests.every import every


def outline(lines):
    """Each clause as (number, heading, its parent's number or heading)."""
    clauses = cut_into_clauses(DocumentText.of_lines(lines))
    parents = [None if c.parent is None else clauses[c.parent] for c in clauses]
    return [
        (c.number, c.heading, p and (p.number or p.heading)) for c, p in zip(clauses, parents, strict=True)
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "1. Предмет договора\n1.1. Товар новый.\n1.2.Он передаёт:\nа) товар;\nб) паспорт.\n2. ЦЕНА",
            [
                ("1", "Предмет договора", None),
                ("1.1", None, "1"),
                ("1.2", None, "1"),
                ("1.2(а)", None, "1.2"),
                ("1.2(б)", None, "1.2"),
                ("2", "ЦЕНА", None),
            ],
        ),
        (
            "ARTICLE V\nPAYMENT\nSection 5.1 Late Fees. It runs on:\n(a) fees\n(i) due;\n(b) costs.",
            [
                ("V", "PAYMENT", None),
                ("5.1", "Late Fees", "V"),
                ("5.1(a)", None, "5.1"),
                ("5.1(a)(i)", None, "5.1(a)"),
                ("5.1(b)", None, "5.1"),
            ],
        ),
        (
            "1. ПРЕДМЕТ 1.1. Он передаёт товар. 1.2. Срок указан в п. 1.3 договора. 2. ЦЕНА Цена твёрдая.",
            [("1", "ПРЕДМЕТ", None), ("1.1", None, "1"), ("1.2", None, "1"), ("2", "ЦЕНА", None)],
        ),
        (
            "Арэндная плата\n5. Плата складае 900 рублёў.\nІншыя ўмовы\n6. Спрэчкі разглядае суд.",
            [
                (None, "Арэндная плата", None),
                ("5", None, "Арэндная плата"),
                (None, "Іншыя ўмовы", None),
                ("6", None, "Іншыя ўмовы"),
            ],
        ),
        (
            "Статья 2. Оплата\n1. Аванс вносится за 5 дней.\nСтатья 3. Споры",
            [("2", "Оплата", None), ("2(1)", None, "2"), ("3", "Споры", None)],
        ),
        (
            "7. Споры\nПриложение № 1\n1. Лист поставляется в пачках.",
            [("7", "Споры", None), (None, "Приложение № 1", None), ("1", None, "Приложение № 1")],
        ),
        ("8. Governing Law This Agreement is governed by Irish law.", [("8", "Governing Law", None)]),
        ("(h) fees;\n(i) costs.", [("(h)", None, None), ("(i)", None, None)]),
        (
            "9.1 Notices are written.\nIN WITNESS WHEREOF the parties have signed.",
            [("9.1", None, None), (None, None, None)],
        ),
    ],
)
def test_clauses_get_their_number_heading_and_parent(lines, expected):
    assert outline(lines) == expected


@pytest.mark.parametrize(
    "line",
    [
        "30 days are allowed for payment.",
        "1.5 млн рублей вносится авансом.",
        "12.03.2026 стороны подписали акт.",
        "Section 9 of the Act applies.",
        "2 | Швеллер | 10 | 86 000,00",
        "See Sec. 1.2 Payment for the dates.",
        "Цена указана в п. 1.2. Договора.",
        "The fee rises by 1.2 Million dollars.",
    ],
)
def test_figures_and_references_start_no_clause(line):
    assert outline(f"1.1. The Buyer shall pay.\n{line}") == [("1.1", None, None)]


def test_a_footer_inside_a_clause_is_not_part_of_it():
    text = DocumentText.of([Block("4.1 The Buyer shall"), Block("Page 2", ParagraphKind.NOTE), Block("pay.")])
    [clause] = cut_into_clauses(text)
    assert [piece.paragraph for piece in clause.pieces] == [0, 2]
    assert [span.quote for span in clause.spans(text)] == ["4.1 The Buyer shall", "pay."]


@pytest.mark.parametrize(
    ("word", "number"),
    [("made", None), ("pays", "1.1"), ("ships", "1.2"), ("crates", "1.2(a)"), ("Also", "1.2(a)")],
)
def test_the_number_at_an_offset(word, number):
    text = DocumentText.of_lines(
        "This is made today.\n1.1 He pays cash. 1.2 She ships it in:\n(a) crates.\nAlso it is insured."
    )
    assert clause_number_at(cut_into_clauses(text), text.text.index(word)) == number


FRAGMENTS = [
    "1.",
    "1.1",
    "1.2.",
    "2",
    "(a)",
    "(i)",
    "б)",
    "IV.",
    "Article 2",
    "ЦЕНА",
    "Term.",
    "pays:",
    "|",
    "\n",
]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=30).map(" ".join))
def test_every_character_is_in_one_clause_and_parents_come_first(lines):
    text = DocumentText.of_lines(f"{lines} End.")
    clauses = cut_into_clauses(text)
    assert " ".join(span.quote for clause in clauses for span in clause.spans(text)) == text.text.replace(
        "\n", " "
    )
    assert every(clause.parent is None or clause.parent < index for index, clause in enumerate(clauses))
