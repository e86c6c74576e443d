import pytest

from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.language.text import DocumentText
from tests.analysis.playbook.builders import BUYER, assessed, russian


@pytest.mark.parametrize(
    ("theirs", "rules", "ours"),
    [
        (
            "Покупатель уплачивает пени 1 % за каждый день просрочки. Пени платятся по счёту.",
            {"uncapped_penalty", "high_penalty_rate"},
            "Покупатель уплачивает пени 0,1 % за каждый день просрочки, но не более 10 % суммы "
            "просроченного обязательства. Пени платятся по счёту.",
        ),
        (
            "Споры разрешаются в суде.",
            {"no_forum"},
            "Споры из Договора рассматривает суд по месту нахождения истца.",
        ),
        (
            "Поставщик вправе в одностороннем порядке изменять условия Договора и цены.",
            {"unilateral_amendment", "unilateral_price_change"},
            "Условия Договора изменяются только по письменному соглашению Сторон. "
            "Цена может быть изменена только по письменному соглашению Сторон.",
        ),
        (
            "За каждый день задержки Покупатель уплачивает штрафную неустойку в размере 3 000 рублей.",
            {"uncapped_penalty", "damages_on_top_of_penalty"},
            "Убытки возмещаются только в части, не покрытой неустойкой. "
            "Общий размер неустойки не может превышать 10 % суммы просроченного обязательства.",
        ),
    ],
)
def test_the_findings_on_one_clause_give_one_text(theirs, rules, ours):
    contract = russian(theirs)
    accepted = {f.rule: f for f in assessed(contract, BUYER).findings if f.rule in rules}
    [row] = rows_of(DocumentText.of_lines(contract), dict(sorted(accepted.items())), {})
    assert (set(row.findings), row.point.ours) == (rules, ours)
