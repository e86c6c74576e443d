"""Four rules take up the clauses that the engine proposes, where a sentence in them carries the risk."""

import pytest

from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Circumstances, OurSide, ProposedClause
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.language.text import DocumentText
from tests.analysis.playbook.builders import NOBODY, english, found, russian

BUYER, SUPPLIER = OurSide(names=("Ashgrove Retail",)), OurSide(names=("Linden Works",))
ASIDE = "The parties shall meet twice a year."

# Each works against the Buyer.
RISKS = [
    ("exclusivity", "Buyer agrees not to let anyone but Supplier fit doors in its shops."),
    ("exclusivity", "Supplier shall have an exclusive mandate to fit doors in the shops."),
    ("non_compete", "For two years Buyer shall not operate a joinery within ten miles of Leeds."),
    ("non_compete", "Buyer shall stock no doors that are competitive with the goods."),
    ("change_of_control", "Supplier may terminate if most of the voting shares in Buyer are sold."),
    ("uncapped_liability", "Save for its indemnities, Buyer is not liable for lost profit."),
]
HARMLESS = [
    ("exclusivity", "This Agreement does not grant Buyer an exclusive territory."),
    ("exclusivity", "Buyer may use the catalogue solely to sell the goods."),
    ("exclusivity", "Buyer wishes to become an exclusive outlet."),
    ("exclusivity", '"Exclusive Period" means the time that is stated in an order.'),
    ("non_compete", "Buyer shall not disclose the business plan."),
    ("non_compete", "Buyer is free to sell competing doors."),
    ("change_of_control", "Buyer may assign this Agreement without consent in a merger."),
    ("change_of_control", "A sale of the shares in Buyer does not require Supplier's consent."),
    ("change_of_control", "Buyer shall notify Supplier of a change of control."),
    ("uncapped_liability", "Neither party is liable for lost profit."),
    ("uncapped_liability", "Except for fraud, neither party is liable for lost profit."),
    ("uncapped_liability", "Except as otherwise stated herein, neither party is liable for lost profit."),
]


def findings_of(rule, contract, we=NOBODY):
    """The rule's findings when an engine proposes all of section 2 as one clause of that category."""
    text = DocumentText.of_lines(contract)
    spans = tuple(p.span for p in text.paragraphs if p.span.start >= text.text.index("\n2.1."))
    clause = ProposedClause(category=rule, confidence=0.8, spans=spans, clause_number="2.1")
    answer = Answer(engine="test", version="1", clauses=(clause,))
    report = analyse(text, Kind.CONTRACT, None, Circumstances(our_side=we), answer)
    return [finding for finding in report.findings if finding.rule == rule]


@pytest.mark.parametrize(("rule", "sentence"), RISKS)
def test_a_proposed_clause_gives_a_finding_at_its_own_sentence_and_number(rule, sentence):
    contract = english(ASIDE, f"{ASIDE} {sentence}")
    assert found(rule, contract) == []
    [finding] = findings_of(rule, contract)
    assert ([span.quote for span in finding.spans], finding.clause_number) == ([sentence], "2.2")


@pytest.mark.parametrize(("rule", "sentence"), RISKS)
def test_it_is_a_risk_only_to_the_party_that_it_binds(rule, sentence):
    assert [len(findings_of(rule, english(sentence), we)) for we in (BUYER, SUPPLIER)] == [1, 0]


@pytest.mark.parametrize(("rule", "sentence"), HARMLESS)
def test_a_category_alone_is_no_finding(rule, sentence):
    assert findings_of(rule, english(sentence)) == []


@pytest.mark.parametrize("rule", sorted(dict(RISKS)))
def test_our_own_wording_is_no_risk(rule):
    [wording] = (each.fallback.en for each in load_playbook().rules if each.id == rule)
    assert findings_of(rule, english(wording.format(party="Buyer"))) == []


def test_a_ban_that_opens_a_list_governs_its_items():
    contract = english("Buyer shall not:\n(a) smoke on the site; or\n(b) operate a similar joinery in Leeds.")
    [finding] = findings_of("non_compete", contract, BUYER)
    assert "similar joinery" in finding.spans[0].quote
    assert findings_of("non_compete", contract, SUPPLIER) == []


def test_a_clause_that_a_wording_found_is_not_raised_twice():
    worded = "Buyer shall not sell products that compete with the goods."
    [finding] = findings_of("non_compete", english(RISKS[2][1], worded))
    assert finding.spans[0].quote == worded


def test_a_russian_contract_goes_by_its_own_wordings():
    assert findings_of("non_compete", russian(RISKS[2][1])) == []


def test_the_built_in_engine_finds_a_risk_that_no_wording_lists():
    sentence = (
        "During the Term and for two years after it, Buyer shall not, directly or indirectly, own, manage or "
        "engage in any business that makes doors within fifty miles of Leeds."
    )
    contract = english(ASIDE, sentence)
    report = analyse(DocumentText.of_lines(contract), Kind.CONTRACT, None, Circumstances())
    assert found("non_compete", contract) == []
    assert [f.spans[0].quote for f in report.findings if f.rule == "non_compete"] == [sentence]
