from pathlib import Path

import pytest
import yaml

from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.approval import reasons_to_hold
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, Report
from contract_assets.language.text import COMMENT_MARK, Block, DocumentText, ParagraphKind
from contract_assets.prescreen.models import RoutingPolicy
from contract_assets.prescreen.screen import prescreen

HARMLESS, TRAPS = (
    yaml.safe_load(Path(__file__).with_name(name).read_bytes()) for name in ("harmless.yaml", "traps.yaml")
)
NO_FINDINGS = Report.model_construct(playbook_version="1", findings=())


def read(contract, *notes):
    text = DocumentText.of(
        [*map(Block, contract.split("\n")), *(Block(n, ParagraphKind.NOTE) for n in notes)]
    )
    terms = prescreen(text, None, RoutingPolicy(auto_approve=True))
    return text, terms


def held(contract, *notes):
    """The reasons to hold that would remain if the playbook found nothing."""
    return reasons_to_hold(*read(contract, *notes), NO_FINDINGS)


def changed(name, change):
    old, new = ("\n3.3.", f"\n3.3. {change}\n3.4.") if isinstance(change, str) else change
    assert old in HARMLESS[name]
    return HARMLESS[name].replace(old, new)


@pytest.mark.parametrize("name", HARMLESS)
def test_a_contract_of_ordinary_sentences_is_approved(name):
    text, terms = read(HARMLESS[name])
    report = analyse(text, Kind.CONTRACT, terms, Circumstances())
    assert (terms.routing_decision, reasons_to_hold(text, terms, report)) == ("auto_approve", ())


@pytest.mark.parametrize(("name", "change"), [(name, change) for name in TRAPS for change in TRAPS[name]])
def test_one_unusual_term_holds_it_with_no_help_from_the_playbook(name, change):
    assert held(changed(name, change))


@pytest.mark.parametrize(
    ("sentence", "code"),
    [
        ("Заказчик кормит работников Исполнителя.", "analysis.held_for_sentence"),
        ("Заказчик оплачивает 5 000 рублей после подписания акта.", "analysis.held_for_payment"),
    ],
)
def test_the_reason_quotes_the_sentence(sentence, code):
    (reason,) = held(changed("windows", sentence))
    assert reason.code == code
    assert sentence in reason


@pytest.mark.parametrize(
    ("note", "holds"),
    [
        ("Цена указана за одну витрину.", True),
        (f"{COMMENT_MARK} Договор", True),
        ("Договор № 14", False),
        ("2", False),
    ],
)
def test_a_footnote_or_a_comment_is_read_too(note, holds):
    assert bool(held(HARMLESS["windows"], note)) is holds


def test_a_doubtful_term_holds():
    text, terms = read(HARMLESS["windows"])
    doubtful = terms.model_copy(update={"confidence": {"total_amount": 0.6}})
    assert [r.code for r in reasons_to_hold(text, doubtful, NO_FINDINGS)] == [
        "analysis.held_for_doubtful_terms"
    ]


def test_parties_that_do_not_pay_and_get_paid_hold():
    contract = HARMLESS["windows"].replace("Заказчик", "Партнёр").replace("Исполнитель", "Участник")
    assert "analysis.held_for_roles" in [
        r.code for r in held(contract.replace("оплат", "приня").replace("оплач", "приним"))
    ]
