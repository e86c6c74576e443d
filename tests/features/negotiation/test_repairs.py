import pytest

from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.language.text import DocumentText
from tests.analysis.playbook.builders import BUYER, NOBODY, SELLER, assessed, russian, services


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
    assert (set(row.findings), row.point.ours) == (rules, ours)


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
            ["Поставщик уплачивает за утрату тары штраф в размере:\n- 900 рублей за ящик.", PACKING],
            "counterparty_penalty",
            [("Новый пункт после п. 2.1", "Сверх этой неустойки Поставщик возмещает причинённые убытки.")],
        ),
        (
            ["Поставщик вправе в одностороннем порядке изменить цену из п. 1.1. Договора."],
            "unilateral_price_change",
            [("п. 2.1", BY_AGREEMENT)],
        ),
        (
            [f"{AMENDS} Покупатель сам следит за изменениями. Об изменении реквизитов сообщают письмом."],
            "unilateral_amendment",
            [("п. 2.1", f"{NO_AMENDING} Об изменении реквизитов сообщают письмом.")],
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
    contract = russian(PRICED, "Поставщик вправе:\n2.2.1. Переносить срок поставки по своему усмотрению.")
    rows = worded(contract, "floating_deadline", "no_performance_date")
    assert [cited for cited, _ in rows] == ["п. 2.2.1", "Новый пункт"]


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
