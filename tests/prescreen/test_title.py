import pytest

from tests.prescreen.builders import ENGLISH, PREAMBLE, read, terms_of


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (
            "АКТ № 4 оказанных услуг\nк договору поставки № 1\n" + PREAMBLE.replace("заключили", "подписали"),
            "act",
        ),
        ("Приложение № 1\nк Договору поставки № 1\nАКТ ПРИЁМА-ПЕРЕДАЧИ\nТовар принят.", "act"),
        ("Счёт на оплату № 12\nОснование: договор поставки № 1\nИтого: 5 000 рублей", "invoice"),
        (
            "ДОВЕРЕННОСТЬ\nООО «Ромашка» уполномочивает Кима О. Ю. подписывать\nдоговор поставки.",
            "power_of_attorney",
        ),
        ("ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 2\nк договору аренды\n" + PREAMBLE, "addendum"),
        ("СОГЛАШЕНИЕ\nо расторжении договора аренды\n" + PREAMBLE, "addendum"),
        ("Приложение № 1 к договору поставки № 1\nСПЕЦИФИКАЦИЯ\nИтого: 5 000 рублей", "annex"),
        ("Директору АО «Вектор»\nПРЕТЕНЗИЯ\nСтороны заключили договор поставки, неустойка — 5 %.", "other"),
        (
            "Директору АО «Вектор»\nУважаемый Пётр Ильич!\nНаши компании заключили договор поставки № 1. "
            "Просим оплатить.",
            "other",
        ),
        ("Договор поставки: пять ошибок\nРассмотрим, как поставщик обязуется платить неустойку.", "other"),
        ("Как составить договор поставки\nПреамбула выглядит так: " + PREAMBLE, "other"),
        ("Типовая межотраслевая форма № М-11\nТРЕБОВАНИЕ-НАКЛАДНАЯ № 5", "invoice"),
        ("КОРРЕКТИРОВОЧНЫЙ СЧЁТ-ФАКТУРА № 7", "invoice"),
        ("│ Дубликат накладной │ 1 Отправитель │", "invoice"),
        ("Директору АО «Вектор»\nПросим вернуть накладную.", "other"),
        ("СОПРОВОДИТЕЛЬНОЕ ПИСЬМО\nНаправляем на подпись:\nДоговор поставки № 1, 2 экз.", "other"),
        (
            "AMENDMENT NUMBER FIVE\nTO LICENSE AGREEMENT\nThe parties hereby agree that fees shall rise.",
            "addendum",
        ),
        ("Oak Ltd and Pine Ltd hereby agree to amend the Supply Agreement between the parties.", "addendum"),
        (
            "г. Тверь\nЯ, Ким Олег Юрьевич, доверяю Сомовой Анне Ильиничне получать посылки.",
            "power_of_attorney",
        ),
        ("УТВЕРЖДАЮ Директор Ким О. Ю. 2 марта 2026 г. АКТ № 5 о списании инструмента", "act"),
        ("Дефектная ведомость\nКомиссия составила настоящий акт о том, что стена треснула.", "act"),
        ("Приложение к правилам от 2 марта 2026 г. СЧЕТ - ФАКТУРА № 5", "invoice"),
        ("Организация: ООО Липа Накладная № 5\nОтпустил Ким", "invoice"),
        ("П Р И К А З\nОб аренде\nДоговор аренды № 5 с ООО «Клён» расторгнуть.", "other"),
        ("Директору ООО «Липа»\nПрошу вернуть деньги. Приложение:\nДоговор № 5 с ООО «Липа»", "other"),
        ("Цены на март\nНастоящий перечень не является публичной офертой.", "other"),
        ("Борщ\nСвёклу натереть, капусту нашинковать.", "other"),
        ("Quarterly report\nSales rose by a tenth.", "other"),
        ("", "other"),
    ],
)
def test_what_is_no_contract_has_no_type_and_no_flags(text, form):
    terms = read(text)
    assert (terms.document_form, terms.contract_type) == (form, None)
    assert (terms.has_penalty_clause, terms.has_termination_clause, terms.has_arbitration) == (
        None,
        None,
        None,
    )


def test_a_title_is_found_after_a_stamp_in_the_same_paragraph():
    assert (
        terms_of(title="Приложение к приказу о выборе поставщика ДОГОВОР ХРАНЕНИЯ").contract_type == "other"
    )


@pytest.mark.parametrize(
    "cover",
    [
        "СОПРОВОДИТЕЛЬНОЕ ПИСЬМО\nУважаемый Пётр Ильич!\nНаправляем вам подписанный экземпляр.",
        "Лист согласования\nСлужебная записка № 4\nЗаключение юриста: замечаний нет.",
    ],
)
def test_a_contract_is_read_after_its_cover(cover):
    terms = terms_of(title=f"{cover}\nДОГОВОР ПОСТАВКИ № 41")
    assert (terms.contract_type, terms.contract_number, terms.party_a) == ("supply", "41", "ООО «Ромашка»")


@pytest.mark.parametrize(
    "text",
    [
        "Договор-оферта\nЭтот документ является офертой ООО «Липа». Вы платите, ваш заказ везут вам.",
        "Оферта на поставку\nУважаемый Олег Юрьевич!\nООО «Липа» предлагает заключить договор.",
        "Условия доставки (публичная оферта)\nИП Ким (далее — Исполнитель) везёт заказы.",
        "Правила клуба\nНастоящие Правила являются публичной офертой ООО «Липа».",
        "Соглашение о разделе дачи\nМы, нижеподписавшиеся Ким Олег Юрьевич и Ким Анна Львовна, делим дачу.",
    ],
)
def test_an_offer_or_a_private_agreement_is_a_contract(text):
    assert read(text).document_form == "contract"


def test_a_restated_agreement_is_a_contract():
    parts = ENGLISH | {"title": "AMENDED AND RESTATED SERVICES AGREEMENT"}
    assert terms_of("The parties wish to amend and restate their terms.", **parts).document_form == "contract"


def test_a_numbered_contract_needs_no_stock_preamble():
    terms = read("Дагавор арэнды № 3\nТАА «Сож» у асобе дырэктара і ААТ «Бор» будуць дзейнічаць так.")
    assert (terms.contract_type, terms.party_b) == ("lease", "ААТ «Бор»")


def test_an_article_that_tells_of_a_contract_is_none():
    text = "Договор аренды: семь условий\nРазберём пример: ООО «Альфа» и ООО «Бета» заключили договор аренды."
    assert read(text).contract_type is None


def test_a_spaced_out_title_of_an_addendum_is_no_contract():
    assert terms_of(title=" ".join("ДОПОЛНИТЕЛЬНОЕСОГЛАШЕНИЕ")).document_form == "addendum"
