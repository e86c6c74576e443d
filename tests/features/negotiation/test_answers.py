import pytest

from contract_assets.features.negotiation.rules.answering_table import replies_in_table
from contract_assets.features.negotiation.rules.answers import replies_to
from contract_assets.features.negotiation.rules.place_names import place_named
from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.features.negotiation.rules.protocol_form import Signatory
from contract_assets.features.negotiation.rules.wordings import OwnWording, typed_in
from contract_assets.language.text import Block, DocumentText, ParagraphKind

PAYS = "Покупатель оплачивает товар в течение 10 дней с даты поставки."
PAYS_LATER, PAYS_BETWEEN = PAYS.replace("10", "30"), PAYS.replace("10", "20")
PLEDGE = "До полной оплаты товар находится в залоге у Поставщика."
COURT = "Споры решает суд по месту нахождения истца, кроме споров из пункта 1.3."
PACKING = "Тара и упаковка остаются у Покупателя без дополнительной платы."
ADDED = "Стороны сверяют расчёты раз в квартал и подписывают акт сверки."
OTHER = "Расчёты идут через аккредитив."


def contract(*clauses):
    lines = (f"1.{number}. {words}" for number, words in enumerate(clauses, 1))
    return DocumentText.of_lines("\n".join(["ДОГОВОР", "1. Условия", *lines]))


FIRST = contract(PAYS, PLEDGE, PACKING, COURT)
OURS = {
    place_named(FIRST, "1.1").key: PAYS_LATER,
    place_named(FIRST, "1.2").key: "Исключить.",
    "new-1": ADDED,
}
ROWS = rows_of(
    FIRST,
    {},
    typed_in(FIRST, [(key, OwnWording(text=it, findings=(), reviewer="a")) for key, it in OURS.items()]),
)


def told(replies):
    """The outcomes of our points, and the words of whatever needs a decision."""
    outcomes = " ".join(reply.outcome for reply in replies)
    return outcomes, [reply.answer for reply in replies if reply.outcome in ("changed", "quiet")]


@pytest.mark.parametrize(
    ("clauses", "outcomes", "words"),
    [
        ((PAYS, PLEDGE, PACKING, COURT), "ignored ignored ignored", []),
        ((PAYS_LATER, PACKING, COURT.replace("1.3", "1.2"), ADDED), "took took took", []),
        ((PAYS_LATER.upper(), ADDED, PACKING, COURT), "took took took", []),
        ((PAYS_BETWEEN, PLEDGE, PACKING, COURT), "changed ignored ignored", [PAYS_BETWEEN]),
        ((OTHER, PLEDGE, PACKING, COURT), "changed ignored ignored", [OTHER]),
        (
            (f"{PAYS_LATER} {OTHER}", PLEDGE, PACKING, COURT),
            "changed ignored ignored",
            [f"{PAYS_LATER} {OTHER}"],
        ),
        ((PAYS, PLEDGE, f"{PACKING} {ADDED}", COURT), "ignored ignored took", []),
        (
            (PAYS, PLEDGE, PACKING, COURT, late := ADDED.replace("квартал", "год")),
            "ignored ignored changed",
            [late],
        ),
        ((PAYS, PLEDGE, ADDED, COURT), "ignored ignored took quiet", [""]),
        (
            (PAYS, PLEDGE, PACKING, far := COURT.replace("истца", "Поставщика"), OTHER),
            "ignored ignored ignored quiet quiet",
            [far, OTHER],
        ),
        (
            (f"{PAYS_LATER} {PLEDGE}", PACKING, COURT.replace("1.3", "1.2")),
            "took ignored ignored",
            [],
        ),
        (
            (joined := f"{PAYS_LATER} {PLEDGE} Залог бессрочен.", PACKING, COURT.replace("1.3", "1.2")),
            "took ignored ignored quiet",
            [joined],
        ),
        ((PAYS_LATER, PACKING, COURT.replace("1.3", "1.2"), PLEDGE), "took ignored ignored", []),
    ],
)
def test_their_version_is_read_point_by_point(clauses, outcomes, words):
    assert told(replies_to(ROWS, FIRST, contract(*clauses))) == (outcomes, words)


@pytest.mark.parametrize(
    ("said", "outcomes", "words"),
    [
        (("Принять в редакции Покупателя", "Исключить.", "Принято"), "took took took", []),
        (("В редакции Поставщика.", "Оставить без изменений", "Не включать."), "ignored ignored ignored", []),
        (
            ("Согласны с редакцией Покупателя", "Не возражаем.", "В редакции протокола разногласий"),
            "took took took",
            [],
        ),
        (
            ("Не принимается, так как это дорого.", "По тексту договора", "Пункт не включается"),
            "ignored ignored ignored",
            [],
        ),
        (
            ("Принять редакцию Поставщика.", "Не согласны. Оставить как есть.", "—"),
            "ignored ignored ignored",
            [],
        ),
        (
            (f"Отклонено. Изложить в редакции: «{PAYS_BETWEEN}»", None, None),
            "changed ignored ignored",
            [PAYS_BETWEEN],
        ),
        (
            ("Принято, если будет аванс.", None, None),
            "changed ignored ignored",
            ["Принято, если будет аванс."],
        ),
        (("Договор не продлевается.", None, None), "changed ignored ignored", ["Договор не продлевается."]),
        (
            (PAYS_BETWEEN, None, f"Дополнить Договор пунктом: «{ADDED[:-1]}»."),
            "changed ignored took",
            [PAYS_BETWEEN],
        ),
        (
            (PAYS_LATER, None, None, "Тара возвращается."),
            "took ignored ignored quiet",
            ["Тара возвращается."],
        ),
    ],
)
def test_their_own_protocol_is_read_point_by_point(said, outcomes, words):
    points = [f"п. 1.1 | {PAYS} | {PAYS_LATER}", f"1.2 | {PLEDGE} | Исключить.", f"Новый пункт | — | {ADDED}"]
    lines = ["Пункт | Редакция Поставщика | Редакция Покупателя | Согласованная редакция | Примечание"]
    lines += [
        f"{it} | {cell} | см. письмо"
        for it, cell in zip([*points, "п. 1.3 | — | —"], said, strict=False)
        if cell
    ]
    table = DocumentText.of(Block(line, ParagraphKind.TABLE_ROW) for line in lines)
    parties = [Signatory(role="Поставщик"), Signatory(role="Покупатель", is_ours=True)]
    assert told(replies_in_table(ROWS, FIRST, table, parties)) == (outcomes, words)


@pytest.mark.parametrize(
    ("numbers", "outcome"), [("1 1 2", "ignored"), ("2 2 3", "ignored"), ("1 2 3", "took")]
)
def test_a_request_to_renumber_is_met_by_any_number_of_its_own(numbers, outcome):
    def numbered(numbers):
        lines = (f"1.{n}. {it}" for n, it in zip(numbers.split(), (PAYS, PLEDGE, PACKING), strict=True))
        return DocumentText.of_lines("\n".join(["ДОГОВОР", "1. Условия", *lines]))

    first, own = (
        numbered("1 1 2"),
        OwnWording(text=f"Считать пунктом 1.1-1: {PLEDGE}", findings=(), reviewer="a"),
    )
    rows = rows_of(first, {}, typed_in(first, [(place_named(first, "1.1#2").key, own)]))
    assert told(replies_to(rows, first, numbered(numbers))) == (outcome, [])


def rows_for(text, wordings):
    typed = [(place_named(text, n).key, OwnWording(text=it, findings=(), reviewer="a")) for n, it in wordings]
    return rows_of(text, {}, typed_in(text, typed))


def test_two_points_in_paragraphs_that_come_back_joined_are_no_quiet_change():
    halves = [
        "ООО «Юг» в лице директора Лосева, с одной стороны,",
        "и АО «Север» в лице Зуевой заключили договор.",
    ]
    ours = [it.replace("»", "» (ИНН ______)") for it in halves]
    first, answer = (
        DocumentText.of_lines(f"ДОГОВОР\n{it}\n1. {PAYS}") for it in ("\n".join(halves), " ".join(ours))
    )
    rows = rows_for(first, [(f"преамбула, абз. {n}", it) for n, it in enumerate(ours, 1)])
    assert told(replies_to(rows, first, answer)) == ("took took", [])


def test_a_blank_that_we_added_to_a_printed_contract_is_taken():
    theirs, ours = (f"Директор действует на основании {it}, подписывая акты." for it in ("", "______ "))
    first = DocumentText.of([Block(f"1.1. {theirs}", page=1)])
    rows = rows_for(first, [("1.1", ours)])
    assert told(replies_to(rows, first, DocumentText.of_lines(f"1.1. {ours}"))) == ("took", [])
