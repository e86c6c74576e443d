from collections import defaultdict
from pathlib import Path

import pytest
import yaml

from contract_assets.analysis.models import OurSide
from contract_assets.analysis.playbook.checks import all_checks, check_of
from contract_assets.analysis.playbook.findings import rests_on_absence
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.language.text import DocumentText
from tests.analysis.playbook.builders import (
    BUYER,
    NOBODY,
    SELLER,
    assessed,
    belarusian,
    english,
    found,
    russian,
    services,
)
from tests.every import every

CASES = defaultdict(lambda: {"fires": [], "spares": []})
for name in ("cases.yaml", "wordings.yaml"):
    for rule_id, kinds in yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader).items():
        for kind, listed in kinds.items():
            CASES[rule_id][kind] += listed
SIDES = {None: NOBODY, "seller": SELLER, "buyer": BUYER, "buyer_en": OurSide(names=("Ashgrove Retail",))}


def cases(kind):
    return [
        pytest.param(rule, case, id=f"{rule}-{number}")
        for rule, kinds in CASES.items()
        for number, case in enumerate(kinds[kind], 1)
    ]


def built(case):
    options = dict(case) if isinstance(case, dict) else {"clauses": [case] if isinstance(case, str) else case}
    clauses, we = options.pop("clauses", []), SIDES[options.pop("we", None)]
    cut = [clause for clause in clauses if not clause.endswith((".", "]"))]
    assert cut == [], "YAML cut a clause at a comma: quote it"
    words = " ".join(clauses)
    is_english = words and not any("а" <= letter <= "я" for letter in words)
    builder = english if is_english else belarusian if "ў" in words else russian
    if "Исполнител" in words or "Заказчик" in words:
        builder = services
    return builder(*clauses, **options), we


def may_report_an_absence(rule_id):
    (rule,) = (rule for rule in load_playbook().rules if rule.id == rule_id)
    return rests_on_absence(rule)


def test_every_rule_has_a_case_that_fires_it_and_a_near_miss():
    assert {rule for rule, kinds in CASES.items() if kinds["fires"] and kinds["spares"]} == {
        rule.id for rule in load_playbook().rules
    }


def test_every_check_has_a_rule_and_every_rule_its_texts_in_both_languages():
    rules = load_playbook().rules
    assert set(all_checks()) == {rule.id for rule in rules if check_of(rule)}
    assert every(r.message.ru and r.message.en and r.fallback.ru and r.fallback.en for r in rules)


@pytest.mark.parametrize(("rule", "case"), cases("fires"))
def test_a_rule_fires_on_the_documents_own_words(rule, case):
    contract, we = built(case)
    findings = found(rule, contract, we)
    assert findings
    text = DocumentText.of_lines(contract).text
    assert [span for finding in findings for span in finding.spans if not span.matches(text)] == []
    assert every(finding.spans for finding in findings) or may_report_an_absence(rule)
    assert every(finding.fallback_wording for finding in findings)


@pytest.mark.parametrize(("rule", "case"), cases("spares"))
def test_a_near_miss_does_not_fire(rule, case):
    assert found(rule, *built(case)) == []


@pytest.mark.parametrize(
    "clause", Path(__file__).with_name("boilerplate.txt").read_text("utf-8").splitlines()
)
def test_an_ordinary_clause_is_no_risk_to_the_customer(clause):
    findings = assessed(services(clause), BUYER).findings
    quoting = [f.rule for f in findings if f.spans and f.spans[0].quote in clause]
    assert set(quoting) <= {"counterparty_penalty"}
