import pytest

from contract_assets.analysis.approval import reasons_to_hold
from contract_assets.analysis.models import Coverage, Finding, Report
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms


def held(line="", severities=(), playbook="1"):
    report = Report(
        engine="builtin",
        version="1",
        clauses=(),
        findings=[Finding(rule=f"rule_{s}", severity=s, message="A risk") for s in severities],
        coverage=Coverage(paragraphs=1, covered=1, uncovered=0),
        catalogue_version="1",
        playbook_version=playbook,
    )
    return [
        reason.code for reason in reasons_to_hold(DocumentText.of_lines(f"Договор\n{line}"), Terms(), report)
    ]


@pytest.mark.parametrize(("severity", "holds"), [("low", False), ("medium", True), ("high", True)])
def test_a_finding_above_low_holds(severity, holds):
    assert ("analysis.held_for_findings" in held(severities=[severity])) is holds


def test_a_report_that_the_playbook_never_saw_clears_nothing():
    assert held(playbook=None) == ["analysis.held_unchecked"]


@pytest.mark.parametrize(
    ("line", "is_blank"),
    [
        ("Товар отгружается за ___ календарных недель.", True),
        ("Товар отгружается за …… недель.", True),
        ("Notice is given ...... weeks ahead.", True),
        ("3.1. Адрес склада: ________", True),
        ("Продавец: ООО «НАИМЕНОВАНИЕ КОМПАНИИ»", True),
        ("Продавец ________ /Лосев А. А./", False),
        ("Директор ________ Лосев А. А.", False),
        ("________ (подпись) ________ (ФИО)", False),
        ("By: ________", False),
        ("Окна, двери, витрины...", False),
    ],
)
def test_a_blank_holds_and_a_line_for_a_signature_does_not(line, is_blank):
    assert ("prescreen.doubt_blanks" in held(line)) is is_blank
