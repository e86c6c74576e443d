import pytest

from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.language.scan import Scan
from contract_assets.language.sentences import ends_sentence, ends_statement, is_open_ended, sentences_of
from contract_assets.language.text import DocumentText

SENTENCES = [
    ["Acme Inc. Shall pay in U.S. Dollars.", "It may not set off."],
    ["Acme Corp. (the Seller) and Mr. J. Smith shall pay under Sec. 5 and para. 7 by Jan. 5, 2027."],
    ["The fee is paid to Acme Ltd.", "The Buyer bears the bank's charges."],
    ["The prices are in Exhibit A.", "If they change, the Seller gives notice."],
    ["The goods weigh 5 lbs. each."],
    ['This is the "Term."', "Renewal needs consent."],
    ["Is it due?", "Yes!", "Payment follows."],
    ["The term ends in 2027.", "30 days' notice is needed."],
    ["The Seller delivers.", "(b) the Buyer pays."],
    ["Склад в г. Минске, ул. Лесная.", "Цена 5 руб. 50 коп. за штуку."],
    ["Цена составляет 5 тыс. руб.", "Аванс не вносится."],
    ["Согласно подп. 2 п. 1 ст. 450 ГК РФ и разд. IV договор расторгается."],
    ["Договор действует до 31.12.2027 г.", "Если стороны молчат, он продлевается."],
    ["Склад на вул. Лясной.", "Іншых складоў няма."],
]


@pytest.mark.parametrize("sentences", SENTENCES)
def test_every_reader_cuts_a_text_into_the_same_sentences(sentences):
    text = " ".join(sentences)
    scan, prose = Scan(text), Prose(DocumentText.of_lines(text))
    assert [text[start:end] for start, end in sentences_of(text)] == sentences
    assert [prose.words(part) for part in prose.sentences(Range(0, len(text)))] == sentences
    assert [scan.written(*place) for place in sorted(set(map(scan.sentence, range(len(text)))))] == sentences


def test_a_clause_number_is_no_sentence():
    text = "5.1. Goods are new. 5.2. They are packed."
    assert [text[start:end] for start, end in sentences_of(text)] == [
        "5.1. Goods are new.",
        "5.2. They are packed.",
    ]


def test_a_text_without_a_second_sentence_is_one():
    assert sentences_of("") == [(0, 0)]
    assert sentences_of("Paid. ") == [(0, 6)]


@pytest.mark.parametrize(
    ("words", "ends"),
    [
        ("delivery.", True),
        ("поставки;", True),
        ("«Товар».", True),
        ("г.", False),
        ("5 Руб.", False),
        ("pay", False),
    ],
)
def test_whether_words_end_a_statement(words, ends):
    assert ends_statement(words) is ends


@pytest.mark.parametrize(
    ("line", "is_open", "is_ended"),
    [
        ("as set out in Section", True, False),
        ("предусмотренных подпунктом", True, False),
        ("в соответствии со ст.", True, False),
        ("Chief Officer of Acme (the", True, False),
        ("are listed in Exhibit A", False, False),
        ("delivers the goods; and", False, False),
        ("Цена составляет 500 руб.", False, True),
        ("Директор Иванов И. П.", False, True),
        ("The Seller shall:", False, True),
    ],
)
def test_what_the_end_of_a_line_says_of_its_sentence(line, is_open, is_ended):
    assert (is_open_ended(line), ends_sentence(line)) == (is_open, is_ended)


def test_an_item_on_a_new_line_follows_a_heading_that_ends_in_an_abbreviation():
    text = "Notices, etc.\n(a) Notices are written."
    assert [text[start:end] for start, end in sentences_of(text)] == text.split("\n")
