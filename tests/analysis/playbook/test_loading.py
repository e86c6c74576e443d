import re
from pathlib import Path

import pytest

from contract_assets.analysis.models import Answer, OurSide
from contract_assets.analysis.playbook.loading import TOPICS, load_playbook
from contract_assets.analysis.rule_files import check_rule_files
from contract_assets.messages import in_language
from contract_assets.messages.failures import Failure, FailureClass
from tests.analysis.playbook.builders import BUYER, SELLER, assessed, found, russian

MANUAL = (Path(__file__).parents[3] / "docs" / "playbook.md").read_text(encoding="utf-8")
PENALTY = russian("Покупатель уплачивает пени 0,3 % за каждый день просрочки.")
STRANGER = OurSide(names=("ООО «Клён»",))
AMENDS = "version: '2'\nextends: builtin\nrules:\n"
OWN = "{id: own, severity: low, message: {en: Found.}, wording: {%s}}"


@pytest.fixture
def folder_with(tmp_path):
    def write(content, encoding="utf-8"):
        (tmp_path / "playbook.yaml").write_text(content, encoding=encoding)
        return tmp_path

    return write


def test_a_folder_without_a_playbook_leaves_ours(tmp_path):
    assert load_playbook(tmp_path) == load_playbook()


def test_a_rule_can_be_switched_off_and_a_parameter_changed(folder_with):
    folder = folder_with(
        f"{AMENDS}- {{id: uncapped_penalty, enabled: no}}\n"
        "- {id: high_penalty_rate, parameters: {max_daily_percent: 0.3}}"
    )
    before, after = ({f.rule for f in assessed(PENALTY, folder=f).findings} for f in (None, folder))
    assert before - after == {"uncapped_penalty", "high_penalty_rate"}
    assert check_rule_files(folder).endswith(f"playbook {load_playbook().version}+2")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_does_not_extend_ours_replaces_it(folder_with, encoding):
    folder = folder_with(f"version: 1.10\nrules:\n- {OWN % 'phrases: [ПЕНИ]'}", encoding)
    assert [(f.rule, f.message) for f in assessed(PENALTY, folder=folder).findings] == [("own", "Found.")]
    assert load_playbook(folder).version == "1.10"


def test_an_edited_copy_of_ours_takes_effect_at_once(folder_with):
    ours = "version: '3'\nrules:\n" + (TOPICS / "liability.yaml").read_text(encoding="utf-8")
    assert found("high_penalty_rate", PENALTY, folder=folder_with(ours))
    edited = ours.replace("max_daily_percent: 0.1", "max_daily_percent: 1")
    assert not found("high_penalty_rate", PENALTY, folder=folder_with(edited))


@pytest.mark.parametrize(
    ("wording", "fires"),
    [
        ("phrases: [уплачивает пени]", True),
        ("phrases: [уплач]", False),
        ("phrases: [уплач*]", True),
        ("phrases: [плачивает]", False),
        ("phrases: [пени ... день]", True),
        ("phrases: [пени день]", False),
        ("phrases: ['пени (.*']", False),
        ("phrases: [пени], together_with: [просроч*]", True),
        ("phrases: [пени], together_with: [дверей]", False),
        ("phrases: [пени], unless: [просроч*]", False),
        ("phrases: [пени], only_if: [дверей]", True),
        ("phrases: [пени], only_if: [окон]", False),
        ("phrases: [страхован*], absent: true", True),
        ("phrases: [пени], absent: true", False),
    ],
)
def test_a_wording_rule_needs_no_code(folder_with, wording, fires):
    assert bool(found("own", PENALTY, folder=folder_with(f"{AMENDS}- {OWN % wording}"))) is fires


def test_the_manuals_example_works_and_knows_our_side(folder_with):
    folder = folder_with(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    contract = russian("Покупатель вправе в любое время проводить аудит Поставщика.")
    assert found("audit_right", contract, SELLER, folder)[0].message.startswith("Покупатель может")
    assert not found("audit_right", contract, BUYER, folder)


def test_the_manual_lists_only_rules_that_exist():
    table = MANUAL.partition("## The rules")[2].partition("## Changing it")[0]
    listed = set(re.findall(r"(?:\| |, )`(\w+)`", table))
    assert len(listed) > 40 and listed <= {rule.id for rule in load_playbook().rules}


def test_a_fault_is_explained_in_russian_too(folder_with):
    with pytest.raises(Failure) as refusal:
        load_playbook(folder_with(f"{AMENDS}- {OWN % 'phrases: [a*b]'}"))
    assert "правило 'own': во фразе 'a*b' знак *" in in_language(refusal.value.message, "ru")


def test_a_warning_keeps_its_russian_when_a_report_is_stored():
    answer = Answer(engine="builtin", version="1", clauses=(), warnings=assessed(PENALTY, STRANGER).warnings)
    (warning,) = Answer.model_validate_json(answer.model_dump_json(round_trip=True)).warnings
    assert in_language(warning, "ru").startswith("Не удалось определить, какая из сторон")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must have a `version`"),
        ("version: 1\nrules: [", "not valid YAML in line"),
        ("version: 1\nrules: []", "rules"),
        ("version: 1\nextends: other\nrules: []", "`extends`"),
        (f"{AMENDS}- severity: low", "rule 1 has no `id`"),
        (f"{AMENDS}- id: no_forum\n- id: no_forum", "rule 'no_forum' stands 2 times"),
        (f"{AMENDS}- {{id: no_forun, enabled: no}}", "rule 'no_forun': no built-in check"),
        (f"{AMENDS}- {{id: no_forum, severity: grave}}", "rule 'no_forum': severity"),
        (f"{AMENDS}- {{id: no_forum, enable: no}}", "rule 'no_forum': enable"),
        (f"{AMENDS}- {{id: no_forum, types: [suply]}}", "rule 'no_forum': types, item 1"),
        (f"{AMENDS}- {{id: no_forum, message: Text}}", "message: it must be a mapping"),
        (f"{AMENDS}- {{id: no_forum, message: {{en: '{{court}}'}}}}", "{court} has no value"),
        (f"{AMENDS}- {{id: no_forum, message: {{en: '{{party.x}}'}}}}", "{party.x} has no value"),
        (f"{AMENDS}- {{id: no_forum, message: {{en: '{{party:9}}'}}}}", "a plain name"),
        (f"{AMENDS}- {{id: short_warranty, parameters: {{min_month: 6}}}}", "'min_month' is used by neither"),
        (f"{AMENDS}- {{id: short_warranty, parameters: {{min_months: six}}}}", "parameters, min_months"),
        (f"{AMENDS}- {{id: short_warranty, parameters: {{min_months: -6}}}}", "negative"),
        (
            "version: 1\nrules:\n- {id: short_warranty, severity: low, message: {en: A}}",
            "'min_months' is missing",
        ),
        (f"{AMENDS}- {OWN % 'phrases: []'}", "rule 'own': wording, phrases"),
        (f"{AMENDS}- {OWN % 'phrases: [a*b]'}", "* may only end a word"),
        (f"{AMENDS}- {OWN % 'phrases: [a ... b ... c ... d]'}", "more than 2 gaps"),
    ],
)
def test_a_bad_playbook_is_refused_by_file_rule_and_cause(folder_with, content, cause):
    folder = folder_with(content)
    with pytest.raises(Failure) as refusal:
        check_rule_files(folder)
    assert (refusal.value.failure_class, refusal.value.code) == (FailureClass.ENVIRONMENT, "bad_playbook")
    assert str(folder / "playbook.yaml") in refusal.value.message
    assert cause in refusal.value.message


ASKS = "{id: own, severity: low, message: {en: '{party}: {term}'}, parameters: {%s}, %s}"
STORES = "concepts: {store: [хранит*, хранени*]}\n"


@pytest.mark.parametrize(
    ("asks", "messages"),
    [
        ("finds: [store]", ["Сторона: хранить"]),
        ("finds: [{act: store, mode: [must], against: subject}]", ["Покупатель: хранить"]),
        ("finds: [{act: store, against: other}]", ["Поставщик: хранить"]),
        ("finds: [{act: store, mode: [may]}]", []),
        ("finds: [{act: store, not_by: customer}]", []),
        ("finds: [{says: store, with: [penalty]}]", []),
        ("finds: [{says: store, without: [must]}]", []),
        ("finds: [{says: store, days_above: most}]", ["Сторона: 40 дней"]),
        ("finds: [{says: store, days_below: most}]", []),
        ("finds: [store], settled_by: [performs]", []),
        ("finds: [store], only_if: [notary]", []),
        ("missing: true, settled_by: [notary]", ["Сторона:"]),
    ],
)
def test_a_user_can_ask_questions_with_concepts_of_their_own(folder_with, asks, messages):
    rule = ASKS % ("most: 30" * ("most" in asks), asks)
    contract = russian("Покупатель обязан хранить тару в течение 40 дней.")
    findings = found("own", contract, folder=folder_with(f"{STORES}{AMENDS}- {rule}"))
    assert [finding.message for finding in findings] == messages


def test_a_user_can_add_words_to_a_built_in_concept(folder_with):
    contract = russian("Поставщик вправе изменить ценник.")
    folder = folder_with(f"concepts: {{price: [ценник]}}\n{AMENDS}- id: exit_fee")
    assert [bool(found("unilateral_price_change", contract, folder=f)) for f in (None, folder)] == [
        False,
        True,
    ]


def test_a_built_in_id_needs_only_its_parameters_and_texts(folder_with):
    rule = "{id: short_warranty, severity: high, parameters: {min_months: 36}, message: {en: '{term}'}}"
    folder = folder_with(f"version: 1\nrules:\n- {rule}")
    findings = assessed(russian("Гарантийный срок составляет 24 месяца."), folder=folder).findings
    assert [finding.message for finding in findings] == ["24 месяца"]


def test_a_users_severity_and_fallback_outrank_sizes_and_repairs(folder_with):
    folder = folder_with(f"{AMENDS}- {{id: uncapped_penalty, severity: low, fallback: {{ru: Пени нет.}}}}")
    [finding] = found("uncapped_penalty", PENALTY, folder=folder)
    assert (finding.severity, finding.fallback_wording) == ("low", "Пени нет.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{AMENDS}- {{id: exit_fee, finds: [nothing]}}", "rule 'exit_fee': there is no concept 'nothing'"),
        (f"{AMENDS}- {{id: exit_fee, finds: [{{with: [price]}}]}}", "either `says` or `act`"),
        (f"{AMENDS}- {{id: exit_fee, finds: [{{says: price, days_above: most}}]}}", "'most' is missing"),
        (f"concepts: {{own: ['a(b']}}\n{AMENDS}- id: exit_fee", "may have only words"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(folder_with, content, cause):
    with pytest.raises(Failure) as refusal:
        load_playbook(folder_with(content))
    assert cause in refusal.value.message
