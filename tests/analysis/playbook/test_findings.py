import pickle

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Answer, Circumstances, Finding, Severity
from contract_assets.analysis.playbook.findings import MOST_PER_RULE, assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.analysis.repairs import edited
from contract_assets.language.text import COMMENT_MARK, Block, DocumentText, ParagraphKind
from contract_assets.prescreen.models import Caution, Doubt
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import BUYER, NOBODY, assessed, belarusian, english, found, russian
from tests.every import every

PENALTY = "Покупатель уплачивает пени 0,5 % за каждый день просрочки."


def test_a_finding_cites_its_clause_quotes_its_sentence_and_offers_wording():
    [finding] = found(
        "uncapped_penalty", russian("Оплата безналичная.", f"Стороны сверяют расчёты. {PENALTY}")
    )
    assert (finding.clause_number, [span.quote for span in finding.spans]) == ("2.2", [PENALTY])
    assert finding.fallback_wording.startswith(f"{PENALTY[:-1]}, но не более 10 % суммы")


def test_an_absent_clause_has_no_span():
    [finding] = found("no_force_majeure", russian())
    assert (finding.spans, finding.clause_number) == ((), None)


@pytest.mark.parametrize(
    ("contract", "words", "reference"),
    [
        (russian(PENALTY), "платит", "ст. 330 ГК РФ"),
        (russian(PENALTY, "К Договору применяется право Швейцарии."), "платит", None),
        (russian(PENALTY, seller_id=" (УНП 692918376)"), "платит", None),
        (
            belarusian("Пакупнік выплачвае пеню 0,5 % за кожны дзень."),
            "платит",
            "ст. 311 ГК Республики Беларусь",
        ),
        (english("Buyer shall pay a penalty of 1% per day."), "pays", None),
    ],
)
def test_the_language_follows_the_document_and_the_reference_its_law(contract, words, reference):
    [finding] = found("uncapped_penalty", contract)
    assert words in finding.message
    assert finding.legal_reference == reference


@pytest.mark.parametrize(("notice", "last_day"), [("30 дней", "01.12.2026"), ("два месяца", "31.10.2026")])
def test_the_last_day_to_stop_a_renewal_is_worked_out(notice, last_day):
    contract = russian(
        "Договор действует до 31 декабря 2026 года.",
        f"Если за {notice} до окончания срока никто не возразит, Договор считается продлённым.",
    )
    assert f"не позднее {last_day}" in found("renewal_notice_date", contract)[0].message


def test_the_right_vat_is_worked_out():
    contract = russian("Цена составляет 100 000 рублей, в том числе НДС 22 % — 22 000 рублей.")
    assert "выходит 18 032,79" in found("vat_miscalculated", contract)[0].message


def test_an_addendum_is_not_blamed_for_what_it_leaves_out():
    addendum = russian(PENALTY, title="Дополнительное соглашение № 2 к договору поставки № 1")
    assert {f.rule for f in assessed(addendum).findings} == {"uncapped_penalty", "high_penalty_rate"}


def test_a_document_that_is_no_contract_has_no_findings_and_says_why():
    findings, warnings, *_ = assessed(f"Счёт на оплату № 5 от 2 марта 2026 г.\nДвери, 40 шт.\n{PENALTY}")
    assert findings == ()
    assert "not recognised as a contract" in warnings[0]


def test_what_is_absent_may_be_on_unread_pages():
    text = DocumentText.of_lines(russian(PENALTY))
    terms = read_terms(text).model_copy(update={"cautions": (Caution(doubt=Doubt.UNREAD_PAGES),)})
    hedged = {
        f.rule: "не прочитана" in f.message for f in assess(text, terms, load_playbook(), NOBODY).findings
    }
    assert hedged["no_force_majeure"] and hedged["one_sided_penalty"] and not hedged["high_penalty_rate"]


def test_findings_past_the_limit_are_announced():
    findings, warnings, *_ = assessed(russian(*[PENALTY] * (MOST_PER_RULE + 1)))
    assert sum(f.rule == "uncapped_penalty" for f in findings) == MOST_PER_RULE
    assert any("uncapped_penalty" in warning for warning in warnings)


def test_the_report_holds_the_playbooks_findings_and_the_engines_gravest_first():
    own = Finding(rule="model", severity=Severity.MEDIUM, message="The engine's own.")
    answer = Answer(engine="model", version="1", clauses=(), findings=(own,))
    text = DocumentText.of_lines(russian(PENALTY))
    report = analyse(text, Kind.CONTRACT, None, Circumstances(our_side=BUYER), answer)
    severities = [finding.severity for finding in report.findings]
    assert own in report.findings and report.findings[0].rule == "uncapped_penalty"
    assert severities == sorted(severities, key=list(Severity).index)
    assert report.playbook_version == load_playbook().version
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_side_letter_is_not_held_to_the_playbook():
    answer = Answer(engine="model", version="1", clauses=())
    report = analyse(DocumentText.of_lines(russian(PENALTY)), Kind.ISL, None, Circumstances(), answer)
    assert report.playbook_version is None
    assert "uncapped_penalty" not in {finding.rule for finding in report.findings}


WORDS = [
    *("Покупатель", "Поставщиком", "вправе", "расторгнуть", "пени", "0,5 %", "за каждый день", "не более"),
    *("НДС 22 %", "100 (сто) рублей", "п. 9.9", "в лице", "доверенности", "от 01.01.2020", "аванс"),
    *("оплачивает", "в течение 999 лет", "автоматически продлевается", "за 999 лет до", "до 31.12.2026"),
    *("Supplier", "shall pay", "may terminate", "liability", "exceed"),
    *("{party}", "{", "____", "\n", "\n2.2.", ":", ";", ".", "|"),
]


# A blank gives nearly every jumble a finding with a quote.
UNFILLED = {russian: "Цена составляет [указать сумму] рублей.", english: "The price is [insert amount]."}


@settings(max_examples=60, deadline=None)
@given(st.sampled_from([russian, english]), st.lists(st.sampled_from(WORDS), max_size=40))
def test_any_jumble_of_wording_gives_findings_that_quote_the_text(builder, words):
    contract = builder(" ".join(words), UNFILLED[builder])
    text = DocumentText.of_lines(contract).text
    spans = [span for finding in assessed(contract, BUYER).findings for span in finding.spans]
    assume(spans)
    assert every(span.matches(text) for span in spans)


@pytest.mark.parametrize(
    ("rate", "severities"),
    [
        ("0,01", {"uncapped_penalty": "low"}),
        ("0,1", {"uncapped_penalty": "medium"}),
        ("0,2", {"uncapped_penalty": "medium", "high_penalty_rate": "medium"}),
        ("10", {"uncapped_penalty": "high", "high_penalty_rate": "high"}),
    ],
)
def test_severity_follows_size(rate, severities):
    findings = assessed(russian(PENALTY.replace("0,5", rate))).findings
    assert {f.rule: f.severity for f in findings if f.rule in severities or "rate" in f.rule} == severities


@pytest.mark.parametrize(("cap", "cost"), [("", "10 000 RUB"), (", но не более 3 %", "6 000 RUB")])
def test_ten_days_delay_is_priced_where_the_sum_is_known(cap, cost):
    penalty = f"{PENALTY[:-1]}{cap}."
    [priced] = found("high_penalty_rate", russian("Цена Договора составляет 200 000 рублей.", penalty))
    assert priced.message.endswith(f"обойдутся в {cost}.")
    assert "обойдутся" not in found("high_penalty_rate", russian(penalty))[0].message


@pytest.mark.parametrize(
    ("rule", "theirs", "ours"),
    [
        (
            "high_penalty_rate",
            "Покупатель платит пени 1 (один) процент в день.",
            "Покупатель платит пени 0,1 % в день.",
        ),
        (
            "short_warranty",
            "Гарантийный срок — 90 (девяносто) дней с поставки.",
            "Гарантийный срок — 12 месяцев с поставки.",
        ),
        (
            "long_payment_term",
            "Buyer shall pay within ninety (90) days of delivery.",
            "Buyer shall pay within 30 days of delivery.",
        ),
        (
            "uncapped_penalty",
            "За день просрочки Покупатель платит пени 90 руб.",
            "За день просрочки Покупатель платит пени 90 руб., но не более 10 % суммы просроченного "
            "обязательства.",
        ),
        (
            "uncapped_penalty",
            "Покупатель платит пени 1% в день, а также возвращает тару.",
            "Покупатель платит пени 1% в день, но не более 10 % суммы просроченного обязательства, а также "
            "возвращает тару.",
        ),
        (
            "damages_on_top_of_penalty",
            "Покупатель платит пени 1% в день, а также возмещает убытки.",
            "Покупатель платит пени 1% в день. "
            "Покупатель возмещает убытки только в части, не покрытой неустойкой.",
        ),
        ("words_disagree", "Цена равна 200 (триста) рублей.", "Цена равна ______ (______) рублей."),
    ],
)
def test_our_wording_repairs_their_sentence(rule, theirs, ours):
    [finding] = found(rule, (english if theirs.isascii() else russian)(theirs))
    assert finding.fallback_wording == ours


@pytest.mark.parametrize(
    ("clauses", "number"),
    [
        (("Стороны сверяют расчёты.", f"Ответственность:\n2.2.1. Штрафов нет.\n2.2.2. {PENALTY}"), "2.2.2"),
        ((f"Стороны сверяют расчёты. 2.2. {PENALTY}",), "2.2"),
    ],
)
def test_a_finding_cites_its_own_clause_among_its_neighbours(clauses, number):
    assert [finding.clause_number for finding in found("uncapped_penalty", russian(*clauses))] == [number]


def test_an_inferred_law_is_not_a_chosen_one():
    text = DocumentText.of_lines(russian("К Договору применяется право Швейцарии."))
    chosen = read_terms(text)
    inferred = chosen.model_copy(update={"derived": ("governing_law",)})
    risks = [assess(text, terms, load_playbook(), BUYER).checklist.risk for terms in (chosen, inferred)]
    assert ["foreign_governing_law" in rules for rules in risks] == [True, False]


@pytest.mark.parametrize(
    ("rule", "clause", "severity"),
    [
        ("high_penalty_amount", "Покупатель уплачивает штраф 20 % цены.", "medium"),
        ("high_penalty_amount", "Покупатель уплачивает штраф 80 % цены.", "high"),
        ("unsecured_prepayment", "Покупатель вносит аванс 30 % цены.", "medium"),
        ("unsecured_prepayment", "Покупатель вносит аванс 100 % цены.", "high"),
    ],
)
def test_a_larger_share_of_the_price_is_graver(rule, clause, severity):
    assert [finding.severity for finding in found(rule, russian(clause))] == [severity]


RISKY = "Поставщик вправе в одностороннем порядке изменить цену."


def test_a_covering_letter_neither_raises_a_risk_nor_settles_one():
    letter = (
        "Исх. № 4 от 3 марта 2026 г.\nУважаемый Кирилл Кимович!\nНаправляем вам договор на подпись.\n"
        f"{RISKY} Форс-мажор обсудим позже.\nС уважением, Орлов П. П.\n"
    )
    contract = letter + russian("Покупатель платит пеню 1% за каждый день просрочки.")
    findings = {finding.rule: finding for finding in assessed(contract, BUYER).findings}
    assert "unilateral_price_change" not in findings
    assert "no_force_majeure" in findings
    assert findings["uncapped_penalty"].spans[0].matches(contract)


def test_a_reviewers_comment_raises_no_risk():
    comment = Block(f"{COMMENT_MARK} {RISKY}", ParagraphKind.NOTE)
    text = DocumentText.of([*map(Block, russian().split("\n")), comment])
    findings = assess(text, read_terms(text), load_playbook(), BUYER).findings
    assert "unilateral_price_change" not in {finding.rule for finding in findings}


def test_the_repairs_of_one_sentence_make_one_text():
    contract = russian("Покупатель платит пени 1% в день, а также возмещает убытки.")
    rules = ("high_penalty_rate", "uncapped_penalty", "damages_on_top_of_penalty")
    findings = [finding for finding in assessed(contract, BUYER).findings if finding.rule in rules]
    assert edited(findings[0].spans[0], [edit for finding in findings for edit in finding.edits]) == (
        "Покупатель платит пени 0,1 % в день, но не более 10 % суммы просроченного обязательства. "
        "Покупатель возмещает убытки только в части, не покрытой неустойкой."
    )
