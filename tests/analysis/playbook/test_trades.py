from pathlib import Path

import pytest
import yaml

from contract_assets.analysis.playbook.findings import assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import BUYER, SELLER, assessed, of_its_trade

WORDINGS = yaml.load(Path(__file__).with_name("trades.yaml").read_bytes(), yaml.CSafeLoader)


def fires(rule_id, clauses, we):
    """Runs this rule alone."""
    playbook = load_playbook()
    alone = playbook.model_copy(update={"rules": [rule for rule in playbook.rules if rule.id == rule_id]})
    text = DocumentText.of_lines(of_its_trade(*clauses.split("\n")))
    return bool(assess(text, read_terms(text), alone, we).findings)


@pytest.mark.parametrize(("rule", "kind"), [(rule, kind) for rule in WORDINGS for kind in WORDINGS[rule]])
def test_a_rule_knows_the_wordings_of_each_trade(rule, kind):
    we, is_risk = SELLER if kind.endswith("provider") else BUYER, not kind.startswith("spares")
    assert [clauses for clauses in WORDINGS[rule][kind] if fires(rule, clauses, we) is not is_risk] == []


@pytest.mark.parametrize("clause", Path(__file__).with_name("fair_terms.txt").read_text("utf-8").splitlines())
def test_a_fair_term_of_any_trade_is_no_risk_to_the_customer(clause):
    findings = assessed(of_its_trade(clause), BUYER).findings
    assert {f.rule for f in findings if f.spans and f.spans[0].quote in clause} <= {"counterparty_penalty"}


def test_private_persons_are_asked_for_no_vat_and_a_term_may_be_given_as_a_length():
    contract = (
        "Договор купли-продажи лодки\nЛосев Илья Петрович, именуемый далее «Продавец», с одной стороны, и "
        "Зуев Лев Ильич, именуемый далее «Покупатель», с другой стороны, заключили договор.\n"
        "1. Продавец передаёт лодку. Цена лодки составляет 9 000 рублей.\n2. Срок выплаты составляет месяц."
    )
    raised = {finding.rule: finding.fallback_wording for finding in assessed(contract, BUYER).findings}
    assert not {"vat_not_stated", "no_payment_term"} & raised.keys()
    assert "паспорт" in raised["missing_party_details"]
