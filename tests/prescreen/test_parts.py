from datetime import date

import pytest

from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import RoutingPolicy
from contract_assets.prescreen.screen import prescreen
from tests.every import every

PARTIES = "ООО «Ветла», именуемое «Исполнитель», и АО «Ольха», именуемое «Заказчик»,"
CONTRACT = f"""ДОГОВОР ОКАЗАНИЯ УСЛУГ № 7
г. Псков, 2 февраля 2026 г.
{PARTIES} заключили настоящий договор о нижеследующем.
1. Исполнитель убирает помещения Заказчика.
2. Цена договора составляет 50 000 рублей.
3. Договор вступает в силу с момента подписания и действует до 30 ноября 2026 г.
"""
LETTER = """ООО «Тополь»
Исх. № 18 от 9 сентября 2026 г.
Уважаемая Ия Львовна!
Направляем вам бумаги по сделке общей стоимостью 700 000 рублей. Приложение:
Договор оказания услуг № 7 на 2 л.
Дополнительное соглашение № 2 на 1 л.
Секретарь Гук Я. Я.
"""
CHANGE = f"""к договору № 7 от 2 февраля 2026 г.
г. Псков, 1 июня 2026 г.
{PARTIES} договорились о следующем.
1. Увеличить цену. Цена договора составляет 300 000 рублей.
2. Договор действует до 1 марта 2029 г.
"""
AMENDMENT = f"Дополнительное соглашение № 2\n{CHANGE}"
BLANK = f"""Приложение № 3 к договору
Дополнительное соглашение № ___
от «__» ______ 20__ г.
{PARTIES} договорились изложить пункт ___ в следующей редакции: ______
"""
ACT = f"Приложение № 2\nАКТ № ___ (форма)\n{PARTIES} составили настоящий акт.\n"
ENGLISH = """SERVICES AGREEMENT
This Services Agreement is made on February 2, 2026 between Alder Ltd ("Supplier") and Rowan Inc. ("Client").
1. The Supplier shall clean the premises, and the parties agree that the Client shall give access to them.
2. The total price is USD 50,000.
3. This Agreement expires on November 30, 2026.
"""
ENGLISH_LETTER = (
    "Poplar LLP\nSeptember 9, 2026\nDear Ms Finch,\nPlease find enclosed the papers. Our fee is USD 900.\n"
)
ENGLISH_CHANGE = """FIRST AMENDMENT TO SERVICES AGREEMENT
This First Amendment is made on June 1, 2026 between Alder Ltd and Rowan Inc.
Clause 2 is amended to read: The total price is USD 300,000. This Agreement expires on March 1, 2029.
"""
CLAUSE = "Amendment\nThis Agreement may be amended only in a writing made between the parties.\n"


@pytest.mark.parametrize(
    ("pieces", "kinds"),
    [
        ((CONTRACT, AMENDMENT), "contract amendment"),
        ((LETTER, CONTRACT), "covering_letter contract"),
        ((LETTER, CONTRACT, ACT, AMENDMENT, AMENDMENT), "covering_letter contract amendment amendment"),
        ((AMENDMENT, CONTRACT), "amendment contract"),
        ((LETTER, AMENDMENT, CONTRACT), "covering_letter amendment contract"),
        ((CONTRACT, "СОГЛАШЕНИЕ ОБ ИЗМЕНЕНИИ ЦЕНЫ\n", CHANGE), "contract amendment"),
        ((CONTRACT, "Дополнительное соглашение № __\n", CHANGE), "contract amendment"),
        ((ENGLISH_LETTER, ENGLISH, CLAUSE, ENGLISH_CHANGE), "covering_letter contract amendment"),
        ((CONTRACT, ACT, BLANK), ""),
        ((CONTRACT, "Дополнительное соглашение заключается письменно.\n", ACT), ""),
        ((ENGLISH, CLAUSE), ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_terms_are_the_contracts_and_an_amendment_is_named(pieces, kinds):
    text = DocumentText.of_lines("".join(pieces))
    result = prescreen(text, None, RoutingPolicy(auto_approve=True))
    assert [part.kind for part in result.parts] == kinds.split()
    assert (result.total_amount, result.end_date) == (50_000, date(2026, 11, 30))
    assert result.contract_date == date(2026, 2, 2)
    assert every(span.matches(text.text) for spans in result.evidence.values() for span in spans)
    titles = [part.title for part in result.parts if part.kind == "amendment"]
    assert [span for c in result.cautions if c.doubt == "amendment" for span in c.spans] == titles
    if titles:
        assert result.routing_decision != "auto_approve"
        assert any(titles[0].quote in reason for reason in result.reasons)


def test_a_short_contract_that_gives_its_parties_no_roles_ends_the_letter():
    contract = "ДОГОВОР № 7\nООО «Ольха» и АО «Рябина» заключили этот договор.\n1. Цена — 50 000 рублей.\n"
    parts = prescreen(DocumentText.of_lines(LETTER + contract + AMENDMENT), None, RoutingPolicy()).parts
    assert [part.kind for part in parts] == ["covering_letter", "contract", "amendment"]


@pytest.mark.parametrize(
    "words",
    [AMENDMENT, LETTER, LETTER + AMENDMENT, f"{AMENDMENT}3. Изложить договор в новой редакции.\n{CONTRACT}"],
    ids=["amendment", "letter", "both", "restated"],
)
def test_a_file_with_no_contract_of_its_own_has_no_parts(words):
    assert prescreen(DocumentText.of_lines(words), None, RoutingPolicy()).parts == ()
