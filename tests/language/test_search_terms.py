import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.language.search_keys import BREAK, PASSAGE_END, keys_of, located_keys
from contract_assets.language.search_terms import Search


@pytest.mark.parametrize(
    "forms",
    [
        "музей музея музею музеем музее музеи музеев",
        "НЕУСТОЙКА неустойки неустойку неустойкой неустоек неустойками",
        "поставка поставки поставок",
        "кредит кредита кредитом кредитов",
        "объём объема объёмом объемах",
        "приём приема приёмом",
        "заём займа займов",
        "пеня пени пеню пеней",
        "день дня дней",
        "продавец продавца продавцом",
        "владелец владельца",
        "убыток убытки убытков",
        "подпись подписи подписью",
        "печать печати печатью",
        "статья статьи статей статьями",
        "условие условия условий условиями",
        "материал материала материалов",
        "режим режима",
        "Иванов Иванова Иванову Ивановым",
        "арбитражный арбитражного арбитражному арбитражной арбитражных",
        "указан указана указанный указанных",
        "уплатить уплатит уплатят уплатил уплатили",
        "обязуется обязуются",
        "являющийся являющегося являющаяся являющихся",
        "требовать требует требуют",
        "тридцать тридцати",
        "пастаўкі пастауки пастаўка",
        "ставка cтавка",  # The second opens with a Latin letter.
        "Penalties penalty",
        "terminate terminated termination",
        "Société societe",
    ],
)
def test_the_forms_of_a_word_share_a_key(forms):
    assert len(set(keys_of(forms).split())) == 1


def test_other_words_keep_their_own_keys():
    words = """ставка Поставщик поставка право правило приём при ЗАО за ООО АО а защита оплата плата расчёт
        отчёт счёт акт срок суд on он cop сор"""
    assert len(set(keys_of(words).split())) == len(words.split())


@pytest.mark.parametrize(
    ("query", "text", "matches"),
    [
        ("1830000", "Цена 1 830 000,00 руб.", True),
        ("1830000", "Цена 1 830 000,50 руб.", True),
        ("1830000", "a fee of $1,830,000.", True),
        ("1830000", "п. 4 1.830.000 руб.", True),
        ("1 830 000", "Цена 1830000 руб.", True),
        ("1\u00a0830\u00a0000,5", "Цена 1,830,000.50", True),
        ("1830000,50", "Цена 1 830 000,00", False),
        ("830000", "Цена 1 830 000", False),
        ("1830000", "Цена 11 830 000", False),
        ("40702810500000012345", "р/с 40702 810 5 0000 0012345", True),
        ("77 01 234567", "ИНН 7701234567", True),
        ("0,1%", "пеня 0.10 % в день", True),
        ("5.1", "пункт 5.10", False),
        ("1", "пеня 0,1%", False),
        ("2026", "от 02.03.2026", True),
        ("%", "пеня 1%", False),
        ("ставка", "Поставщик", False),
        ("цена товара", "Товар и его цена", True),
        ('"цена товара"', "Товар и его цена", False),
        ("«цена товара»", "в цену товаров входит", True),
        ('"цена товара', "цена\nтовара", True),
        ('"цена товара"', "Такова цена.\nТовар новый.", False),
        ("цена -товар", "цена товаров", False),
        ('цена -"новый товар"', "цена товара, нового для нас", True),
        ("цена - товар", "цена товара", True),
        ("форс-мажор", "мажор и форс", False),
        ("форс-мажор", "при форс-мажоре", True),
        ("ООО «Липа-Метиз»", 'Общество с ограниченной ответственностью "Липа-Метиз"', True),
        ('"ООО Липа"', "Обществом с ограниченной ответственностью «Липа»", True),
        ("общество с ограниченной ответственностью Липа", "ООО «Липа»", True),
        ("ООО Липа", "АО «Липа»", False),
        ('"общество с ограниченной ответственностью"', "ООО «Липа»", False),
        ("Alder Ltd", "Alder Limited", True),
        ("limited warranty", "Alder Ltd gives a warranty", False),
        ("alder OR birch", "birch", False),
        ("ald*", "alder", False),
    ],
)
def test_what_a_query_matches(query, text, matches):
    assert Search.of(query).matches(keys_of(text)) is matches


@given(st.text(st.sampled_from("10 .,'\n-аЁzİ½_\"«%") | st.characters(min_codepoint=32), max_size=40))
def test_keys_are_plain_and_the_same_with_their_places(text):
    keys = keys_of(text).split()
    assert [key for key in keys if not key.replace("_", "x").isalnum()] == []
    located = [[each.key for each in located_keys(passage)] for passage in text.split(PASSAGE_END)]
    assert [key for passage in located for key in (BREAK, *passage)][1:] == keys
