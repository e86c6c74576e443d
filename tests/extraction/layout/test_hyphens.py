import pytest

from contract_assets.extraction.layout.hyphens import Hyphenation


@pytest.mark.parametrize(
    ("first", "second", "elsewhere", "joined"),
    [
        ("неус-", "тойку", "", "неустойку"),
        ("неус\u00ad", "тойку", "", "неустойку"),
        ("ОТВЕТ-", "СТВЕННОСТЬ", "", "ОТВЕТСТВЕННОСТЬ"),
        ("устано-", "вленный", "", "установленный"),
        ("termi-", "nation", "", "termination"),
        ("купли-", "продажи", "", "купли-продажи"),
        ("какой-", "либо", "", "какой-либо"),
        ("товарно-", "транспортная", "", "товарно-транспортная"),
        ("Санкт-", "Петербург", "", "Санкт-Петербург"),
        ("IT-", "услуги", "", "IT-услуги"),
        ("№ 17-", "2026", "", "№ 17-2026"),
        ("non-", "exclusive", "", "non-exclusive"),
        ("royalty-", "free", "", "royalty-free"),
        ("pre-", "and post-closing", "", "pre- and post-closing"),
        ("цена -", "твёрдая", "", "цена - твёрдая"),
        ("sub-", "licence", "a sub-licence", "sub-licence"),
        ("non-", "exclusive", "a nonexclusive right", "nonexclusive"),
        ("заказ-", "наряда", "по заказ-наряду", "заказ-наряда"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(first, second, elsewhere, joined):
    assert Hyphenation([first, second, elsewhere or "."]).join([first, second]) == joined


def test_a_page_that_never_breaks_words_keeps_its_hyphens():
    broken = ["a fixed-", "price order"]
    assert Hyphenation(broken + ["whole words only"] * 40).join(broken) == "a fixed-price order"
