"""Small fictional contracts around the clauses that a test is about."""

from contract_assets.analysis.models import OurSide
from contract_assets.analysis.playbook.findings import assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms

NOBODY = OurSide()
SELLER = OurSide(names=("ООО «Липа»",))
BUYER = OurSide(names=("АО «Ясень»",))
BY_CHARTER = ", действующего на основании Устава"
TRADES = (
    ("Арендодатель", "Арендатор", "Договор аренды", "передать во временное пользование склад"),
    ("Лицензиар", "Лицензиат", "Лицензионный договор", "предоставить право использования программы"),
    ("Банк", "Заемщик", "Кредитный договор", "предоставить кредит"),
    ("Агент", "Принципал", "Агентский договор", "искать покупателей"),
    ("Оператор", "Абонент", "Договор оказания услуг связи", "оказывать услуги связи"),
    ("Экспедитор", "Клиент", "Договор транспортной экспедиции", "организовать перевозку груза"),
    ("Исполнитель", "Заказчик", "Договор оказания услуг", "оказать услуги по уборке склада"),
    ("Подрядчик", "Заказчик", "Договор подряда", "выполнить ремонт склада"),
    ("Продавец", "Покупатель", "Договор купли-продажи", "передать в собственность станок"),
    ("Поставщик", "Покупатель", "Договор поставки", "поставить 40 стальных дверей"),
)


def russian(
    *clauses,
    title="Договор поставки № 1",
    day="2 марта 2026 г.",
    seller_id=" (ИНН 7460918233)",
    authority=BY_CHARTER,
    subject="Поставщик обязуется поставить 40 стальных дверей, а Покупатель — принять их.",
):
    """The clauses are numbered from 2.1."""
    preamble = (
        f"ООО «Липа»{seller_id}, именуемое в дальнейшем «Поставщик», в лице директора Орлова П. "
        f"П.{authority}, "
        "с одной стороны, и АО «Ясень» (ИНН 7413902758), именуемое в дальнейшем «Покупатель», в лице "
        "директора "
        f"Ершова К. К.{BY_CHARTER}, с другой стороны, заключили настоящий договор о нижеследующем."
    )
    lines = [title, f"г. Тверь {day}", preamble, "1. Общие положения", f"1.1. {subject}", "2. Условия"]
    return "\n".join([*lines, *_numbered(clauses)])


def services(*clauses):
    subject = "Поставщик обязуется оказать услуги по уборке склада, а Покупатель — принять их."
    contract = russian(*clauses, title="Договор оказания услуг № 1", subject=subject)
    return contract.replace("Поставщик", "Исполнитель").replace("Покупатель", "Заказчик")


def of_its_trade(*clauses):
    """A contract between the roles that the clauses name."""
    words = " ".join(clauses)
    named = (trade for role in (0, 1) for trade in TRADES if trade[role].rstrip("ьец") in words)
    provider, customer, title, subject = next(named, TRADES[-1])
    contract = russian(*clauses, title=f"{title} № 1", subject=f"{provider} обязуется {subject}.")
    return contract.replace("«Поставщик»", f"«{provider}»").replace("«Покупатель»", f"«{customer}»")


def belarusian(*clauses):
    preamble = (
        "ТАА «Ліпа» (УНП 692918376), якое далей называецца «Пастаўшчык», з аднаго боку, і ААТ «Ясень» "
        "(УНП 600981726), якое далей называецца «Пакупнік», з другога боку, заключылі гэты дагавор аб "
        "наступным."
    )
    lines = ["ДАГАВОР ПАСТАЎКІ № 1", preamble, "1. Прадмет", "1.1. Пастаўшчык абавязваецца паставіць мэблю."]
    return "\n".join([*lines, "2. Умовы", *_numbered(clauses)])


def english(*clauses):
    preamble = (
        'This Supply Agreement is made on March 2, 2026 between Linden Works Ltd ("Supplier") and '
        'Ashgrove Retail Inc. ("Buyer"). The parties agree as follows.'
    )
    lines = [
        "SUPPLY AGREEMENT",
        preamble,
        "1. Goods",
        "1.1. Supplier shall sell the goods to Buyer.",
        "2. Terms",
    ]
    return "\n".join([*lines, *_numbered(clauses)])


def _numbered(clauses):
    return [f"2.{number}. {clause}" for number, clause in enumerate(clauses, 1)]


def assessed(contract, we=NOBODY, folder=None):
    text = DocumentText.of_lines(contract)
    return assess(text, read_terms(text), load_playbook(folder), we)


def found(rule, contract, we=NOBODY, folder=None):
    return [finding for finding in assessed(contract, we, folder).findings if finding.rule == rule]
