import weakref
from decimal import Decimal

import pytest

from contract_assets.analysis.reading.document import read
from contract_assets.analysis.reading.sides import EACH
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import belarusian, english, russian


def reading_of(contract):
    text = DocumentText.of_lines(contract)
    return read(text, read_terms(text).parties)


def label(side):
    return "each" if side is EACH else side and side.label


@pytest.mark.parametrize(
    ("contract", "who", "mode"),
    [
        (russian("Поставщик вправе отгрузить двери досрочно."), "Поставщик", "may"),
        (russian("Покупатель не вправе вскрывать упаковку."), "Покупатель", "must_not"),
        (russian("Покупатель обязуется не вскрывать упаковку."), "Покупатель", "must_not"),
        (russian("Покупатель вывозит тару."), "Покупатель", "does"),
        (russian("Если Покупатель не может принять их, Поставщик обязан хранить их."), "Поставщик", "must"),
        (russian("Каждая из Сторон вправе созвать совещание."), "each", "may"),
        (russian("Поставщик и Покупатель обязаны сверять расчёты."), "each", "must"),
        (russian("Образцы могут быть отозваны Поставщиком."), "Поставщик", "may"),
        (russian("Образцы могут быть отозваны."), None, "may"),
        (russian("Поставщик вправе:\n2.1.1. Менять упаковку.\n2.1.2. Отзывать образцы."), "Поставщик", "may"),
        (russian("Покупатель обязан:\n- вывезти тару;\n- не вскрывать пломбы."), "Покупатель", "must_not"),
        (russian() + "\n3. Обязанности Покупателя\n3.1. Вывезти тару.", "Покупатель", "must"),
        (russian() + "\nПрава Поставщика\nОтзывать образцы.", "Поставщик", "may"),
        (belarusian("Пакупнік не мае права адкрываць упакоўку."), "Пакупнік", "must_not"),
        (english("Neither party may publish the prices."), "each", "must_not"),
        (english("If Buyer is late, Supplier may hold the goods."), "Supplier", "may"),
        (english("The samples may be recalled by Supplier."), "Supplier", "may"),
        (english("Buyer shall:\n(a) unload the goods; and\n(b) return the pallets."), "Buyer", "must"),
        ("Terms of Service\nYou agree to these terms. You must pay. We may close it.", "Provider", "may"),
        ("Оферта\nОператор обязан дать доступ. Оператор вправе его закрыть. Гость обязан платить.\n"
         "Гость не вправе делиться паролем.", "Гость", "must_not"),
    ],
)  # fmt: skip
def test_a_statement_says_who_must_or_may(contract, who, mode):
    statement = reading_of(contract).statements[-1]
    assert (label(statement.who), statement.mode) == (who, mode)
    assert statement.binds


def test_a_statement_says_what_to_whom_how_much_by_when_and_unless_what():
    reading = reading_of(
        russian(
            "Если двери приняты, Покупатель обязан уплатить Поставщику 30 % цены, то есть 9 000 рублей, "
            "в течение 10 дней."
        )
    )
    statement, written = reading.statements[-1], reading.scan.written
    assert written(*statement.what).startswith("уплатить Поставщику")
    assert label(statement.to_whom) == "Поставщик"
    assert ([p.value for p in statement.percents], [a.value for a in statement.amounts]) == (
        [30],
        [Decimal(9000)],
    )
    assert statement.deadline.days == 10
    assert [written(*place) for place in statement.conditions] == ["Если двери приняты"]
    assert written(*statement.heading.place) == "Условия"
    assert "pays" in statement.concepts


def test_a_plain_fact_binds_nobody():
    assert not reading_of(russian("Двери окрашены в серый цвет.")).statements[-1].binds


def test_a_sentence_is_whole_across_wrapped_lines():
    wrapped = "Поставщик отгружает двери со своего склада в Твери в течение 5 (пяти)\nдней после заявки."
    reading = reading_of(russian(wrapped))
    assert reading.scan.text[slice(*reading.statements[-1].place)] == wrapped


def test_the_same_text_is_read_once():
    text = DocumentText.of_lines(russian())
    assert read(text, ()) is read(text, ())


def test_a_reading_is_freed_without_the_garbage_collector():
    first = reading_of(russian())
    assert any(statement.who for statement in first.statements)
    watched = weakref.ref(first)
    del first
    reading_of(english())
    assert watched() is None
