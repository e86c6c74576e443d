"""ООО «Ромашка» and ЗАО «Ромашка» are two parties wherever names are compared."""

import pytest

from contract_assets.analysis.models import Mention, OurSide
from contract_assets.analysis.reading.sides import our_sides, read_sides
from contract_assets.analysis.register_matching import resolve
from contract_assets.language.scan import Scan
from tests.analysis.playbook.builders import found, russian
from tests.prescreen.builders import read

CONTRACT = """Договор поставки № 1
г. Тверь 2 марта 2026 г.
Общество с ограниченной ответственностью «Ромашка», именуемое в дальнейшем «Поставщик», с одной стороны, и \
ЗАО «Ромашка», именуемое в дальнейшем «Покупатель», с другой стороны, заключили договор о нижеследующем.
1. Предмет договора
1.1. Поставщик обязуется поставить двери.
2. Реквизиты
ООО «Ромашка»
ИНН 7460918233
Закрытое акционерное общество «Ромашка»
ИНН 7413902758"""


def our_roles(text, name):
    sides = read_sides(Scan(text), read(text).parties)
    return [side.label for side in our_sides(sides, OurSide(names=(name,)))]


def test_the_prescreen_keeps_both_with_their_own_tax_ids():
    assert [(party.role, party.inn) for party in read(CONTRACT).parties] == [
        ("Поставщик", "7460918233"),
        ("Покупатель", "7413902758"),
    ]


@pytest.mark.parametrize(
    ("text", "name", "roles"),
    [
        (CONTRACT, "ООО Ромашка", ["Поставщик"]),
        (CONTRACT, "Закрытое акционерное общество «Ромашка»", ["Покупатель"]),
        (CONTRACT, "Ромашка", []),
        (russian(), "Липа", ["Поставщик"]),
        (russian(), "ЗАО «Липа»", []),
    ],
    ids=["ООО", "ЗАО", "ambiguous", "no form", "another form"],
)
def test_our_side(text, name, roles):
    assert our_roles(text, name) == roles


@pytest.mark.parametrize(
    ("name", "register", "match"),
    [
        ("ООО «Ромашка»", ["ООО «Ромашка»", "ЗАО «Ромашка»"], "exact"),
        ("ООО «Ромашка»", ["ЗАО «Ромашка»"], "none"),
        ("Ромашка", ["ЗАО «Ромашка»"], "exact"),
        ("Ромашка", ["ООО «Ромашка»", "ЗАО «Ромашка»"], "ambiguous"),
    ],
)
def test_the_register(name, register, match):
    assert resolve(Mention(name=name, spans=()), register).match == match


@pytest.mark.parametrize(("form", "findings"), [("ООО", 1), ("СООО", 1), ("ТСЖ", 1), ("ТОО", 0)])
def test_every_local_form_needs_a_tax_id(form, findings):
    assert len(found("missing_party_details", russian(seller_id="").replace("ООО", form))) == findings
