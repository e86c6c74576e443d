from tests import samples
from tests.features.access.accounts import refusal
from tests.web.test_api import client_of


def test_a_persons_work_is_deleted_only_when_they_say_so(home):
    first, second, kept = (home.done(samples.risky(number)) for number in (1, 2, 3))
    client = client_of(home)
    for key in (first, second):
        client.post(f"/documents/{key}/confirm")
    assert refusal(client.delete(f"/documents/{first}")) == (409, "has_live_clauses")
    assert "a confirmation" in client.get(f"/app/documents/{second}/delete").text
    assert client.post(f"/app/documents/{second}/delete").status_code == 409
    assert len(home.ids()) == 3

    answer = client.delete(f"/documents/{first}?force=true").json()
    assert (answer["deleted"], "backups" in answer["stays"][-1]) == ([first], True)
    assert "is deleted" in client.post(f"/app/documents/{second}/delete", data={"force": "true"}).text
    assert (home.ids(), list(home.services.store.hashes())) == ([kept], [home.document(kept).sha256])
    assert refusal(client.delete(f"/documents/{first}")) == (404, "not_found")


def test_dagster_shows_the_runs_other_documents_as_soon_as_a_deletion_returns(home):
    first, second, kept = (home.add(samples.risky(number)) for number in (1, 2, 3))
    home.finish(first, second, kept)
    client = client_of(home)
    assert client.delete(f"/documents/{first}").status_code == 200
    assert home.partitions() == {second: "MMMMM", kept: "MMMMM"}
    assert client.delete(f"/documents/{second}").status_code == 200
    assert home.partitions() == {kept: "MMMMM"}
    assert home.checks("extracted_text", "every_page_read") == {kept: "SUCCEEDED"}
