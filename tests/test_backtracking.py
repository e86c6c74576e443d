"""Texts on which a careless pattern backtracks for minutes or for ever. Each must simply be read."""

import pytest

from contract_assets.analysis.builtin.side_letters.doubts import doubts_in
from contract_assets.analysis.kinds import Kind
from contract_assets.extraction.detect import _MARKDOWN_TABLE
from contract_assets.features.mfn.rules.reading import read_parameters
from contract_assets.features.mfn.rules.redaction.redactor import Redactor
from contract_assets.features.negotiation.rules.rewording import _PRICE_UP_TO_VAT
from contract_assets.features.negotiation.rules.signatories import _AUTHORITY
from contract_assets.features.negotiation.rules.signature_blocks import signers_in
from contract_assets.holdings.models import Clause
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.sentences import _SECTION_NUMBER
from contract_assets.prescreen.vat import _LEADS_TO_AMOUNT
from tests.analysis.builtin.side_letters.letters import answer_for, letter
from tests.features.calendar.builders import proposals
from tests.features.mfn.builders import book, clause, investor

LONG = 300_000


@pytest.mark.parametrize(
    ("pattern", "sound", "pumped"),
    [
        (is_page_number, "- Стр. 3 из 12 -", " " * LONG + "x"),
        (is_page_number, "стр3", "стр" + "1" * LONG + "x"),
        (_PRICE_UP_TO_VAT.match, "Цена 1 200 руб., включая НДС", "1" * LONG),
        (_MARKDOWN_TABLE.search, "| -- | :-- |", "--|--" + " " * LONG + "x"),
        (_SECTION_NUMBER.match, "1. Предмет договора", "1 " + "a" * LONG + "!"),
        (_LEADS_TO_AMOUNT.pattern(("ru",)).match, " 20 %, что составляет ", "составляет" * 40 + "!"),
    ],
    ids=["page number", "page word", "price", "table rule", "heading", "VAT"],
)
def test_a_pattern_fails_without_backtracking(pattern, sound, pumped):
    assert pattern(sound)
    assert not pattern(pumped)


@pytest.mark.parametrize(
    "piece", ["not ", "1% ", "each Investor that is a bank or ", "paragraph 1, ", "Aa and "]
)
def test_a_long_run_in_a_master_letter(piece):
    text = letter(f"1. The Management Fee is reduced by 0.1%. {piece * (20_000 // len(piece))}")
    assert "1" in {clause.clause_number for clause in answer_for(text, Kind.MSL).clauses}


@pytest.mark.parametrize("piece", ["not ", "other ", "this paragraph ", "Section 1 not ", "as "])
def test_a_long_run_where_doubts_are_looked_for(piece):
    text = letter(f"1. The fee is halved. This stays between us, {piece * (20_000 // len(piece))}")
    assert doubts_in(text, answer_for(text).clauses)[-1].bars


@pytest.mark.parametrize("piece", ["1", "1,", "обязательств", "суммиру", "равн", "Inc. ", "accepts burden "])
def test_a_long_run_in_an_mfn_clause(piece):
    wording = f"The Investor may elect any term within 30 days. See {piece * (60_000 // len(piece))}"
    assert read_parameters(Clause.model_construct(wording=wording, spans=())).parameters.days == 30


@pytest.mark.parametrize("piece", ["1", "_", "срок ", "shall ", ", которых ", "(a", "оплат"])
def test_a_long_run_beside_a_deadline(piece):
    found = proposals("ru", f"Покупатель платит в течение 5 дней. {piece * (20_000 // len(piece))} 3 дня")
    assert found[0].duty.offset == 5


def test_a_long_run_where_a_signatory_is_looked_for():
    assert signers_in("Oak Inc. By: Name: Ann Cole Title: Director", [("Oak Inc.", None)]) != [{}]
    assert signers_in("Oak Inc. By: Name: " + "A" * LONG, [("Oak Inc.", None)]) == [{}]
    assert not _AUTHORITY.search("действующ" * (LONG // 9))


@pytest.mark.parametrize("piece", ["A ", "Aa-", "its adviser, A ", "the Investor, being ", "holds 1% "])
def test_a_long_run_in_a_clause_for_a_form(piece):
    term = clause(1, 1, wording=f"It goes to Alder. See {piece * (20_000 // len(piece))}")
    redactor = Redactor(book([investor(1, name="Alder")], [term]), {})
    assert redactor.redact(term).text.startswith("It goes to [Investor].")
