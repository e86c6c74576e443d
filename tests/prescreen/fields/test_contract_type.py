import pytest

from tests.prescreen.builders import ENGLISH, PREAMBLE, terms_of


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
        ("ДОГОВОР о проведении производственной практики", "other"),
        ("СОГЛАШЕНИЕ о зачёте встречных требований", "other"),
        ("ДОГОВОР о размещении рекламной конструкции", "lease"),
        ("ДОГОВОР на закупку мебели", "supply"),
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
