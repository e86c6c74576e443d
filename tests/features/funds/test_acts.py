from decimal import Decimal

from fastapi.testclient import TestClient

from contract_assets.features.access.rules.policy import role_needed
from contract_assets.ledger import funds
from contract_assets.web.app import create_app
from tests import samples
from tests.features.funds.builders import QUARRY, register


def test_a_second_import_updates_and_never_doubles_or_erases(each_home):
    [slug] = each_home.import_register(samples.REGISTER).funds
    again = each_home.import_register(
        f'fund,investor,commitment,currency\n"{samples.FUND.upper()}",{samples.INVESTOR.upper()},65000000.10,USD\n'.encode()
    )
    assert (again.funds, again.added, again.changed) == ([slug], 0, 1)
    with each_home.ledger.reading() as db:
        amounts = [commitment.amount for commitment in funds.commitments_of(db, slug)]
    assert amounts == [Decimal("65000000.10"), 20_000_000, 70_000_000]
    assert each_home.import_register(samples.REGISTER).unchanged == 2


def test_another_spelling_is_the_same_fund_and_investor(home):
    home.import_register(b'fund,investor,commitment\n"Elm Fund III, L.P.",Oak Holdings Limited,5000000\n')
    again = home.import_register(b"fund,investor,commitment\nElm Fund 3 LP,Oak Holdings Ltd.,6000000\n")
    assert (again.funds, again.added, again.changed) == (["elm-fund-iii-l-p"], 0, 1)


def test_funds_whose_names_give_one_slug_stay_apart(home):
    stem = "Закрытый паевой инвестиционный комбинированный фонд долгосрочных прямых инвестиций"
    rows = f"fund,investor\n{stem} «Вяз»,Дуб\n{stem} «Клён»,Дуб\n"
    first, again = (home.import_register(rows.encode()) for _ in range(2))
    assert (len(first.funds), again.funds, again.unchanged) == (2, first.funds, 2)


def test_only_an_admin_renames_merges_or_removes():
    paths = ("/funds/lark/register/merge", "/app/funds/lark/register/restore/1", "/funds/lark/transfers")
    assert [role_needed("POST", path) for path in paths] == ["admin", "admin", "reviewer"]


def test_the_log_page_takes_a_removal_back(home):
    home.import_register(register())
    client = TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")
    assert client.post("/funds/lark/register/remove", json={"investor": "Quarry"}).status_code == 204
    restore = "/app/funds/lark/register/restore/1"
    assert restore in client.get("/app/mfn/lark/log").text
    assert client.post(restore, headers={"HX-Request": "true"}).is_success
    assert (restore in client.get("/app/mfn/lark/log").text, QUARRY in client.get("/app/funds").text) == (
        False,
        True,
    )
