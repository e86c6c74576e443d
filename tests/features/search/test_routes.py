import re

from contract_assets.exports import sheets
from contract_assets.features.search.queries.term_filters import FILTERS
from contract_assets.prescreen import value_kinds
from tests import samples
from tests.web.test_api import client_of


def test_the_list_is_filtered_and_paged(each_home):
    done = [each_home.done(samples.risky(number)) for number in range(3)]
    each_home.done(samples.SOUND)
    page = client_of(each_home).get("/documents", params={"status": "done", "limit": 2, "offset": 1}).json()
    assert ([record["id"] for record in page["items"]], page["total"]) == ([done[1], done[0]], 3)


def test_a_bar_of_the_overview_leads_to_the_documents_that_it_counts(home):
    contract, _, client = home.done(samples.harmless()), home.done(samples.side_letter()), client_of(home)
    [link] = re.findall(r'href="([^"]*routing=manual_review[^"]*)"', client.get("/app/overview").text)
    assert re.findall(r'id="open-([^"]+)"', client.get(link.replace("&amp;", "&")).text) == [contract]


def test_more_rows_than_excel_holds_are_refused_and_not_dropped(home, monkeypatch):
    home.import_register(samples.REGISTER)
    monkeypatch.setattr(sheets, "_MOST_ROWS", 2)
    assert client_of(home).get("/exports/commitments").json()["error"]["code"] == "too_large"


def test_the_first_releases_filters_and_orders_still_work(each_home):
    key, client = each_home.done(samples.risky()), client_of(each_home)
    filters = (
        "view=waiting&status=done&review=pending&routing=deep_analysis&kind=contract&type=supply&party=склад"
    )
    for sort in ("newest", "oldest", "severity", "confidence", "amount", "end_date", "name"):
        assert [it["id"] for it in client.get(f"/documents?{filters}&sort={sort}").json()["items"]] == [key]


def test_the_first_releases_export_columns_keep_their_order(home):
    released = """filename id kind fund status review contract_type contract_number contract_date party_a
        party_a_tax_id party_b party_b_tax_id total_amount currency start_date end_date has_penalty_clause
        has_termination_clause has_arbitration governing_law forum auto_renewal renewal_notice_days language
        confidence_score routing_decision reasons corrections findings warnings error received"""
    titles = (
        client_of(home).get("/exports/documents?format=csv").content.decode("utf-8-sig").strip().split(",")
    )
    assert [title for title in titles if title in released.split()] == released.split()


def test_every_term_filter_runs_on_both_databases_before_and_after_a_correction(each_home):
    key, client = each_home.done(samples.risky()), client_of(each_home)
    typed = {"DATE": "2027-01-01", "MONEY": "12.50", "CLAUSE": "false", "CURRENCY": "BYN"}
    values = {getattr(value_kinds, kind): value for kind, value in typed.items()}
    for name, term_filter in reversed(FILTERS.items()):  # The end moves before the start does.
        field = term_filter.field
        usual = "7" if field.kind.type is int else "Ёлка"
        value = list(field.kind.choices)[-1] if field.kind.choices else values.get(field.kind, usual)
        assert client.get("/documents", params={name: value}).status_code == 200
        assert client.put(f"/documents/{key}/terms/{field.name}", json={"value": value}).status_code == 200
        assert (name, client.get("/documents", params={name: value}).json()["total"]) == (name, 1)
