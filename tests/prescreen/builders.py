"""Small contracts around the one clause that a test is about."""

from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms

HEADING = "г. Тверь «02» марта 2026 г."
PREAMBLE = (
    "ООО «Ромашка», именуемое в дальнейшем «Заказчик», в лице директора Ершова Петра Ильича, действующего на "
    "основании Устава, с одной стороны, и АО «Вектор», именуемое в дальнейшем «Исполнитель», с "
    "другой стороны, "
    "заключили настоящий договор о нижеследующем:"
)
BELARUSIAN = {
    "title": "ДАГАВОР ПАСТАЎКІ № 4",
    "heading": "г. Ліда 2 сакавіка 2026 года",
    "preamble": "ТАА «Васілёк», у далейшым «Пастаўшчык», у асобе дырэктара Жука Яна Ігаравіча, з "
    "аднаго боку, і "
    "ААТ «Нёман», у далейшым «Пакупнік», з другога боку, заключылі гэты дагавор аб наступным:",
}
ENGLISH = {
    "title": "SERVICES AGREEMENT",
    "heading": "",
    "preamble": 'This Services Agreement (the "Agreement") is made as of March 2, 2026 by and between '
    "Acme Tools, "
    'Inc., a Delaware corporation ("Customer"), and Birch Labs LLC, a Texas company ("Provider"). '
    "The parties "
    "hereby agree as follows:",
}
SMALL_AND_CLEAN = (
    "Исполнитель обязуется оказать услуги по настройке рояля.",
    "Цена Договора составляет 18 000 (восемнадцать тысяч) рублей, НДС не облагается.",
    "Договор вступает в силу с момента подписания и действует до 30 апреля 2026 года.",
    "Договор может быть расторгнут по соглашению Сторон.",
)


def contract(*clauses, title="ДОГОВОР ОКАЗАНИЯ УСЛУГ № 17", heading=HEADING, preamble=PREAMBLE):
    numbered = (f"1.{number}. {clause}" for number, clause in enumerate(clauses, 1))
    return "\n".join([title, heading, preamble, *numbered])


def read(text, facts=None):
    return read_terms(DocumentText.of_lines(text), facts)


def terms_of(*clauses, **parts):
    return read(contract(*clauses, **parts))


def shown(value):
    return None if value is None else str(value)
