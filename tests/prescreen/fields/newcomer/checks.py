"""Run by test_registry.py, in a copy of the package to whose fields/ folder payment_days.py was added."""

import csv
import io
import json
import os

import pytest
from fastapi.testclient import TestClient

from contract_assets.analysis.model.replies import TermsReply
from contract_assets.analysis.model.terms import fill_terms
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, tables
from contract_assets.ledger.states import Stage
from contract_assets.pipeline.rebuilding import rebuild
from contract_assets.prescreen.models import RoutingPolicy
from contract_assets.prescreen.routing import route
from contract_assets.prescreen.terms import read_terms
from contract_assets.web.app import create_app
from contract_assets.web.field_words import FieldTranslator

RUSSIAN = {"accept-language": "ru"}


def contract(payment):
    return (
        "ДОГОВОР ПОСТАВКИ № 7\nг. Москва, 2 марта 2026 г.\n"
        "ООО «Липа», именуемое «Поставщик», и ООО «Клён», именуемое «Покупатель», заключили договор.\n"
        f"1. Цена договора составляет 50 000 рублей.\n2. {payment}\n"
    )


def paid_in(days):
    return contract(f"Покупатель оплачивает товар в течение {days} дней.").encode()


@pytest.fixture
def client(each_home):
    return TestClient(create_app(each_home.services), base_url="http://127.0.0.1:8000")


def listed(client, query):
    return [item["id"] for item in client.get(f"/documents?{query}").json()["items"]]


def test_it_shows_on_the_command_line(home):
    key = home.done(paid_in(30))
    terms = json.loads(home.command("show", key, "--json").stdout)["prescreen"]
    assert (terms["payment_days"], terms["evidence"]["payment_days"][0]["quote"]) == (30, "30 дней")
    assert ["payment_days", "30"] in [
        line.split()[:2] for line in home.command("show", key).stdout.split("\n")
    ]
    assert home.services.versions[Stage.PRESCREEN_RESULTS] != os.environ["VERSION_WITHOUT_THE_FIELD"]


def test_it_is_shown_compared_corrected_filtered_and_exported(each_home, client):
    slow, quick = each_home.done(paid_in(100)), each_home.done(paid_in(30))
    assert "Days to pay" in client.get(f"/app/documents/{quick}").text
    assert "Срок оплаты" in client.get(f"/app/documents/{quick}", headers=RUSSIAN).text
    assert "Срок оплаты" in client.get(f"/app/compare?old={slow}&new={quick}", headers=RUSSIAN).text
    inbox = client.get("/app/inbox").text
    assert 'name="payment_days_from"' in inbox
    assert '<option value="payment_days">Days to pay' in inbox

    assert listed(client, "payment_days=30") == listed(client, "payment_days_to=99") == [quick]
    assert listed(client, "sort=payment_days") == [quick, slow]

    refusal = client.put(f"/documents/{slow}/terms/payment_days", json={"value": "soon"})
    assert "whole number of days" in refusal.text
    assert client.put(f"/documents/{slow}/terms/payment_days", json={"value": " 5 "}).status_code == 200
    assert listed(client, "sort=payment_days") == [slow, quick]
    assert listed(client, "payment_days_from=6") == [quick]
    export = client.get("/exports/documents?format=csv").content.decode("utf-8-sig")
    rows = {row["id"]: row["payment_days"] for row in csv.DictReader(io.StringIO(export))}
    assert rows == {slow: "5", quick: "30"}


def test_a_result_stored_before_the_field_existed_loads(each_home, client):
    key = each_home.done(paid_in(30))
    stored = json.loads(each_home.rows(tables.prescreen_results)[0].content)
    del stored["payment_days"], stored["evidence"]["payment_days"]
    each_home.execute(tables.prescreen_results.update().values(content=json.dumps(stored)))
    with each_home.ledger.writing() as db:  # The lists read a table that follows from the stored result.
        rebuild(db, documents.get(db, key), each_home.services.settings, reassess=False)
    assert client.get(f"/documents/{key}").json()["prescreen"]["payment_days"] is None
    assert client.get(f"/app/documents/{key}").status_code == 200
    assert (listed(client, "payment_days_from=0"), listed(client, "sort=payment_days")) == ([], [key])


class Claims:
    """Stands in for a model that gives one answer about the last paragraph."""

    def __init__(self, value):
        self.value = value

    def read(self, passages, task):
        assert "- payment_days: within how many days" in task.instructions
        claim = {"paragraphs": [len(passages)], "quote": "в течение 45 дней", "value": self.value}
        yield passages, TermsReply(payment_days=claim)


def test_a_model_fills_it_only_with_what_the_text_says():
    text = DocumentText.of_lines(contract("Деньги перечисляются в течение 45 дней."))
    terms = read_terms(text)
    assert terms.payment_days is None
    assert fill_terms(text, terms, Claims("5")).payment_days is None
    filled = fill_terms(text, terms, Claims("45"))
    assert filled.payment_days == 45
    reasons = route(filled, RoutingPolicy()).reasons
    assert "Заполнено моделью: срок оплаты" in map(FieldTranslator("ru").message, reasons)
