import random
from difflib import ndiff
from unittest.mock import Mock

import pytest

from contract_assets.amendments import applying
from contract_assets.amendments.applying import conform
from contract_assets.amendments.conformed import Sourced
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from tests.amendments.builders import CONTRACT, ENGLISH_CONTRACT, amendment, cases, reading_of
from tests.every import every

NEW_PRICE = "Пункт 2.1 изложить в редакции: «2.1. Цена Договора составляет 960 000 рублей.»"
EXTENSION = "Продлить срок действия Договора до 30.06.2027."


def conformed(*amendments, base=None):
    """The contract after amendments that are named 0, 1 and so on."""
    text = DocumentText.of_lines(base or (ENGLISH_CONTRACT if amendments[0].isascii() else CONTRACT))
    read = [reading_of(amendment(clauses)).changes for clauses in amendments]
    changes = [Sourced(str(at), change) for at, own in enumerate(read) for change in own]
    return conform("base", text, read_terms(text), changes)


def marked(result):
    return [paragraph.text for paragraph in result.paragraphs if paragraph.changes]


@pytest.mark.parametrize(
    ("clauses", "gone", "come"),
    [
        (NEW_PRICE, 1, ["2.1. Цена Договора составляет 960 000 рублей."]),
        ("Пункт 3.2 изложить в редакции: «Товар не принимают.»", 2, ["3.2. Товар не принимают."]),
        ("Пункт 3.1 исключить.", 3, ["3.1."]),
        ("Подпункт «б» пункта 3.1 изложить так: «сдать товар.»", 1, ["б) сдать товар."]),
        ("Абзац второй пункта 3.2 исключить.", 1, []),
        (
            "Второе предложение пункта 2.2 исключить.",
            1,
            ["2.2. Покупатель платит в течение 10 дней. Платёж идёт через банк."],
        ),
        (
            "В пункте 2.2 цифры «10» заменить цифрами «45».",
            1,
            ["2.2. Покупатель платит в течение 45 дней. Аванс равен 100 рублям. Платёж идёт через банк."],
        ),
        ("Из пункта 3.2 исключить слова «на складе».", 1, ["3.2. Товар принимают."]),
        (
            "Пункт 3.2 после слов «на складе» дополнить словами «или в цехе».",
            1,
            ["3.2. Товар принимают на складе или в цехе."],
        ),
        (
            "Пункт 1.1 дополнить словами «в срок».",
            1,
            ["1.1. Поставщик поставляет доску, а Покупатель оплачивает её в срок."],
        ),
        ("Дополнить Договор пунктом 2.3 следующего содержания: «Скидок нет.»", 0, ["2.3. Скидок нет."]),
        ("Пункт 2 Приложения № 1 изложить так: «Тара остаётся.»", 1, ["2. Тара остаётся."]),
        ("Приложение № 1 исключить.", 2, []),
        ('Section 2.1 is amended to read: "The price is open."', 1, ["2.1 Amount. The price is open."]),
        (
            'Section 1 is amended to read: "Products. Supplier shall deliver bran."',
            1,
            ["1. Products. Supplier shall deliver bran."],
        ),
        ("Section 2.2 is deleted.", 2, ["2.2"]),
        (
            '1. Section 2.2 is amended to read: "Invoices are due at once."\n'
            '2. Section 2.2.1 is amended to read: "Cash is accepted."',
            2,
            ["2.2 Payment. Invoices are due at once.", "2.2.1 Cash is accepted."],
        ),
    ],
)
def test_the_text_after_a_change(clauses, gone, come):
    result = conformed(clauses)
    before = (ENGLISH_CONTRACT if clauses.isascii() else CONTRACT).split("\n")
    lines = list(ndiff(before, result.text.text.split("\n")))
    assert result.unplaced == ()
    assert [line[2:] for line in lines if line[0] == "+"] == come
    assert sum(line[0] == "-" for line in lines) == gone
    assert marked(result) == come or (not come and marked(result))


def test_a_new_clause_goes_after_its_neighbour_and_a_later_amendment_can_change_it():
    result = conformed(
        "Дополнить Договор пунктом 2.3: «Скидок нет.»", "В пункте 2.3 слово «нет» заменить словом «много»."
    )
    assert "через банк.\n2.3. Скидок много.\n3. ПОСТАВКА" in result.text.text
    assert [paragraph.changes for paragraph in result.paragraphs if paragraph.changes] == [(0, 1)]


@pytest.mark.parametrize(
    ("amendments", "terms"),
    [
        ([NEW_PRICE], {"total_amount": "960000.00 by 0"}),
        (["В пункте 2.1 цифры «800 000» заменить цифрами «850 000»."], {"total_amount": "850000.00 by 0"}),
        (["В пункте 4.1 слова «31.12.2026» заменить словами «31.03.2027»."], {"end_date": "2027-03-31 by 0"}),
        (["Пункт 2.1 изложить в редакции: «Цена указывается в счетах.»"], {"total_amount": "None by 0"}),
        (["Пункт 3.3 исключить."], {"has_penalty_clause": "False by 0"}),
        (["Пункт 3.2 исключить."], {}),
        (["Продлить срок действия Договора на 2 месяца."], {"end_date": "2027-02-28 by 0"}),
        ([NEW_PRICE, "Увеличить цену Договора на 10 %."], {"total_amount": "1056000.00 by 1"}),
        ([EXTENSION, "Пункт 3.2 исключить."], {"end_date": "2027-06-30 by 0"}),
        (
            [NEW_PRICE, "Увеличить цену Договора на 40 000 рублей.", "Пункт 3.2 исключить."],
            {"total_amount": "1000000.00 by 1"},
        ),
        (
            [EXTENSION, "Пункт 4.1 изложить так: «Договор действует до 1 мая 2028 г.»"],
            {"end_date": "2028-05-01 by 1"},
        ),
        (
            [EXTENSION, "Пункт 4.1 изложить так: «Договор заключён на неопределённый срок.»"],
            {"end_date": "None by 1"},
        ),
        (
            ["Расторгнуть Договор с 1 октября 2026 г."],
            {"end_date": "2026-10-01 by 0", "auto_renewal": "False by 0"},
        ),
        (['In Section 3, "two (2)" is replaced with "five (5)".'], {"end_date": "2031-03-12 by 0"}),
        (
            ['Section 2.1 is amended to read: "The total contract price is EUR 700,000."'],
            {"total_amount": "700000.00 by 0", "currency": "EUR by 0"},
        ),
    ],
)
def test_the_terms_after_changes(amendments, terms):
    changed = conformed(*amendments).terms
    if "currency" not in terms:  # It may point at other words, but keeps its value.
        assert (
            changed.pop("currency", None) is None or conformed(*amendments).terms["currency"].value == "RUB"
        )
    assert {name: f"{term.value} by {term.document}" for name, term in changed.items()} == terms
    for term in changed.values():
        assert every(span.matches(amendment(amendments[int(term.document)])) for span in term.spans)


@pytest.mark.parametrize(
    ("clauses", "problem", "beside"),
    [
        ("Пункт 9.9 исключить.", "no_clause", ""),
        ("В пункте 3.2 слова «в порту» заменить словами «в цехе».", "no_words", "3.2."),
        ("Абзац пятый пункта 3.2 исключить.", "no_portion", "3.2."),
        ("Дополнить Договор пунктом 2.2: «Скидок нет.»", "number_taken", "2.2."),
        ("Дополнить Договор пунктом 8.4: «Скидок нет.»", "no_place", ""),
        ("Приложение № 1 изложить в новой редакции.", "no_wording", "Приложение"),
        ("Действие пункта 3.3 приостановить.", "not_understood", "3.3."),
        ("Заменить Покупателя ООО «Луг» на ООО «Причал».", "no_party", ""),
        ("Увеличить цену Договора на 500 долларов США.", "no_value", ""),
        ("Уменьшить цену Договора на 900 000 рублей.", "impossible", ""),
        ("Расторгнуть Договор через 30 дней после получения уведомления.", "no_day", ""),
    ],
)
def test_a_change_that_cannot_be_applied_is_reported_beside_its_clause(clauses, problem, beside):
    result = conformed(clauses)
    assert [outcome.problem.code for outcome in result.unplaced] == [f"amendments.{problem}"]
    assert (result.text.text, result.terms) == (CONTRACT, {})
    assert "".join(line.split()[0] for line in marked(result)) == beside


def test_a_number_that_two_clauses_bear_is_not_guessed():
    result = conformed("Пункт 2.2 исключить.", base=CONTRACT.replace("3. ПОСТАВКА", "2.2. Торг уместен."))
    assert [outcome.problem.code for outcome in result.unplaced] == ["amendments.several_clauses"]


def test_an_extension_marks_the_clause_that_it_overtakes():
    assert marked(conformed(EXTENSION)) == ["4.1. Договор действует до 31 декабря 2026 г."]


def test_a_restatement_takes_the_place_of_every_clause():
    wording = "«1. Поставщик поставляет брус.\n2. Цена Договора составляет 5 000 рублей.»"
    result = conformed(f"Изложить Договор в новой редакции:\n{wording}")
    assert result.text.text.endswith(f"о нижеследующем:\n{wording[1:-1]}")
    assert (result.terms["total_amount"].value, result.terms["end_date"].value) == (5000, None)


def test_an_amendment_in_the_contracts_file_is_applied_and_left_out_of_the_text():
    text = DocumentText.of_lines(f"{CONTRACT}\n{amendment(f'1. {NEW_PRICE}')}")
    changes = [Sourced("file", change) for change in reading_of(text.text).changes]
    result = conform("file", text, read_terms(text), changes)
    assert result.text.text == CONTRACT.replace("800 000", "960 000")
    assert result.terms["total_amount"].value == 960_000


def test_after_any_changes_every_word_points_at_its_document():
    chance, pool = random.Random(18), [case["says"].strip() for case in cases("changes_ru")]
    for _ in range(15):
        chosen = chance.sample(pool, 5)
        texts = {"base": CONTRACT, **{str(at): amendment(clauses) for at, clauses in enumerate(chosen)}}
        result = conformed(*chosen)
        assert len(result.outcomes) == sum(len(reading_of(texts[str(at)]).changes) for at in range(5))
        sources = result.sources(result.text.span(0, len(result.text.text)))
        assert every(span.matches(texts[piece.document]) for piece, span in sources)
        spans = [(term.document, span) for term in result.terms.values() for span in term.spans]
        assert [span for document, span in spans if not span.matches(texts[document])] == []


@pytest.mark.parametrize("case", cases("rewritten"), ids=lambda case: case["says"][:40])
def test_a_passage_after_a_change(case):
    """`was` is put into a contract, and reads as `now` afterwards. With no `now` it stays as it was."""
    contract, last = (ENGLISH_CONTRACT, "3. Term.") if case["was"].isascii() else (CONTRACT, "2. ЦЕНА")
    before, after = (
        contract.replace(last, f"{words}\n{last}") for words in (case["was"], case.get("now", case["was"]))
    )
    result = conformed(case["says"], base=before)
    assert result.text.text == after
    assert [each.problem.code.split(".")[1] for each in result.unplaced] == case.get("problems", [])
    assert result.terms == {}
    assert marked(result) or result.unplaced


@pytest.mark.parametrize(
    ("clause", "inn", "shown"),
    [
        ("Заменить Покупателя АО «Берег» на ООО «Причал» (ИНН 7707083893).", "7707083893", "7707083893"),
        ("Заменить Покупателя АО «Берег» на ООО «Причал».", None, "—"),
        ("АО «Берег» переименовано в ООО «Причал».", "7736050003", "7736050003"),
    ],
)
def test_another_party_has_the_old_ones_place_and_role_but_its_own_tax_id(clause, inn, shown):
    base = CONTRACT.replace("АО «Берег»,", "Акционерное общество «Берег», ИНН 7736050003,") + "\nАО «Берег»"
    result = conformed(clause, "Пункт 3.2 исключить.", base=base)
    assert "Берег" not in result.text.text
    assert f"и ООО «Причал», ИНН {shown}, именуемое «Покупатель»" in result.text.text
    parties = [(each.name, each.role, each.inn) for each in result.terms["parties"].value]
    assert parties == [("ООО «Ольха»", "Поставщик", None), ("ООО «Причал»", "Покупатель", inn)]
    assert (result.terms["party_b"].value, result.terms["party_b"].document) == ("ООО «Причал»", "0")


def test_a_new_price_that_may_be_the_total_is_left_to_a_person():
    [outcome] = conformed("Цена товара увеличивается до 900 000 рублей.").unplaced
    assert "may change the contract's total" in outcome.problem


def test_growing_lists_of_changes_give_what_each_gives_alone_and_share_their_steps(monkeypatch):
    text = DocumentText.of_lines(CONTRACT)
    terms = read_terms(text)
    clauses = (NEW_PRICE, f"1. Пункт 3.1 исключить.\n2. {EXTENSION}", "Пункт 2.1 исключить.", NEW_PRICE)
    read = [reading_of(amendment(each)).changes for each in clauses]
    changes = [Sourced(str(at), change) for at, own in enumerate(read) for change in own]
    growing = [changes[:count] for count in range(len(changes) + 1)]
    lists = [*growing, changes[::-1], changes[1:], changes[:2] + changes[3:], changes]
    alone = [conform("base", text, terms, each) for each in lists]
    assert list(applying.conform_each("base", text, terms, lists)) == alone

    monkeypatch.setattr(applying, "edit", edit := Mock(wraps=applying.edit))
    list(applying.conform_each("base", text, terms, growing))
    assert edit.call_count == 5  # Four edits, and one again when its document's second change came.
