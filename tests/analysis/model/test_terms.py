from dataclasses import replace
from datetime import date
from decimal import Decimal
from types import SimpleNamespace

import pytest

from contract_assets.analysis.model.replies import TermReply
from contract_assets.analysis.model.terms import fill_terms
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import RoutingPolicy, Terms
from contract_assets.prescreen.screen import conclude
from contract_assets.prescreen.value_kinds import DAYS, MONTHS
from contract_assets.prescreen.values import DocumentForm
from tests.analysis.model.builders import long_contract, reader_of, source
from tests.every import every
from tests.model_server import says

TEXT = """Договор между ООО «Ромашка» (Поставщик) и АО «Вектор», г. Минск.
За всё причитается 1 050 000 (один миллион пятьдесят тысяч) рублей, за тару 40 (пятьдесят) евро.
Работаем с 1 марта 2026 года по 31.12.2026."""
NOTHING = Terms(document_form=DocumentForm.CONTRACT)


def filled(server, claims, text=TEXT, **known):
    server.queue(says(lambda asked: {**dict.fromkeys(asked.schema["properties"]), **claims}))
    return fill_terms(DocumentText.of_lines(text), NOTHING.model_copy(update=known), reader_of(server))


@pytest.mark.parametrize(
    ("field", "claim", "value"),
    [
        ("party_a", source("между ООО Ромашка", 1, value="ооо ромашка"), "ООО «Ромашка»"),
        ("party_a", source("между ООО Ромашка", 1, value="ООО «Лютик»"), None),
        ("party_a", source("ООО «Лютик»", 1, value="ООО «Лютик»"), None),
        ("party_a", source("(Поставщик)", 1, value="Поставщик"), None),
        ("total_amount", source("причитается 1 050 000", 2, value="1050000"), Decimal("1050000.00")),
        ("total_amount", source("причитается 1 050 000", 2, value="1500000"), None),
        ("total_amount", source("050 000", 2, value="50000"), None),
        ("total_amount", source("причитается 1 050 000", 2, value="40"), None),
        ("total_amount", source("причитается 1 050 000", 2, value="sNaN"), None),
        ("total_amount", source("причитается 1 050 000", 3, value="1050000"), None),
        ("currency", source("тысяч) рублей", 2, value="BYN"), "BYN"),
        ("currency", source("тысяч) рублей", 2, value="RUB"), None),
        ("currency", source("тысяч) рублей", 2, value="EUR"), None),
        ("start_date", source("с 1 марта 2026 года по 31.12.2026", 3, value="2026-03-01"), date(2026, 3, 1)),
        ("end_date", source("с 1 марта 2026 года по 31.12.2026", 3, value="2026-12-31"), date(2026, 12, 31)),
        ("end_date", source("по 31.12.2026", 3, value="2027-12-31"), None),
    ],
)
def test_a_value_is_taken_only_when_our_parsers_read_it_in_the_quoted_words(server, field, claim, value):
    terms = filled(server, {field: claim})
    assert getattr(terms, field) == value
    assert (field in terms.from_model) == (field in terms.evidence) == (value is not None)
    grounded = [span.matches(TEXT) for spans in terms.evidence.values() for span in spans]
    assert every(grounded) if getattr(terms, field) else not grounded


def test_a_value_from_the_model_has_no_confidence(server):
    claim = source("по 31.12.2026", 3, value="2026-12-31")
    terms = filled(server, {"end_date": claim}, currency="BYN", confidence={"currency": 0.9, "end_date": 0.4})
    assert (terms.from_model, terms.confidence) == (("end_date",), {"currency": 0.9})


def test_only_missed_fields_are_asked_for_and_a_found_one_never_changes(server):
    claim = source("АО «Вектор»", 1, value="АО «Вектор»")
    terms = filled(server, {"party_a": claim, "party_b": claim}, party_a="ООО «Ромашка»", currency="BYN")
    assert server.asked[0].schema["required"] == ["party_b", "total_amount", "start_date", "end_date"]
    assert (terms.party_a, terms.party_b, terms.from_model) == ("ООО «Ромашка»", "АО «Вектор»", ("party_b",))


@pytest.mark.parametrize(
    ("known", "claims"),
    [
        ({"party_a": "ООО «Ромашка»"}, {"party_b": source("«Ромашка»", 1, value="Ромашка")}),
        ({"currency": "USD"}, {"total_amount": source("1 050 000", 2, value="1050000")}),
        ({"start_date": date(2026, 6, 1)}, {"end_date": source("1 марта 2026", 3, value="2026-03-01")}),
    ],
)
def test_a_value_that_contradicts_the_patterns_is_left_out(server, known, claims):
    assert filled(server, claims, **known) == NOTHING.model_copy(update=known)


def test_a_total_brings_its_currency_and_the_check_against_its_words(server):
    terms = filled(server, {"total_amount": source("за тару 40", 2, value="40.00")})
    assert (terms.currency, terms.amount_matches_words) == ("EUR", False)
    assert terms.evidence["total_amount"][0].quote == "за тару 40 (пятьдесят) евро"


def test_what_a_model_filled_is_never_enough_for_approval(server):
    flags = dict.fromkeys(("has_penalty_clause", "has_termination_clause", "has_arbitration"), False)
    known = {"contract_type": "supply", "party_a": "A", "party_b": "B", **flags}
    terms = filled(server, {"total_amount": source("1 050 000", 2, value="1050000")}, **known)
    policy = RoutingPolicy(auto_approve=True, high_value_threshold=2_000_000)
    assert conclude(terms, policy, 0).routing_decision == "manual_review"
    assert conclude(terms.model_copy(update={"from_model": ()}), policy, 0).routing_decision == "auto_approve"


def test_reading_stops_once_nothing_is_missing(server):
    known = {"party_a": "A", "party_b": "B", "total_amount": 1, "currency": "BYN", "start_date": date.min}
    claims = {"end_date": source("31.12.2026", 3, value="2026-12-31")}
    assert filled(server, claims, f"{TEXT}\n{long_contract(200)}", **known).from_model == ("end_date",)
    assert len(server.asked) == 1


def test_nothing_is_asked_about_a_document_that_is_no_contract(server):
    assert (filled(server, {}, document_form=DocumentForm.INVOICE).from_model, server.paths) == ((), [])


@pytest.mark.parametrize(
    ("kind", "words", "claimed", "value"),
    [
        (DAYS, "2 года", "730", 730),
        (DAYS, "2 года", "24", None),
        (MONTHS, "2 года", "24", 24),
        (MONTHS, "2 года", "730", None),
        (MONTHS, "90 дней", "3", None),
        (MONTHS, "90 дней", "None", None),
    ],
)
def test_a_duration_is_checked_in_the_unit_of_its_field(monkeypatch, kind, words, claimed, value):
    name = "renewal_notice_days"
    field = replace(fields.BY_NAME[name], kind=kind, ask_model="the notice period.")
    monkeypatch.setattr(fields, "ALL", (field,))
    monkeypatch.setitem(fields.BY_NAME, name, field)
    reply = SimpleNamespace(**{name: TermReply(**source(words, 1, value=claimed))})
    reader = SimpleNamespace(read=lambda passages, _: [(tuple(passages), reply)])
    terms = fill_terms(DocumentText.of_lines(f"Уведомление направляется за {words}."), NOTHING, reader)
    assert terms.renewal_notice_days == value
