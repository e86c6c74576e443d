import pytest

from contract_assets.analysis.models import Finding
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol import rows_of
from contract_assets.features.negotiation.rules.protocol_form import BLANK
from contract_assets.features.negotiation.rules.wordings import OwnWording, typed_in
from contract_assets.language.text import DocumentText

TEXT = DocumentText.of_lines("""ООО «Юг» в лице директора и АО «Север» заключили договор.
1. Цена
1.1. Цена включает доставку. Цену можно менять. Тара бесплатна.
1.2. Цена составляет 122 000 рублей, в том числе НДС 5 рублей.
1.3. Оплата вносится на счёт.
Пеня составляет 1% в день.
Приложение № 1
1. Срок поставки — месяц.""")
PRICE = "Цену можно менять."


def finding(quote, fallback, rule="rule"):
    start = TEXT.text.index(quote or "")
    spans = (TEXT.span(start, start + len(quote)),) if quote else ()
    return Finding(rule=rule, severity="high", message="note", spans=spans, fallback_wording=fallback)


def rows(*findings, wordings=None):
    return rows_of(
        TEXT, {str(key): it for key, it in enumerate(findings)}, typed_in(TEXT, (wordings or {}).items())
    )


@pytest.mark.parametrize(
    ("findings", "ours"),
    [
        ([(PRICE, "Цена твёрдая.")], "Цена твёрдая."),
        ([(PRICE[:-1], "Цена твёрдая.")], "Цена твёрдая."),
        ([(PRICE, f"{PRICE} Раз в год.")], f"{PRICE} Раз в год."),
        ([(PRICE, f"{PRICE} Раз в год."), (PRICE, "Цену меняют вместе.")], "Цену меняют вместе. Раз в год."),
        ([(PRICE, "Цена включает НДС.", "vat_not_stated")], f"{PRICE} Цена включает НДС."),
        ([(PRICE, None)], BLANK),
    ],
)
def test_only_the_quoted_sentence_of_a_clause_is_reworded(findings, ours):
    (row,) = rows(*(finding(*it) for it in findings))
    assert row.point.theirs == row.span.quote == f"Цена включает доставку. {PRICE} Тара бесплатна."
    assert row.point.ours == f"Цена включает доставку. {ours} Тара бесплатна."
    assert row.incomplete == (ours == BLANK)


@pytest.mark.parametrize("quote", ["Цена плавает", "Цена плавает;"])
def test_a_sentence_goes_on_after_its_semicolon(quote):
    text = DocumentText.of_lines("Цена плавает; тара бесплатна.")
    found = finding(None, "Цена твёрдая.").model_copy(update={"spans": (text.span(0, len(quote)),)})
    assert rows_of(text, {"key": found}, {})[0].proposed == "Цена твёрдая; тара бесплатна."


def test_mending_the_vat_keeps_the_price():
    sentence = "Цена составляет 122 000 рублей, в том числе НДС 5 рублей."
    (row,) = rows(finding(sentence, "НДС составляет 22 000.", "vat_miscalculated"))
    assert row.point.ours == "Цена составляет 122 000 рублей, в том числе НДС. НДС составляет 22 000."


def test_rows_follow_the_text_and_are_cited_as_a_lawyer_would():
    found = rows(*(finding(quote, "Иначе.") for quote in (None, "Срок поставки", "Пеня", PRICE, "в лице")))
    assert [row.point.citation and row.point.citation.written("ru") for row in found] == [
        "Преамбула",
        "п. 1.1",
        "п. 1.3, абз. 2",
        "Приложение № 1, п. 1",
        None,
    ]


@pytest.mark.parametrize(
    ("worded_for", "accepted", "expected"),
    [(["0"], 1, [False]), (["0"], 2, [True]), (["0"], 0, [True]), ([], 0, [False])],
)
def test_a_persons_wording_stands_whatever_becomes_of_its_findings(worded_for, accepted, expected):
    key = next(place.key for place in places_in(TEXT) if PRICE in place.span.quote)
    own = {key: OwnWording(text="Исключить.", findings=worded_for, reviewer="anna")}
    found = rows(*[finding(PRICE, "Иначе.")] * accepted, wordings=own)
    assert [(row.point.ours, row.outdated) for row in found] == [("Исключить.", it) for it in expected]


@pytest.mark.parametrize(
    ("lines", "cited"),
    [
        (
            "ОТВЕТСТВЕННОСТЬ\nШтраф не берётся:\n(1) за тару;\n(2) за пломбы.\nПеня не растёт.",
            "Раздел «Ответственность», абз. 4",
        ),
        ("1. Штраф не берётся:\n(a) за тару;\n(b) за пломбы.\nПеня не растёт.", "п. 1, абз. 4"),
        ("1. Штраф:\n(a) за тару;\n(b) за пломбы.\nПеня не растёт.\n(c) за ящик.", "п. 1(b), абз. 2"),
        ("1. Тара бесплатна.\nПодписи сторон\nЗАКАЗ № 5 от 2 мая\nПеня не растёт.", "Заказ № 5"),
    ],
)
def test_a_paragraph_after_a_list_or_in_an_order_form_is_cited_as_such(lines, cited):
    text = DocumentText.of_lines(f"ООО «Юг» и АО «Север» заключили договор.\n{lines}")
    [place] = [it for it in places_in(text) if it.span.quote == "Пеня не растёт."]
    assert place.citation.written("ru").startswith(cited)
