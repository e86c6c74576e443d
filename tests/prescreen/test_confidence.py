from datetime import UTC, datetime

from contract_assets.in_force.corrections import Correction, corrected
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import DOUBTFUL_BELOW, Doubt, RoutingPolicy, RunnerUp, Terms
from contract_assets.prescreen.screen import conclude
from tests.prescreen.builders import ENGLISH, SMALL_AND_CLEAN, terms_of

RENEWS = "Если за 30 дней до окончания никто не возразит, Договор считается продлённым на год."
DISPUTES = "Споры рассматривает Арбитражный суд Тверской области. Применяется право Российской Федерации."


def test_every_value_of_a_plain_contract_has_a_confidence_and_none_is_doubtful():
    terms = terms_of(*SMALL_AND_CLEAN, RENEWS, DISPUTES)
    assert [name for name in fields.BY_NAME if getattr(terms, name) is None] == []
    assert terms.confidence.keys() >= fields.BY_NAME.keys() - {
        "contract_type",
        "governing_law",
        "party_a",
        "party_b",
    }
    assert terms.doubtful == ()


def test_a_price_that_is_not_chosen_is_a_runner_up_with_its_words():
    terms = terms_of("Цена Договора — 40 000 рублей.", "Цена Договора — 45 000 рублей.")
    [other] = terms.runners_up["total_amount"]
    assert (str(terms.total_amount), other.value, other.spans[0].quote) == (
        "40000.00",
        "45000.00",
        "45 000 рублей",
    )
    assert terms.confidence["total_amount"] + other.confidence <= 1


def test_a_corrected_value_has_no_confidence_and_no_runners_up():
    machine = conclude(
        terms_of("Цена Договора — 400 рублей.", "Цена Договора — 450 рублей."), RoutingPolicy(), 0
    )
    said = {
        "value": "450.00",
        "machine_value": "400.00",
        "reviewer": "anna",
        "corrected_at": datetime.now(UTC),
    }
    terms = corrected(machine, [Correction(field="total_amount", **said)])
    assert machine.confidence.keys() - terms.confidence.keys() == {"total_amount"}
    assert machine.runners_up.keys() - terms.runners_up.keys() == {"total_amount"}


def test_a_computed_end_is_no_surer_than_its_start():
    starts = ("Договор вступает в силу с 10.04.2026.", "Договор вступает в силу с 20.04.2026.")
    terms = terms_of(*starts, "Договор действует два года.")
    assert terms.confidence["end_date"] <= terms.confidence["start_date"] < 0.97


def test_a_clause_that_is_nearly_there_makes_its_absence_less_sure():
    near = terms_of("Досрочное расторжение не освобождает от оплаты.")
    assert near.has_termination_clause is False
    assert near.confidence["has_termination_clause"] < terms_of().confidence["has_termination_clause"]


def test_a_low_confidence_or_a_likely_runner_up_of_a_null_is_doubtful():
    terms = Terms(
        currency="RUB",
        party_a="Oak",
        confidence={"currency": DOUBTFUL_BELOW - 0.01, "party_a": DOUBTFUL_BELOW},
        runners_up={
            name: (RunnerUp(value="2026-01-01", confidence=chance, spans=()),)
            for name, chance in {"start_date": 0.4, "end_date": 0.05}.items()
        },
    )
    assert terms.doubtful == ("currency", "start_date")


def test_a_law_whose_box_is_not_ticked_is_not_chosen():
    laws = (
        "☐ This Agreement is governed by the laws of Texas.",
        "☒ This Agreement is governed by the laws of Ohio.",
    )
    assert terms_of("\n".join(("Law:", *laws)), **ENGLISH).governing_law == "Ohio"


def test_a_choice_that_was_left_open_is_a_blank():
    def doubts(second_box):
        terms = terms_of(*SMALL_AND_CLEAN, f"Отчёт:\n☐ по почте\n{second_box} лично")
        return [caution.doubt for caution in terms.cautions]

    assert (doubts("☐"), doubts("☒")) == ([Doubt.BLANKS], [])
