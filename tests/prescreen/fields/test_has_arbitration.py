import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, terms_of


def parts_for(text):
    return ENGLISH if text.isascii() else BELARUSIAN if "ў" in text or "і" in text else {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Всё остальное решит третейский судья.", True),
        ("Подсудность: АС Тверской области.", True),
        ("Споры разрешаются единоличным арбитром.", True),
        (
            "Исполнитель представляет интересы Заказчика в Арбитражном суде г. Москвы по спору с ООО «Луч».",
            False,
        ),
        ("Все требования из Договора предъявляются в арбитражный суд по месту нахождения истца.", True),
        ("Место разбирательства — Арбитражный суд Томской области.", True),
        ("Долг подтверждён решением Арбитражного суда г. Москвы от 01.02.2025 по иску Цедента.", False),
        ("Стороны избрали Арбитражный суд г. Москвы.", True),
        ("В противном случае — в Арбитражном суде Тверской области.", True),
        ("При невозможности — через арбитражный суд.", True),
        ("Споры рассматриваются в Арбитражном суде, за исключением дел о банкротстве.", True),
        ("The seat of arbitration shall be London.", True),
        ("The parties agree to arbitrate all claims.", True),
    ],
)
def test_arbitration_in_other_words(text, expected):
    assert terms_of(text, **parts_for(text)).has_arbitration is expected
