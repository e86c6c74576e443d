"""Choosing our side on the review page, and how our companies are remembered."""

import pytest

from contract_assets.features.deletion.acts import deletion
from contract_assets.ledger import tables
from contract_assets.ledger.our_companies import Company
from tests import samples
from tests.features.review.test_page import missing, words_of
from tests.web.test_api import client_of

BUYER, SUPPLIER = "АО «Речной склад»", "ООО «Берёзовый двор»"


def post(home, client, key, **form):
    document = home.document(key)
    seen = {"revision": document.revision, "text_digest": document.text_digest}
    return client.post(f"/app/documents/{key}", data={"action": "correct"} | form | seen)


def ours(home, key):
    return [side.name or side.role for side in home.record(key).analysis.sides if side.is_ours]


def remembered(client):
    return [company["name"] for company in client.get("/our-companies").json()]


def test_our_company_is_ours_in_its_stored_and_later_contracts_until_it_is_forgotten(each_home):
    home, client = each_home, client_of(each_home)
    in_full = samples.risky(2).replace("АО «".encode(), "Акционерное общество «".encode())
    first, stored, strangers = map(home.done, (samples.risky(), in_full, samples.harmless()))
    assert "Our side is not known." in words_of(client, f"/app/documents/{first}")

    post(home, client, first, field="our_side", value=SUPPLIER)
    assert (ours(home, first), ours(home, stored)) == ([SUPPLIER], [SUPPLIER])
    post(home, client, first, field="our_side", value="Покупатель")
    later = home.done(samples.risky(3))
    assert remembered(client) == ours(home, later) == [BUYER]
    assert ours(home, stored) == ["Акционерное общество «Речной склад»"]
    assert "side_unknown" not in home.record(stored).analysis.checklist.not_checked
    assert (ours(home, strangers), home.record(strangers).warnings) == ([], ())
    assert "Our side is not known." not in words_of(client, f"/app/documents/{later}")
    assert f"Покупатель: {BUYER} Us" in words_of(client, f"/app/documents/{later}/report")

    assert "Our side is not known." in post(home, client, later, action="forget", value=BUYER).text
    assert (remembered(client), ours(home, first), ours(home, stored)) == ([], [BUYER], [])
    assert client.post("/our-companies/forget", json={"name": BUYER}).status_code == 422


def test_a_company_goes_with_the_choice_or_the_document_that_named_it(home):
    key, client = home.done(samples.risky()), client_of(home)
    other = home.done(samples.risky(2))
    client.put(f"/documents/{key}/terms/our_side", json={"value": BUYER})
    assert ours(home, other) == [BUYER]
    client.post(f"/documents/{key}/terms/our_side/restore")
    assert (remembered(client), ours(home, key), ours(home, other)) == ([], [], [])
    client.put(f"/documents/{key}/terms/our_side", json={"value": BUYER})
    assert remembered(client) == [BUYER]
    with home.ledger.writing() as db:
        deletion.delete(db, key, force=True)
    assert home.rows(tables.our_companies) == []


def test_an_approval_is_held_when_a_remembered_side_brings_a_risk(home):
    stricter = b"{version: '1', extends: builtin, rules: [{id: short_payment_term, severity: high}]}"
    home.set(
        PRESCREEN_AUTO_APPROVE="true",
        CONTRACTS_RULES_FOLDER=home.file("rules/playbook.yaml", stricter).parent,
    )
    approved, chosen = home.done(samples.spotless().replace(b"10 ", b"2 ")), home.done(samples.spotless(2))
    assert home.document(approved).routing == "auto_approve"
    post(home, client_of(home), chosen, field="our_side", value="Заказчик")
    assert home.document(approved).routing == "manual_review"


def test_a_party_that_has_only_a_role_can_be_us_and_is_not_remembered(home):
    key, client = home.done(samples.risky().replace(BUYER.encode(), b"__________")), client_of(home)
    assert "Покупатель Not named This is us" in words_of(client, f"/app/documents/{key}")
    post(home, client, key, field="our_side", value="Покупатель")
    assert (ours(home, key), remembered(client)) == (["Покупатель"], [])


@pytest.mark.parametrize(
    ("name", "tax_ids", "is_same"),
    [
        ('Общество с ограниченной ответственностью "Ветла"', {}, True),
        ("ООО «Новое имя»", {"inn": "7700000016"}, True),
        ("ООО «Ветла»", {"ogrn": "1027700000019"}, True),
        ("ООО «Ветла»", {"inn": "7700000023"}, False),
        ("АО «Ветла»", {}, False),
    ],
)
def test_a_company_is_known_by_its_number_or_else_by_its_name(name, tax_ids, is_same):
    known = Company(name="ООО «Ветла»", tax_ids={"inn": "7700000016"})
    assert known.is_same(Company(name=name, tax_ids=tax_ids)) == is_same


def test_unclear_roles_show_until_a_person_settles_them_and_the_history_says_how(home):
    details = f"6. Реквизиты\nПокупатель: {SUPPLIER}\nПоставщик: {BUYER}\n"
    key, client = home.done(samples.risky() + details.encode()), client_of(home)
    assert "The roles are unclear" in words_of(client, f"/app/documents/{key}")
    post(home, client, key, field="roles", value="swap")
    assert post(home, client, key, field="document_form", value="annex").headers["hx-refresh"] == "true"
    words = words_of(client, f"/app/documents/{key}", "ru")
    history = [f"→ {SUPPLIER} (Покупатель), {BUYER} (Поставщик)", "Тип документа: Договор → Приложение"]
    assert missing([f"Покупатель {SUPPLIER} Это мы", *history], words) == []
    assert "Роли неясны" not in words
