import random
from datetime import date

import pytest

from contract_assets.amendments.changes import MOST_INSTRUCTIONS
from contract_assets.amendments.describing import describe
from contract_assets.amendments.models import Action, Identity, Reading
from contract_assets.amendments.series import missing
from contract_assets.language.text import DocumentText
from contract_assets.messages import in_language
from contract_assets.prescreen.terms import read_terms
from tests.amendments.builders import CONTRACT, amendment, cases, noted, reading_of
from tests.every import every

CHANGES = [*cases("changes_ru"), *cases("changes_en")]


@pytest.mark.parametrize("case", cases("bases"), ids=lambda case: case["names"])
def test_a_document_names_its_base(case):
    reading = reading_of(case["says"])
    base = reading.base or Identity()
    named = f"{reading.relation or '-'} {reading.serial or '-'} | {base.number or '-'} | {base.date or '-'}"
    assert named == case["names"]


@pytest.mark.parametrize("case", CHANGES, ids=lambda case: "".join(case["does"][:1]))
def test_what_an_amendment_does(case):
    changes = reading_of(amendment(case["says"])).changes
    assert [noted(change) for change in changes] == case["does"]
    assert [change for change in changes if in_language(describe(change), "ru") == describe(change)] == []


@pytest.mark.parametrize(
    ("cited", "title"),
    [
        ("договору поставки", "Договор поставки"),
        ("ТРУДОВОМУ ДОГОВОРУ", "Трудовой договор"),
        ("агентскому договору", "Агентский договор"),
        ("лицензионному соглашению", "Лицензионное соглашение"),
    ],
)
def test_the_bases_title_is_given_as_it_heads_the_base(cited, title):
    base = reading_of(f"Дополнительное соглашение № 1 к {cited} № 4 от 01.02.2026").base
    assert (base.title, [span.quote for span in base.spans]) == (title, [cited, "4", "01.02.2026"])


def test_a_contract_is_known_by_its_title_number_date_and_parties():
    reading = reading_of(CONTRACT)
    assert (reading.base, reading.changes) == (None, ())
    assert (reading.own.number, reading.own.date) == ("17", date(2026, 3, 12))
    assert reading.own.title.startswith("ДОГОВОР ПОСТАВКИ")
    assert reading.own.parties == ("ООО «Ольха»", "АО «Берег»")


def test_an_amendment_in_its_contracts_file_is_read_with_its_own_day():
    file = CONTRACT + "\n" + amendment("1. Пункт 3.3 исключить.\n2. Продлить Договор до 30.06.2027.")
    reading = reading_of(file)
    assert reading.base is None
    assert [noted(change) for change in reading.changes] == ["delete 3.3", "extend end_date=2027-06-30"]
    assert every(span.matches(file) for change in reading.changes for span in change.spans)


def test_an_attached_annex_is_the_new_wording():
    clauses = "1. Приложение № 1 изложить в редакции Приложения № 2 к настоящему Соглашению."
    [change] = reading_of(f"{amendment(clauses)}\nПриложение № 2\nБрус | 40 шт.").changes
    assert (change.action, change.clause) == (Action.REPLACE, "Приложение № 1")
    assert change.new.quote == "Приложение № 2\nБрус | 40 шт."


def test_shuffled_and_torn_clauses_are_read_with_true_spans():
    chance = random.Random(18)
    for _ in range(60):
        words = " ".join(chance.choice(CHANGES)["says"] for _ in range(3)).split(" ")
        text = amendment(" ".join(word for word in words if chance.random() > 0.15))
        text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
        reading = reading_of(text)
        assert Reading.model_validate_json(reading.model_dump_json()) == reading
        spans = [span for c in reading.changes for span in (*c.spans, c.old, c.new, c.after) if span]
        assert [span for span in spans if not span.matches(text)] == []


@pytest.mark.parametrize(("serials", "gaps"), [([1, 3], [2]), ([3, None, 3], [1, 2]), ([2, 1], []), ([], [])])
def test_the_gaps_in_a_series(serials, gaps):
    assert missing(serials) == gaps


def test_instructions_past_the_limit_are_shown_as_not_understood():
    clauses = [f"Пункт {1 + at // 50}.{1 + at % 50} исключить." for at in range(MOST_INSTRUCTIONS + 2)]
    *read, rest = reading_of(amendment("\n".join(clauses))).changes
    assert len(read) == MOST_INSTRUCTIONS
    assert (rest.action, rest.spans[0].quote) == (Action.NOT_UNDERSTOOD, "\n".join(clauses[-2:]))


def test_an_amendment_with_no_title_is_no_contract():
    party = "(hereinafter, the Owner), with its registered office at 12 Harbour Road in the city of Porto"
    text = (
        f"In Porto, on 4 March 2008\nOak Park, S.A. {party}, and\nFinch Solar, S.L. {party}\n"
        "The parties are bound by the terms that were settled between them, and shall keep to them.\n"
        "On 20 February 2007 they signed a building contract. They hereby agree as follows:\n"
        'The parties agree to replace "May" in Section 3 of the Building Contract with "June".'
    )
    assert read_terms(DocumentText.of_lines(text)).document_form == "addendum"
    assert reading_of(text).base.date == date(2007, 2, 20)


@pytest.mark.parametrize(
    "notice",
    [
        "NOTICE OF TERMINATION\nSeptember 3, 2026\nRe: Supply Agreement dated March 12, 2026\n"
        "Alder Mills, Inc. hereby gives notice of termination of the Supply Agreement between it and "
        "Shore Foods LLC. The Agreement shall terminate on December 31, 2026.",
        "Notice of Termination of Supply Agreement\n"
        "We refer to the Supply Agreement made as of March 12, 2026 "
        "between Alder Mills, Inc. and Shore Foods LLC. We hereby terminate the Agreement effective "
        "December 31, 2026.\nDate: September 3, 2026",
    ],
)
def test_a_notice_of_termination_is_no_contract_and_does_not_take_its_bases_date(notice):
    terms, reading = read_terms(DocumentText.of_lines(notice)), reading_of(notice)
    assert (terms.document_form, terms.contract_date) == ("other", None)
    assert (reading.relation, reading.base.date) == ("termination", date(2026, 3, 12))
    assert [noted(change) for change in reading.changes] == ["terminate @2026-12-31"]


def test_the_contracts_effective_date_is_not_the_day_of_its_changes():
    reading = reading_of(
        "This Amendment is entered into effective June 5, 2026 by and between Alder Mills, Inc. and Shore "
        "Foods LLC. The parties, having entered into a Supply Agreement with an Effective Date of "
        "March 12, 2026, agree to amend that Agreement as follows:\n1. Section 4 is hereby deleted."
    )
    assert [str(change.effective) for change in reading.changes] == ["2026-06-05"]
