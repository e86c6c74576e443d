import pytest

from tests.prescreen.builders import ENGLISH, PREAMBLE, read, terms_of


@pytest.mark.parametrize(
    ("title", "contract_type"),
    [
        ("ДОГОВОР ПОСТАВКИ № 1", "supply"),
        ("Договор № 1\nкупли-продажи оборудования", "sale"),
        ("МУНИЦИПАЛЬНЫЙ КОНТРАКТ № 0136\nна выполнение работ по ремонту кровли", "works"),
        ("ДОГОВОР на оказание услуг по разработке сайта", "services"),
        ("ДОГОВОР на оказание услуг по перевозке грузов", "transport"),
        ("ДОГОВОР оказания транспортно-экспедиционных услуг", "transport"),
        ("ДОГОВОР АРЕНДЫ ТРАНСПОРТНОГО СРЕДСТВА", "lease"),
        ("ДОГОВОР БЕСПРОЦЕНТНОГО ЗАЙМА", "loan"),
        ("СУБЛИЦЕНЗИОННЫЙ ДОГОВОР", "licence"),
        ("Л И Ц Е Н З И О Н Н Ы Й Д О Г О В О Р", "licence"),
        ("ДОГОВОР № 5/2026\nна изготовление и поставку мебели", "supply"),
        ("ДОГОВОР НА ПРОВЕДЕНИЕ АУДИТА", "services"),
        ("ДОГОВОР КОМИССИИ", "agency"),
        ("СРОЧНЫЙ ТРУДОВОЙ ДОГОВОР", "employment"),
        ("СОГЛАШЕНИЕ О НЕРАЗГЛАШЕНИИ", "nda"),
        ("ДОГОВОР ХРАНЕНИЯ", "other"),
        ("СЧЁТ-ДОГОВОР на поставку № 5", "supply"),
        ("ООО «Ромашка», г. Тверь\nДОГОВОР ПОДРЯДА", "works"),
        ("Приложение № 2 к извещению о закупке\nПРОЕКТ ДОГОВОРА ПОСТАВКИ", "supply"),
        ("CONTRACT No. 5 | КОНТРАКТ ПОСТАВКИ № 5", "supply"),
        ("SUPPLY CONTRACT / ДОГОВОР ПОСТАВКИ № 5", "supply"),
        ("ДОГ0В0Р П0СТАВКИ", "supply"),
        ("ОФЕРТА на проведение обучения", "services"),
        ("Договор коммерческого представительства", "agency"),
        ("Договор на выполнение НИОКР", "works"),
        ("Соглашение об овердрафте", "loan"),
        ("Договор на доставку грузов", "transport"),
    ],
)
def test_type_by_title(title, contract_type):
    assert terms_of(title=title).contract_type == contract_type


@pytest.mark.parametrize(
    ("roles", "subject", "contract_type"),
    [
        (("Покупатель", "Поставщик"), "Товар передаётся партиями.", "supply"),
        (("Покупатель", "Продавец"), "Продавец обязуется поставить товар.", "supply"),
        (("Покупатель", "Продавец"), "Продавец передаёт автомобиль.", "sale"),
        (("Наниматель", "Работник"), "Работник принимается инженером.", "employment"),
        (("Заказчик", "Исполнитель"), "Исполнитель обязуется выполнить монтажные работы.", "works"),
        (("Заказчик", "Исполнитель"), "Исполнитель обязуется оказать юридические услуги.", "services"),
    ],
)
def test_type_by_roles_and_subject(roles, subject, contract_type):
    preamble = PREAMBLE.replace("Заказчик", roles[0]).replace("Исполнитель", roles[1])
    assert terms_of(subject, title="ДОГОВОР № 3", preamble=preamble).contract_type == contract_type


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


@pytest.mark.parametrize(
    ("title", "number"),
    [
        ("ДОГОВОР ПОСТАВКИ № 17/26-П", "17/26-П"),
        ("Договор №2026-04 аренды", "2026-04"),
        ("ДОГОВОР ПОДРЯДА\nN ЛД-118", "ЛД-118"),
        ("ДОГОВОР ПОДРЯДА № ____", None),
        ("ДОГОВОР ПОДРЯДА", None),
    ],
)
def test_contract_number(title, number):
    assert terms_of(title=title).contract_number == number


def test_a_title_is_found_after_a_stamp_in_the_same_paragraph():
    assert (
        terms_of(title="Приложение к приказу о выборе поставщика ДОГОВОР ХРАНЕНИЯ").contract_type == "other"
    )


def test_a_numbered_contract_needs_no_stock_preamble():
    terms = read("Дагавор арэнды № 3\nТАА «Сож» у асобе дырэктара і ААТ «Бор» будуць дзейнічаць так.")
    assert (terms.contract_type, terms.party_b) == ("lease", "ААТ «Бор»")


def test_an_article_that_tells_of_a_contract_is_none():
    text = "Договор аренды: семь условий\nРазберём пример: ООО «Альфа» и ООО «Бета» заключили договор аренды."
    assert read(text).contract_type is None


@pytest.mark.parametrize(
    ("title", "contract_type"),
    [
        ("CONTRACT FOR THE SUPPLY OF GOODS", "supply"),
        ("CONTRACT OF EMPLOYMENT", "employment"),
        ("AGREEMENT FOR LEASE OF PREMISES", "lease"),
        ("CONTRACT OF SALE", "sale"),
        ("INDEPENDENT CONTRACTOR AGREEMENT", "services"),
        ("AGREEMENT ON CONFIDENTIALITY", "nda"),
    ],
)
def test_type_by_an_english_title(title, contract_type):
    parts = ENGLISH | {"title": title, "preamble": "Oak Ltd and Pine Ltd hereby agree in this Agreement:"}
    assert terms_of(**parts).contract_type == contract_type


def test_a_spaced_out_title_of_an_addendum_is_no_contract():
    assert terms_of(title=" ".join("ДОПОЛНИТЕЛЬНОЕСОГЛАШЕНИЕ")).document_form == "addendum"
