from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.rules.describing import describe
from contract_assets.messages import in_language
from tests.features.calendar.builders import BUYER, PREAMBLES, SUPPLIER, proposals

TERM = "9.1. Договор действует до 31 декабря 2025 года."
TIMES = {
    "ru": [
        ("Покупатель платит аванс и оплачивает товар не позднее 24.04.2025.", "on 2025-04-24"),
        (
            "Покупатель оплачивает товар в течение 10 (десяти) банковских дней с даты поставки.",
            "10 working days after “даты поставки”",
        ),
        ("Аванс вносится в течение пяти дней с даты подписания Договора.", "5 days after 2025-02-03"),
        (
            "Поставщик сдаёт отчёт за 30 дней до окончания срока действия Договора.",
            "30 days before 2025-12-31",
        ),
        ("Плата вносится до 5-го числа текущего месяца.", "on day 5 of each month"),
        (
            "Отчёт направляется не позднее 10 числа месяца, следующего за отчётным.",
            "on day 10 after each month",
        ),
        (
            "Отчёт направляется до 20 числа месяца, следующего за отчётным кварталом.",
            "on day 20 after each quarter",
        ),
        (
            "Отчёт направляется не позднее третьего рабочего дня каждого месяца.",
            "3 working days after the start of each month",
        ),
        ("Поставщик ежегодно до 1 марта представляет полис.", "on 1 March of each year"),
        ("О браке Покупатель сообщает в течение 48 часов после обнаружения.", "2 days after “обнаружения”"),
        ("В течение месяца после вывоза Покупатель обязан вернуть тару.", "1 month after “вывоза”"),
        ("Срок оплаты составляет 15 календарных дней с даты счёта.", "15 days after “даты счёта”"),
        ("Брак заменяется в течение 5 дней, после чего спор исчерпан.", "5 days after an event"),
        ("Покупатель забирает тару в десятидневный срок.", "10 days after an event"),
        ("Плата вносится до 5 числа второго месяца квартала.", "1 month after day 5 of each quarter"),
        ("Плата вносится каждые два месяца до 10 числа.", "each ? months"),
        ("Поставщик сообщает об отгрузке за 36 часов до неё.", "2 days before “неё”"),
        (
            "Аванс вносится в течение 5 дней с даты подписания Договора и счёта.",
            "5 days after “даты подписания Договора и счёта”",
        ),
        ("Поставщик ежеквартально представляет отчёт.", "each quarter"),
        ("Поставщик еженедельно представляет отчёт.", "on ?, and then every 1-week period"),
        ("Срок для акцепта оферты — 12 сентября 2025 года.", "on 2025-09-12"),
        ("Начало работ – не позднее 14.04.2025.", "on 2025-04-14"),
        ("Дата окончания работ — «30» июня 2025 г.", "on 2025-06-30"),
        ("Срок поставки: апрель 2025 года.", "on 2025-04-30"),
        ("Товар поставляется не позднее III квартала 2025 года.", "on 2025-09-30"),
        ("Предложение действительно до 01.03.2025.", "on 2025-03-01"),
        ("Покупатель платит аванс и оплачивает товар в день отгрузки.", "on “отгрузки”"),
        ("Поставщик обязуется выполнить работы за 30 дней.", "30 days after an event"),
        ("При отсутствии возражений в течение 5 дней акт считается подписанным.", "5 days after an event"),
        ("Окончание работ: 30 мая 2025 г.", "on 2025-05-30"),
        ("Поставщик отгружает товар 5 мая 2025 года.", "on 2025-05-05"),
        ("Товар поставляется в период с 1 по 20 июня 2025 года.", "on 2025-06-20; not before 2025-06-01"),
        ("Товар поставляется с 01.06.2025 г. по 15.07.2025 г.", "on 2025-07-15; not before 2025-06-01"),
        ("Покупатель платит по истечении 90 дней с даты поставки.", "90 days after “даты поставки”"),
        ("Поставщик передаёт прайс до 1 декабря текущего года.", "on 2025-12-01"),
        ("Поставщик передаёт прайс до 15 января текущего года.", "on ?"),
        ("Поставщик вывозит тару до конца июня 2025 года.", "on 2025-06-30"),
        (
            "Плата вносится до 25 числа месяца, предшествующего оплачиваемому.",
            "on day 25 of the month before each month",
        ),
        (
            "Плата за следующий месяц вносится до 20 числа текущего месяца.",
            "on day 20 of the month before each month",
        ),
        ("Плата вносится с 1 по 10 число каждого месяца.", "on day 10 of each month"),
        ("Срок, в который Поставщик обязуется собрать стенд, составляет: 40 дней.", "40 days after an event"),
        (
            "Поставщик предупреждает о ремонте не менее чем за 3 рабочих дня.",
            "3 working days before an event",
        ),
        ("Покупатель платит в течение ___ дней с даты поставки.", "? days after “даты поставки”"),
        ("Покупатель платит 500 рублей, НДС не облагается, в течение 3-5 дней.", "5 days after an event"),
        (
            "Заявка подаётся не ранее чем за 20 дней и не позднее чем за 5 дней до отгрузки.",
            "5 days before “отгрузки”; at most 20 days before",
        ),
    ],
    "be": [
        (
            "Пакупнік аплачвае тавар на працягу 10 працоўных дзён пасля пастаўкі.",
            "10 working days after “пастаўкі”",
        ),
        ("Пакупнік аглядае тавар на працягу трох рабочых дзён.", "3 working days after an event"),
        ("Тавар пастаўляецца не пазней за 10 жніўня 2025 года.", "on 2025-08-10"),
        ("Плата ўносіцца штомесяц да 15 чысла наступнага месяца.", "on day 15 after each month"),
    ],
    "en": [
        (
            "The Supplier shall report within 45 days of each quarter's end.",
            "45 days after the end of each quarter",
        ),
        (
            "The Supplier shall report within sixty (60) days after the end of each of the first three "
            "fiscal quarters.",
            "60 days after the end of each quarter, but for the year's last",
        ),
        ("The Buyer shall pay on or before June 30, 2025.", "on 2025-06-30"),
        ("The Buyer shall pay by Monday, June 30, 2025.", "on 2025-06-30"),
        ("The balance is due upon the launch date of June 30, 2025.", "on 2025-06-30"),
        ("Invoices are due 45 days from the invoice date.", "45 days after “the invoice date”"),
        ("Either party may leave on sixty (60) days' prior written notice.", "60 days before an event"),
        (
            "The Buyer may leave if a breach remains uncured for 20 days after notice.",
            "20 days after “notice”",
        ),
        ("The Buyer shall cure within 15 days of written notice.", "15 days after “written notice”"),
        ("The Buyer shall pay on or before the first day of May.", "on ?"),
        (
            "The Buyer shall pay on the first business day following the end of each month.",
            "1 working day after the end of each month",
        ),
        ("Payment terms: Net 45.", "45 days after an event"),
        ("The option expires on March 31, 2025.", "on 2025-03-31"),
        ("The Buyer may order more at any time until June 30, 2025.", "on 2025-06-30"),
        ("The Buyer shall buy 100 units by the end of 2025.", "on 2025-12-31"),
        ("The fee is payable monthly.", "each month"),
        ("The Buyer shall pay a fee on each anniversary of the launch.", "on ?, and then every year"),
        ("The Buyer shall pay by the 15th of each month.", "on day 15 of each month"),
        ("Rent is due by the 25th day of the preceding month.", "on day 25 of the month before each month"),
        ("The Supplier will supply a forecast on a monthly basis.", "each month"),
        ("The Buyer shall pay before June 30, 2025.", "1 day before 2025-06-30"),
        (
            "The Buyer shall pay within 5 days of the date hereof or delivery.",
            "5 days after “the date hereof or delivery”",
        ),
        (
            "The Buyer shall pay within 5 days after the end of the first quarter.",
            "5 days after “the end of the first quarter”",
        ),
        (
            "The Buyer shall pay within 5 days after the end of the month in which it buys.",
            "5 days after “the end of the month in which it buys”",
        ),
        (
            "The Buyer shall order not more than 90 days and not less than 60 days before delivery.",
            "60 days before “delivery”; at most 90 days before",
        ),
        ("The Buyer shall pay on the first day of each calendar month.", "on day 1 of each month"),
        (
            "The Buyer shall pay by the 15th day of the month following each calendar quarter.",
            "on day 15 after each quarter",
        ),
        (
            "As its year ends on June 30, it shall report by March 31 of each year.",
            "on 31 March of each year",
        ),
        (
            "The Buyer shall send a forecast at least 30 days before the start of each quarter.",
            "30 days before the start of each quarter",
        ),
        ("The Buyer shall pay within 30 days of the date hereof.", "30 days after 2025-02-03"),
        ("If goods are lost, the Supplier shall replace them within two weeks.", "2 weeks after an event"),
    ],
}


def duties(language, body, **options):
    return [p.duty for p in proposals(language, body, **options) if p.duty.nature != "expiry"]


@pytest.mark.parametrize(("language", "text", "when"), [(key, *row) for key in TIMES for row in TIMES[key]])
def test_when_a_duty_is_due(language, text, when):
    assert [describe(duty) for duty in duties(language, f"1.1. {text}\n{TERM * (language == 'ru')}")] == [
        when
    ]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru", "Договор действует в течение пяти лет."),
        ("ru", "Если пожар продолжается в течение двух месяцев, договор прекращается."),
        ("ru", "Гарантийный срок составляет 12 месяцев с даты поставки."),
        ("ru", "Поставщик передаёт товар по счёту от 5 мая 2025 года."),
        ("ru", "Поставщик передаёт план на 2026 год."),
        ("ru", "Покупатель обязуется не разглашать сведения в течение трёх лет."),
        ("ru", "Поставщик гарантирует качество в течение 12 месяцев."),
        ("ru", "Покупатель оплачивает товар не ранее чем через 10 дней после поставки."),
        ("ru", "Поставщик сообщает об отгрузке не ранее чем за 10 дней до неё."),
        ("en", "Neither party shall solicit employees within 12 months after termination."),
        ("en", "In no event shall the Buyer resell the goods within 12 months after delivery."),
        ("be", "Дагавор дзейнічае на працягу двух гадоў."),
        ("en", "A notice shall be deemed given two days after posting."),
        ("en", "The Buyer shall not resell the goods within 12 months after delivery."),
        ("en", "The Buyer shall pay twice the monthly fee as damages."),
        ("en", "The Buyer may inspect the books annually."),
    ],
)
def test_a_ban_a_state_or_a_cited_date_is_no_duty(language, text):
    assert duties(language, f"1.1. {text}") == []


@pytest.mark.parametrize(
    ("text", "nature", "debtor", "creditor"),
    [
        ("1.1. Покупатель оплачивает товар в течение 5 дней.", "duty", BUYER, SUPPLIER),
        ("1.1. Товар оплачивается Покупателем в течение 5 дней.", "duty", BUYER, SUPPLIER),
        ("1.1. Акт передаётся Покупателю в течение 5 дней.", "duty", SUPPLIER, BUYER),
        ("1.1. Оплата производится в течение 5 дней после приёмки Поставщиком.", "duty", BUYER, SUPPLIER),
        ("1.1. Плата равна 500 рублям, и вносится до 15 числа каждого месяца.", "duty", BUYER, SUPPLIER),
        ("1.1. Товар отгружается в течение 5 дней.", "duty", SUPPLIER, BUYER),
        ("1.1. Срок ответа на претензию — 5 дней.", "duty", "Each party", "The other party"),
        ("1.1. Оплата неустойки производится в течение 5 дней.", "duty", None, None),
        ("1.1. Аванс при отказе перечисляется обратно в течение 5 дней.", "duty", None, None),
        ("1.1. Покупатель направляет акт, а ответ направляется в течение 5 дней.", "duty", None, None),
        ("1.1. Поставщик выставляет счёт, и оплата производится в течение 5 дней.", "duty", BUYER, SUPPLIER),
        (
            "1.1. Поставщик в течение 5 дней после того, как Покупатель оплатит товар, отгружает его.",
            "duty",
            SUPPLIER,
            BUYER,
        ),
        (
            "1.1. Поставщик обязан:\n1.1.1. отгрузить товар;\n1.1.2. передать акт в течение 5 дней.",
            "duty",
            SUPPLIER,
            BUYER,
        ),
        ("1.1. Покупатель вправе:\n1.1.1. вернуть товар в течение 5 дней.", "right", BUYER, SUPPLIER),
        (
            "1.1. Если Покупатель не возразит в течение 5 дней, товар считается принятым.",
            "right",
            BUYER,
            SUPPLIER,
        ),
        ("1.1. Если в течение 5 дней Покупатель не ответит, акт принят.", "right", BUYER, SUPPLIER),
        ("1.1. Брак должен быть заменён Поставщиком в течение 5 дней.", "duty", SUPPLIER, BUYER),
        (
            "1.1. При смене адреса Поставщика последний сообщает об этом в течение 5 дней.",
            "duty",
            SUPPLIER,
            BUYER,
        ),
        ("1.1. Задаток зачисляется на счёт Поставщика в течение 5 дней.", "duty", BUYER, SUPPLIER),
        (
            "1.1. Покупатель вправе купить станок путём акцепта.\n1.2. Срок для акцепта — 12 мая 2025 года.",
            "right",
            BUYER,
            SUPPLIER,
        ),
        (
            "2.1. Поставщик обязан:\n2.1.1. Хранить товар. Склад охраняется.\n2.1.2. Упаковать товар.\n"
            "2.1.3. Не позднее 5 дней после оплаты передать счёт-фактуру.",
            "duty",
            SUPPLIER,
            BUYER,
        ),
        ("1.1. Стороны подписывают акт в течение 5 дней.", "duty", "Each party", "The other party"),
    ],
)
def test_who_owes_whom(text, nature, debtor, creditor):
    assert [(d.nature, d.debtor, d.creditor) for d in duties("ru", text)] == [(nature, debtor, creditor)]


@pytest.mark.parametrize(
    ("text", "debtor", "creditor"),
    [
        ("The General Partner shall notify the System within ten days.", "General Partner", "Elm Teachers"),
        ("The System will receive a report within ten days.", None, "Elm Teachers"),
        ("The System shall answer the Manager within ten days.", "Elm Teachers", "Manager"),
    ],
)
def test_a_side_letter_has_two_camps(text, debtor, creditor):
    [duty] = duties(
        'This letter is given to Elm Teachers (the "System").', text, kind=Kind.ISL, investor="Elm Teachers"
    )
    assert (duty.debtor, duty.creditor) == (debtor, creditor)


def test_who_issued_an_invoice_is_not_who_pays_it():
    [duty] = duties("en", "Invoices issued by the Supplier shall be paid within 30 days.")
    assert duty.debtor == "Quay Stores Inc. (Buyer)"


PAYS = "The Buyer shall pay within 5 business days after delivery."
REPORTS = "The Supplier shall report within 90 days after the end of each {} year."
OPEN = '"Business Day" means a day, other than a Saturday or Sunday, when banks are open in {}.'
LAW = "This Agreement is governed by the laws of the State of {}."


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        (PAYS, "calendar", None),
        (f"{PAYS}\n{LAW.format('New York')}", "calendar", "US-NY"),
        (f"{PAYS}\n{LAW.format('Georgia')}", "calendar", None),
        (f"{PAYS.replace('business d', 'Business D')}\n{LAW.format('New York')}", "calendar", None),
        (
            f'{PAYS}\n"Business Day" means a day when banks open in London and Luxembourg.',
            "calendar",
            "GB-ENG+LU",
        ),
        (f"{PAYS}\n{OPEN.format('New York and Hong Kong')}", "calendar", "US-NY+HK"),
        (f"{PAYS}\n{OPEN.format('the United Kingdom')}", "calendar", "GB-ENG"),
        (f"{PAYS}\n{OPEN.format('London and Port Ellery')}", "calendar", None),
        (REPORTS.format("fiscal"), "year_end", None),
        (REPORTS.format("calendar"), "year_end", 12),
        (REPORTS.format("fiscal") + "\nIts fiscal year ends on June 30.", "year_end", 6),
        ("The Buyer shall pay within 5 days after the end of the Term.", "date", None),
    ],
)
def test_what_the_document_does_not_say_is_asked(text, field, value):
    [duty] = duties("en", text)
    assert (getattr(duty, field), duty.questions) == (value, () if value else (field,))


@pytest.mark.parametrize(
    ("signs", "calendar"),
    [
        ("Споры решаются по законодательству РФ.", "RU"),
        ("Цена — 5000 рублей.", "RU"),
        ("Цена — 5000 белорусских рублей.", "BY"),
        ("ИНН Поставщика и УНП Покупателя указаны ниже.", None),
    ],
)
def test_a_contract_that_names_no_law_has_its_own_countrys_calendar(signs, calendar):
    [duty] = duties("ru", f"1.1. Покупатель платит в течение 5 рабочих дней.\n1.2. {signs}")
    assert duty.calendar == calendar


@pytest.mark.parametrize(
    "schedule",
    [
        "1.1. Покупатель платит в следующие сроки:\n100 000 руб. - 10.03.2025,\n100 000 руб. - 10.04.2025.",
        "График платежей\n№ | Дата | Сумма\n1 | 10.03.2025 | 100 000\n2 | 10.04.2025 | 100 000",
        "1.1. Оплата производится так: 40% — до 10 марта 2025 г., 60% — до 10 апреля 2025 г.",
    ],
)
def test_each_instalment_is_a_duty(schedule):
    found = [(duty.debtor, str(duty.date)) for duty in duties("ru", schedule)]
    assert found == [(BUYER, "2025-03-10"), (BUYER, "2025-04-10")]


@pytest.mark.parametrize(
    ("text", "debtor"),
    [
        ("If the Buyer fails to pay within 30 days, the Supplier may terminate.", "Quay Stores Inc. (Buyer)"),
        ("The Supplier may terminate on 30 days' notice to the Buyer.", "Alder Mills Ltd (Supplier)"),
        ("Approval must be given within 5 days of the Buyer's receipt.", "Quay Stores Inc. (Buyer)"),
        ("The plan will be agreed by the Buyer and the Supplier within 5 days.", "Each party"),
        ("The Supplier shall:\n(a) pack the goods.\nIts auditors may visit on 5 days' notice.", None),
        ("This Agreement shall continue until ended by either party on 60 days' notice.", "Each party"),
        ("The Buyer may inspect the mill after a written notice of five days.", "Quay Stores Inc. (Buyer)"),
        ("Claims should be sent by the Buyer in no case later than 9 days.", "Quay Stores Inc. (Buyer)"),
        (
            "If the Buyer and the Supplier cannot agree within 10 days, they shall name an expert.",
            "Each party",
        ),
        ("A party that moves shall say so within 5 days.", "Each party"),
    ],
)
def test_who_has_the_time_in_english(text, debtor):
    assert [duty.debtor for duty in duties("en", text)] == [debtor]


ENDS = "This Agreement commences on 1 March 2025 and expires on 31 December 2025."


@pytest.mark.parametrize(
    ("language", "text", "when"),
    [
        (
            "en",
            f"{ENDS} It renews automatically for further one-year periods unless a party objects at least "
            "45 days but not more than 90 days before expiry.",
            "45 days before 2025-12-31, and then every year; at most 90 days before",
        ),
        (
            "en",
            f"{ENDS} It renews automatically each year unless either party gives notice no earlier than "
            "four months and no later than two months before the end of the term.",
            "2 months before 2025-12-31, and then every year; at most 4 months before",
        ),
        (
            "ru",
            "Договор действует с 1 марта 2025 года по 31 января 2026 года. Если ни одна из Сторон не "
            "возразит за 30 дней до окончания срока, договор продлевается на тот же срок.",
            "30 days before 2026-01-31, and then every 11 months",
        ),
        (
            "ru",
            f"{TERM} Если ни одна из Сторон не возразит за 30 дней до окончания срока, договор "
            "продлевается на неопределённый срок.",
            "30 days before 2025-12-31",
        ),
    ],
)
def test_a_notice_is_one_obligation_that_rolls_with_the_term(language, text, when):
    assert [(duty.nature, describe(duty)) for duty in duties(language, text)] == [("renewal", when)]


def test_a_preamble_opens_no_list():
    preamble = PREAMBLES["ru"].removesuffix(".") + ":"
    [duty] = duties(preamble, "1. Покупатель платит до 5 мая 2025 года.")
    assert duty.what == "Покупатель платит до 5 мая 2025 года."


def test_a_term_with_no_first_day_waits_for_it():
    [proposal] = proposals("ДОГОВОР ПОСТАВКИ", "1.1. Договор действует в течение двух лет.")
    assert (proposal.duty.nature, describe(proposal.duty)) == ("expiry", "2 years after an event")


RENEWS = (
    f"{TERM} Договор автоматически продлевается на каждый следующий год, если ни одна из Сторон не заявит об "
    "отказе за два месяца до окончания срока."
)


@pytest.mark.parametrize(
    ("corrections", "when"),
    [
        ({}, "2 months before 2025-12-31, and then every year"),
        ({"renewal_notice_days": 45}, "45 days before 2025-12-31, and then every year"),
        ({"end_date": date(2026, 6, 30)}, "2 months before 2026-06-30, and then every year"),
        ({"end_date": None}, "2 months before ?, and then every year"),
    ],
)
def test_a_renewal_follows_the_corrected_terms(corrections, when):
    assert [(d.nature, describe(d)) for d in duties("ru", RENEWS, **corrections)] == [("renewal", when)]


def test_a_notice_is_found_where_the_terms_show_no_renewal():
    text = "Если за 60 дней до окончания срока ни одна из сторон не возразит, договор продлевается."
    found = duties("ru", f"{TERM} {text}", auto_renewal=False)
    assert [(duty.nature, describe(duty)) for duty in found] == [("renewal", "60 days before 2025-12-31")]


def test_a_bilingual_row_gives_one_duty():
    row = "Покупатель оплачивает товар в течение 5 дней. | The Buyer shall pay for the goods within 5 days."
    assert [duty.debtor for duty in duties("ru", row)] == [BUYER]


WORDS = sorted({word for rows in TIMES.values() for text, _ in rows for word in text.split()})


@given(st.lists(st.sampled_from([*WORDS, ";", ":", "\n", "|", "0", "999", "(a)"]), max_size=40))
def test_any_jumble_gives_true_spans_and_distinct_keys(words):
    found = proposals("ru", " ".join(words))
    assert len({p.key for p in found}) == len(found)
    assert [p for p in found if in_language(describe(p.duty), "ru") == describe(p.duty)] == []
