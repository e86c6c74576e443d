from decimal import Decimal

import pytest
from fastapi.testclient import TestClient

from contract_assets.extraction.models import ExtractionFacts, Format
from contract_assets.language.text import DocumentText
from contract_assets.messages import in_language
from contract_assets.prescreen.models import PrescreenResult, RoutingPolicy
from contract_assets.prescreen.routing import route
from contract_assets.prescreen.screen import EXTRACTOR_VERSION, prescreen
from contract_assets.web.app import create_app
from tests.prescreen.builders import BELARUSIAN, ENGLISH, SMALL_AND_CLEAN, contract, read, terms_of

ON = RoutingPolicy(auto_approve=True)
CLEAN = contract(*SMALL_AND_CLEAN)


def screened(text, facts=None, policy=ON):
    return prescreen(DocumentText.of_lines(text), facts, policy)


def test_a_small_clean_contract_is_approved_only_when_approval_is_on():
    approved, waiting = screened(CLEAN), screened(CLEAN, policy=RoutingPolicy())
    assert (approved.routing_decision, approved.confidence_score) == ("auto_approve", 1.0)
    assert approved.extractor_version == EXTRACTOR_VERSION
    assert (waiting.routing_decision, waiting.reasons[0]) == (
        "manual_review",
        "Automatic approval is switched off",
    )
    assert (waiting.auto_summary, waiting.auto_findings) == (None, ())


@pytest.mark.parametrize(
    "clause",
    [
        "Неустойка по Договору не начисляется.",
        "Аванс составляет 9 000 рублей.",
        "Споры разрешаются в суде.",
        "Исполнитель __________ /Ким О. Ю./ «___» ________ 2026 г.",
        "Банк: р/с 40702810000000000001, ИНН 7707083893, тел. +7 900 000-00-00.",
    ],
)
def test_harmless_wording_does_not_stand_in_the_way(clause):
    assert screened(contract(*SMALL_AND_CLEAN, clause)).routing_decision == "auto_approve"


@pytest.mark.parametrize(
    ("change", "decision", "reason"),
    [
        (
            {"total_amount": Decimal("100000.01")},
            "deep_analysis",
            "100 000.01 RUB is above the 100 000 threshold",
        ),
        (
            {"total_amount": Decimal(100_000)},
            "auto_approve",
            "100 000.00 RUB is within the 100 000 threshold",
        ),
        ({"has_penalty_clause": True}, "deep_analysis", "The contract has a penalty clause"),
        ({"has_arbitration": True}, "deep_analysis", "Disputes go to arbitration"),
        ({"party_b": None, "has_penalty_clause": True}, "manual_review", "The second party was not found"),
        ({"contract_type": None}, "manual_review", "The contract type was not found"),
        ({"total_amount": None}, "manual_review", "The total amount is unknown"),
        ({"currency": None}, "manual_review", "The currency is unknown"),
        ({"has_arbitration": None}, "manual_review", "The arbitration clause is unknown"),
        ({"from_model": ("total_amount",)}, "manual_review", "The total amount was filled in by a model"),
        (
            {"start_date": None, "end_date": None, "currency": None},
            "manual_review",
            "Confidence 0.7 is below the 0.75 threshold (unknown: currency, start date, end date)",
        ),
    ],
)
def test_routing_rules(change, decision, reason):
    routing = route(read(CLEAN).model_copy(update=change), ON)
    assert (routing.decision, routing.reasons[0]) == (decision, reason)


def test_a_currency_has_its_own_threshold():
    def decision(currency):
        policy = RoutingPolicy(auto_approve=True, high_value_by_currency={currency: Decimal(1000)})
        return route(read(CLEAN), policy).decision

    assert (decision("RUB"), decision("USD")) == ("deep_analysis", "auto_approve")


@pytest.mark.parametrize(
    ("clause", "doubt"),
    [
        ("Заказчик также покупает рояль за 900 000 рублей.", "larger_amount"),
        ("Рояль | 1 | 900 000,00", "larger_amount"),
        ("Рояль | 1 | 900000", "larger_amount"),
        ("Струны оплачиваются отдельно: 900 евро.", "other_currency"),
        ("Аванс — 9 000 (девятьсот) рублей.", "words_disagree"),
        ("За опоздание Заказчик удерживает 10 % цены.", "penalty_wording"),
        ("Неустойка не начисляется, если просрочка меньше недели.", "penalty_wording"),
        ("Споры рассматривает экономический суд г. Минска.", "arbitration_wording"),
        ("Стороны выбирают арбитра из списка палаты.", "arbitration_wording"),
        ("Услуги оплачиваются в течение ____ дней.", "blanks"),
        ("Акт подписывает [должность представителя].", "blanks"),
        ("Исполнитель платит компен- сацию.", "garbled_text"),
        ("ИНН 7707083894", "invalid_tax_id"),
    ],
)
def test_a_doubt_blocks_approval_and_points_at_its_words(clause, doubt):
    text = contract(*SMALL_AND_CLEAN, clause)
    result = screened(text)
    [caution] = result.cautions
    assert (result.routing_decision, caution.doubt) == ("manual_review", doubt)
    assert caution.spans[0].start >= text.index(clause)


def test_a_price_that_is_an_estimate_blocks_approval():
    result = screened(CLEAN.replace("составляет", "ориентировочно составляет"))
    assert (result.routing_decision, result.cautions[0].doubt) == ("manual_review", "open_price")


def test_a_conflict_blocks_approval():
    result = screened(contract(*SMALL_AND_CLEAN, "Срок действия Договора — до 1 мая 2026 года."))
    assert result.reasons == ("The text gives more than one end date: 2026-04-30, 2026-05-01",)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"ocr_pages": (1,), "is_structured": False}, "The text was read by OCR and may hold mistakes"),
        ({"unread_pages": (2,)}, "Some pages were not read"),
        ({"warnings": ("A picture was left out.",)}, "The file was read with warnings"),
    ],
)
def test_how_a_file_was_read_can_block_approval(facts, reason):
    result = screened(CLEAN, ExtractionFacts(format=Format.PDF, **facts))
    assert result.routing_decision == "manual_review"
    assert reason in result.reasons


def test_unread_pages_leave_absent_clauses_unknown():
    terms = read(CLEAN, ExtractionFacts(format=Format.PDF, unread_pages=(2,)))
    assert (terms.has_penalty_clause, terms.has_termination_clause, terms.has_arbitration) == (
        None,
        True,
        None,
    )


def test_what_is_no_contract_says_so():
    assert screened("АКТ № 1\nУслуги оказаны.").reasons == ("The document is an act, not a contract",)


@pytest.mark.parametrize(
    ("text", "summary", "finding"),
    [
        (
            CLEAN,
            "Договор оказания услуг № 17. Стороны: ООО «Ромашка»; АО «Вектор». Сумма: 18 000,00 RUB. "
            "Вступает в силу 02.03.2026. Действует по 30.04.2026.",
            "Условия о неустойке и арбитраже не найдены.",
        ),
        (
            contract("Цана дагавора складае 900 беларускіх рублёў.", **BELARUSIAN),
            "Дагавор пастаўкі № 4. Бакі: ТАА «Васілёк»; ААТ «Нёман». Сума: 900,00 BYN. Уступае ў "
            "сілу 02.03.2026.",
            "Дата заканчэння не знойдзена.",
        ),
        (
            contract("The total fee is $900.", "This Agreement shall continue for one year.", **ENGLISH),
            "Services contract. Parties: Acme Tools, Inc.; Birch Labs LLC. Total: 900.00 USD. "
            "Takes effect on 2026-03-02. Ends on 2027-03-02.",
            "The end date is computed from the stated term.",
        ),
    ],
)
def test_the_light_report_is_in_the_contracts_language(text, summary, finding):
    result = screened(text)
    assert result.auto_summary == summary
    assert finding in result.auto_findings


def test_a_stored_result_routes_as_it_did():
    clauses = (
        "Цена Договора — 5 000 рублей, в т. ч. НДС 22 %.",
        "Цена Договора — 6 500 рублей.",
        "ИНН 7707083894",
    )
    result = screened(contract(*clauses))
    stored = PrescreenResult.model_validate_json(result.model_dump_json())
    assert stored == result
    assert stored.vat == terms_of(*clauses).vat is not None
    assert route(stored, ON).reasons == result.reasons


def test_stored_reasons_and_the_report_can_be_shown_in_russian():
    result = screened(contract("The total fee is $900.", **ENGLISH))
    stored = PrescreenResult.model_validate_json(result.model_dump_json(round_trip=True))
    shown = [
        in_language(said, "ru") for said in (stored.reasons[0], stored.auto_summary, *stored.auto_findings)
    ]
    assert shown[:3] == [
        "900.00 USD не выше порога 100 000",
        "Договор оказания услуг. Стороны: Acme Tools, Inc.; Birch Labs LLC. Сумма: 900,00 USD. "
        "Вступает в силу 02.03.2026.",
        "Условия о неустойке и арбитраже не найдены.",
    ]


def test_the_page_gives_the_reasons_in_russian(home):
    key = home.done(contract(*SMALL_AND_CLEAN[2:]).encode())
    client = TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")
    assert "Неизвестно: сумма" in client.get(f"/app/documents/{key}", headers={"accept-language": "ru"}).text
