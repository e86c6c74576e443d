import pytest

from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, NotChecked, Report
from contract_assets.analysis.playbook.findings import assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.language.text import DocumentText
from contract_assets.messages import in_language
from contract_assets.prescreen.models import Caution, Doubt
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import BUYER, NOBODY, SELLER, assessed, english, russian
from tests.every import every

INVOICE = "Счёт на оплату № 5 от 2 марта 2026 г.\nДвери, 40 шт."
ADDENDUM = russian(title="Дополнительное соглашение № 2 к договору поставки № 1")


@pytest.mark.parametrize("contract", [russian("Споры разрешаются в суде."), english(), ADDENDUM, INVOICE])
def test_each_rule_is_in_the_checklist_once(contract):
    findings, _, checklist, _ = assessed(contract)
    skipped = [rule for rules in checklist.not_checked.values() for rule in rules]
    listed = [*checklist.risk, *checklist.fine, *checklist.absent, *skipped]
    assert sorted(listed) == sorted(rule.id for rule in load_playbook().rules)
    assert set(checklist.risk) == {finding.rule for finding in findings}


@pytest.mark.parametrize(
    ("rule", "clause", "we"),
    [
        ("no_force_majeure", "Стороны не отвечают за форс-мажор.", NOBODY),
        ("no_forum", "Споры рассматривает Арбитражный суд Тверской области.", NOBODY),
        ("short_warranty", "Гарантийный срок составляет два года.", NOBODY),
        ("unilateral_price_change", "Поставщик не вправе изменять цену.", NOBODY),
        ("unilateral_price_change", "Поставщик вправе изменять цену.", SELLER),
        ("uncapped_penalty", "Покупатель уплачивает пени 0,1 % в день, но не более 5 %.", BUYER),
        ("one_sided_termination", "Любая из Сторон вправе отказаться от Договора.", BUYER),
    ],
)
def test_a_fine_rule_has_its_words(rule, clause, we):
    assert assessed(russian(clause), we).checklist.fine[rule].quote == clause


def test_long_words_are_cut_and_still_quote_the_text():
    contract = russian(f"Стороны не отвечают за форс-мажор, {'пожар и паводок, ' * 30}засуху.")
    words = assessed(contract).checklist.fine["no_force_majeure"]
    assert len(words.quote) <= 200 and words.matches(contract)


@pytest.mark.parametrize(
    ("contract", "rule", "reason"),
    [
        (INVOICE, "exit_fee", NotChecked.NOT_A_CONTRACT),
        (ADDENDUM, "no_forum", NotChecked.MAIN_CONTRACT),
        (russian(title="Договор аренды № 1"), "seller_pledge", NotChecked.OTHER_TYPE),
        (english(), "vat_not_stated", NotChecked.OTHER_LANGUAGE),
        (english(), "no_tax_warranties", NotChecked.OTHER_LAW),
        (russian(), "short_payment_term", NotChecked.SIDE_UNKNOWN),
    ],
)
def test_a_rule_that_was_not_checked_says_why(contract, rule, reason):
    assert rule in assessed(contract).checklist.not_checked[reason]


def test_a_rule_that_is_switched_off_says_so(tmp_path):
    (tmp_path / "playbook.yaml").write_text(
        "version: 1\nextends: builtin\nrules: [{id: exit_fee, enabled: no}]"
    )
    assert assessed(russian(), folder=tmp_path).checklist.not_checked[NotChecked.SWITCHED_OFF] == (
        "exit_fee",
    )


def test_nothing_is_called_absent_while_pages_are_unread():
    text = DocumentText.of_lines(russian())
    terms = read_terms(text).model_copy(update={"cautions": (Caution(doubt=Doubt.UNREAD_PAGES),)})
    checklist = assess(text, terms, load_playbook(), NOBODY).checklist
    assert "exit_fee" in assessed(russian()).checklist.absent
    assert checklist.absent == () and "exit_fee" in checklist.not_checked[NotChecked.PAGES_UNREAD]


def test_each_reason_and_rule_has_words_in_both_languages():
    assert every(in_language(reason.message, "ru") != reason.message for reason in NotChecked)
    assert every(rule.title.ru and rule.title.en for rule in load_playbook().rules)


def test_a_stored_report_keeps_its_checklist():
    report = analyse(DocumentText.of_lines(russian()), Kind.CONTRACT, None, Circumstances())
    stored = Report.model_validate_json(report.model_dump_json(round_trip=True))
    assert stored.checklist == report.checklist and stored.checklist.fine
