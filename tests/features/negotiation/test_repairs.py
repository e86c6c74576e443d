import pytest

from contract_assets.analysis.models import OurSide
from contract_assets.analysis.playbook.findings import assess
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests.analysis.playbook.builders import (
    BUYER,
    NOBODY,
    SELLER,
    assessed,
    english,
    found,
    russian,
    services,
)


@pytest.mark.parametrize(
    ("theirs", "rules", "ours"),
    [
        (
            "Покупатель уплачивает пени 1 % за каждый день просрочки. Пени платятся по счёту.",
            {"uncapped_penalty", "high_penalty_rate"},
            "Покупатель уплачивает пени 0,1 % за каждый день просрочки, но не более 10 % суммы "
            "просроченного обязательства. Пени платятся по счёту.",
        ),
        (
            "Споры разрешаются в суде.",
            {"no_forum"},
            "Споры из Договора рассматривает суд по месту нахождения истца.",
        ),
        (
            "Поставщик вправе в одностороннем порядке изменять условия Договора и цены.",
            {"unilateral_amendment", "unilateral_price_change"},
            "Условия Договора изменяются только по письменному соглашению Сторон. "
            "Цена может быть изменена только по письменному соглашению Сторон.",
        ),
        (
            "За каждый день задержки Покупатель уплачивает штрафную неустойку в размере 3 000 рублей.",
            {"uncapped_penalty", "damages_on_top_of_penalty"},
            "Покупатель возмещает убытки только в части, не покрытой неустойкой. "
            "Общий размер неустойки не может превышать 10 % суммы просроченного обязательства.",
        ),
    ],
)
def test_the_findings_on_one_clause_give_one_text(theirs, rules, ours):
    contract = russian(theirs)
    accepted = {f.rule: f for f in assessed(contract, BUYER).findings if f.rule in rules}
    [row] = rows_of(DocumentText.of_lines(contract), dict(sorted(accepted.items())), {})
    assert (set(row.findings), row.proposed or row.point.ours) == (rules, ours)


def worded(contract, *rules, we=BUYER):
    findings = [it for it in assessed(contract, we).findings if it.rule in rules]
    assert {it.rule for it in findings} == set(rules)
    rows = rows_of(DocumentText.of_lines(contract), {str(n): it for n, it in enumerate(findings)}, {})
    return [(row.point.cited("ru"), row.point.ours) for row in rows]


REPRICES = "Поставщик вправе в одностороннем порядке изменить цену."
BY_AGREEMENT = "Цена может быть изменена только по письменному соглашению Сторон."
ANSWERS = (
    "Поставщик отвечает за неисполнение и ненадлежащее исполнение Договора, если не докажет, что причиной "
    "стали непреодолимая сила или действия другой Стороны."
)
AMENDS = "Поставщик вправе в одностороннем порядке изменять условия Договора."
NO_AMENDING = "Условия Договора изменяются только по письменному соглашению Сторон."
ONLY_WHAT_IS_DONE = (
    "При досрочном прекращении Договора оплачиваются только фактически предоставленное исполнение "
    "и подтверждённые документами расходы."
)
CAP = "Совокупная ответственность каждой Стороны ограничена ценой Договора, "
CAP += "кроме случаев умышленного нарушения."
PACKING = "Тара бесплатна."


@pytest.mark.parametrize(
    ("clauses", "rule", "rows"),
    [
        (
            [f"{REPRICES} В этом случае Покупатель доплачивает разницу. {PACKING}"],
            "unilateral_price_change",
            [("п. 2.1", f"{BY_AGREEMENT} {PACKING}")],
        ),
        (
            [f"{REPRICES}\nНовая цена действует со дня письма.\n{PACKING}"],
            "unilateral_price_change",
            [("п. 2.1, абз. 1–2", BY_AGREEMENT)],
        ),
        (
            [f"{REPRICES}\n{PACKING} Новая цена действует со дня письма."],
            "unilateral_price_change",
            [("п. 2.1, абз. 1", BY_AGREEMENT), ("п. 2.1, абз. 2", PACKING)],
        ),
        (
            [REPRICES, "Цена может быть повышена Поставщиком в одностороннем порядке."],
            "unilateral_price_change",
            [("п. 2.1", BY_AGREEMENT), ("п. 2.2", "Исключить.")],
        ),
        (
            ["Поставщик вправе:\n2.1.1. В одностороннем порядке изменять цену.\n2.1.2. Менять тару."],
            "unilateral_price_change",
            [("п. 2.1.1", "Исключить."), ("Новый пункт", BY_AGREEMENT)],
        ),
        (
            ["Поставщик не несёт ответственности за задержку поставки, вызванную:\n- пробками;\n- дождём."],
            "liability_excluded",
            [("п. 2.1", ANSWERS)],
        ),
        (
            [f"{REPRICES[:-1]}; о такой цене сообщают письмом."],
            "unilateral_price_change",
            [("п. 2.1", BY_AGREEMENT)],
        ),
        (
            ["Споры после ответа на претензию рассматривает суд по месту нахождения Поставщика."],
            "counterparty_forum",
            [("п. 2.1", "Споры после ответа на претензию рассматривает суд по месту нахождения ответчика.")],
        ),
        (
            ["Споры передаются в суд после ответа на претензию."],
            "no_forum",
            [
                (
                    "п. 2.1",
                    "Споры передаются в суд после ответа на претензию. "
                    "Иск предъявляется в суд по месту нахождения истца.",
                )
            ],
        ),
        (
            ["Поставщик вправе в одностороннем порядке изменить цену из п. 1.1. Договора."],
            "unilateral_price_change",
            [("п. 2.1", BY_AGREEMENT)],
        ),
        (
            [f"{AMENDS} Покупатель сам следит за изменениями. {PACKING}"],
            "unilateral_amendment",
            [("п. 2.1", f"{NO_AMENDING} {PACKING}")],
        ),
        (
            [AMENDS, "Поправки действуют сразу после их размещения на стенде.", PACKING],
            "unilateral_amendment",
            [("п. 2.1", NO_AMENDING), ("п. 2.2", "Исключить.")],
        ),
        (
            [f"{PACKING} {AMENDS[:-1]}\nДоставка платная, и доставка идёт по будням."],
            "unilateral_amendment",
            [("п. 2.1, абз. 1", f"{PACKING} {NO_AMENDING}")],
        ),
        (
            ["При отказе от Договора Покупатель уплачивает штраф. Размер штрафа определяется по смете."],
            "exit_fee",
            [("п. 2.1", ONLY_WHAT_IS_DONE)],
        ),
        (
            ["Покупатель обязан возместить убытки от порчи тары."],
            "no_liability_cap",
            [("Новый пункт", CAP)],
        ),
        (
            [PACKING, "Пломбы целы.\n2.2. Двери везут стоя:"],
            "duplicate_clause_number",
            [("п. 2.2 (2-й с этим номером)", "Считать пунктом 2.3: Двери везут стоя:")],
        ),
        (
            [f"{PACKING}\n2.1. Двери везут стоя.", "Пломбы целы."],
            "duplicate_clause_number",
            [("п. 2.1 (2-й с этим номером)", "Считать пунктом 2.1-1: Двери везут стоя.")],
        ),
    ],
)
def test_nothing_is_left_that_contradicts_our_wording_or_hangs_on_what_it_replaces(clauses, rule, rows):
    assert worded(russian(*clauses), rule) == rows


def test_our_wording_calls_the_contract_what_it_calls_itself():
    contract = russian("Поставщик вправе в одностороннем порядке изменять условия настоящего Контракта.")
    [(_, ours)] = worded(contract.replace("Договор поставки", "Контракт"), "unilateral_amendment")
    assert ours == "Условия Контракта изменяются только по письменному соглашению Сторон."


def test_an_old_power_of_attorney_keeps_its_number_and_date():
    power = "доверенности № 4 от 12.01.2020 г."
    [(_, ours)] = worded(russian(authority=f", действующего на основании {power}"), "power_of_attorney_old")
    assert f"{power}, действительной до ______, с одной стороны" in ours


PRICED = "Цена дверей составляет 90 000 рублей."
BESIDES = "Покупатель возмещает убытки от порчи тары. Кроме того, Покупатель уплачивает штраф 900 рублей."
FLAT = "Продаётся склад, кадастровый номер 1:2:3. Риск гибели переходит с момента подписания договора."


@pytest.mark.parametrize(
    ("contract", "we", "rule", "words"),
    [
        (russian(PRICED), BUYER, "vat_not_stated", "Цена включает НДС"),
        (russian(PRICED), SELLER, "vat_not_stated", "Цена не включает НДС"),
        (russian(FLAT), BUYER, "early_risk_transfer", "не ранее государственной регистрации"),
        (russian(BESIDES), BUYER, "damages_on_top_of_penalty", "900 рублей. Эта неустойка засчитывается"),
        (services(PRICED), BUYER, "no_acceptance_procedure", "подписывает акт или направляет"),
        (
            russian("Покупатель вносит аванс в размере 9 000 рублей, который не возвращается."),
            BUYER,
            "non_refundable_payment",
            "не возвращается. Однако при досрочном прекращении",
        ),
    ],
)
def test_our_wording_suits_our_side_the_contract_and_their_sentence(contract, we, rule, words):
    [(_, ours)] = worded(contract, rule, we=we)
    assert words in ours


def test_two_findings_that_ask_for_one_new_clause_get_it_once():
    rules = (
        "Покупатель соблюдает Правила, размещённые на сайте Поставщика.",
        "Доставка стоит по тарифам, опубликованным на сайте Поставщика.",
    )
    assert len(found("external_terms_incorporated", russian(*rules), BUYER)) == 2
    assert [cited for cited, _ in worded(russian(*rules), "external_terms_incorporated")] == ["Новый пункт"]


@pytest.mark.parametrize(
    ("clauses", "rule", "doubt", "words"),
    [
        (
            [f"{REPRICES[:-1]}, а Покупатель вывозит порожние поддоны собственным транспортом."],
            "unilateral_price_change",
            "other_terms",
            "а Покупатель вывозит",
        ),
        (
            ["Договор заключён на год и автоматически продлевается на следующий."],
            "auto_renewal",
            "other_terms",
            "Договор заключён",
        ),
        (
            ["Аванс перечисляют за семь дней до отгрузки, и при расторжении Договора он не возвращается."],
            "non_refundable_payment",
            "other_terms",
            "Аванс перечисляют",
        ),
        (
            ["Датой поставки считается дата передачи товара перевозчику."],
            "early_risk_transfer",
            "other_terms",
            "Датой поставки",
        ),
        (
            [f"{REPRICES} Покупатель вправе отменить заказ."],
            "unilateral_price_change",
            "leftover",
            "Покупатель вправе",
        ),
        (
            ["Покупатель оплачивает товар в течение 120 дней равными долями."],
            "long_payment_term",
            "leftover",
            "равными долями",
        ),
        (
            [REPRICES, "В случае из п. 2.1 счёт выставляют заново."],
            "unilateral_price_change",
            "cited",
            "счёт выставляют",
        ),
        (
            ["Поставщик вправе:\n2.1.1. В одностороннем порядке изменять цену."],
            "unilateral_price_change",
            "list",
            "",
        ),
        (
            ["Поставщик вправе: менять тару; изменять цену в одностороннем порядке; звонить."],
            "unilateral_price_change",
            "list",
            "",
        ),
        (
            ["Поставщик уплачивает за утрату тары штраф в размере:\n- 900 рублей за ящик."],
            "counterparty_penalty",
            "apart",
            "Сверх этой",
        ),
        (
            ["Поставщик уплачивает пеню 0,1 % за каждый день просрочки. Убытки не возмещаются."],
            "counterparty_penalty",
            "conflict",
            "Убытки не",
        ),
    ],
)
def test_a_wording_that_cannot_be_vouched_for_waits_for_a_person(clauses, rule, doubt, words):
    contract = russian(*clauses)
    [finding] = found(rule, contract, SELLER if rule == "long_payment_term" else BUYER)
    row = rows_of(DocumentText.of_lines(contract), {"key": finding}, {})[0]
    assert (row.point.ours, row.doubts[0].kind) == (row.point.theirs, doubt)
    assert words in row.doubts[0].words


@pytest.mark.parametrize(("party", "named"), [("the Supplier", "The Supplier"), ("Supplier", "Supplier")])
def test_an_english_wording_names_a_party_as_the_contract_does(party, named):
    clauses = ("{} may subcontract the work freely.", "Buyer pays {} in May.", "Buyer calls {} daily.")
    [(_, ours)] = worded(
        english(*(it.format(party) for it in clauses)).replace(". the S", ". The S"),
        "free_subcontracting",
        we=OurSide.of("Buyer"),
    )
    assert ours.startswith(f"{named} may subcontract only")


def test_a_party_that_acts_under_undefined_initials_keeps_its_own_exclusive_right():
    contract = (
        "Dealer Agreement\nThis Agreement is between North Wind Tools Inc. and Pinewood LLC.\n"
        "1. NWT shall have the exclusive right to sell the Products.\n2. NWT shall pay within 30 days."
    )
    against = [
        bool(found("exclusivity", contract, OurSide.of(we))) for we in ("North Wind Tools", "Pinewood")
    ]
    assert against == [False, True]


GRANTS = "Oak Inc. grants Pine LLC the exclusive right to distribute the Products in the Territory."


@pytest.mark.parametrize(
    ("later", "kept"),
    [
        ("Oak Inc. shall not appoint another distributor there.", False),
        ("This exclusivity lasts for the Term.", False),
        ("Prices are exclusive of tax.", True),
    ],
)
def test_an_exclusive_right_stays_a_right_and_loses_what_contradicts_that(later, kept):
    contract = (
        'Distribution Agreement\nThis Agreement is between Oak Inc. ("Supplier") and '
        'Pine LLC ("Distributor").\n'
        f"1. {GRANTS} {later}\n2. Pine LLC shall pay within 30 days."
    )
    [(_, ours)] = worded(contract, "exclusivity", we=NOBODY)
    assert ours == GRANTS.replace("the exclusive", "a non-exclusive") + f" {later}" * kept


def test_a_daily_rate_after_a_single_fine_is_the_figure_that_changes():
    theirs = "За просрочку оплаты Покупатель платит штраф 7% от цены и пеню 0,6% от цены за каждый день."
    text = DocumentText.of_lines(russian(theirs))
    found = assess(text, read_terms(text), load_playbook(None), OurSide.of("Покупатель")).findings
    (edit,) = next(it for it in found if it.rule == "high_penalty_rate").edits
    assert text.text[edit.start : edit.end] == "0,6%"
