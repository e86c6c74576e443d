from tests import samples
from tests.web.test_api import client_of, upload


def test_an_upload_is_accepted_once(each_home):
    client = client_of(each_home)
    first, again = upload(client, samples.risky(), mode="full"), upload(client, samples.risky(), "copy.txt")
    assert (first.status_code, first.json()["status"], first.json()["mode"]) == (202, "queued", "full")
    assert (again.status_code, again.json()["duplicate"], again.json()["id"]) == (
        200,
        True,
        first.json()["id"],
    )
    in_fund = upload(client, samples.risky(), path="/funds/alpha/upload", kind="isl")
    assert (in_fund.status_code, in_fund.json()["fund"], in_fund.json()["kind"]) == (202, "alpha", "isl")


def test_an_archive_gives_a_record_for_each_file(home):
    answer = upload(client_of(home), samples.archive({"a.txt": samples.risky(1), "b.txt": samples.risky(2)}))
    assert [record["filename"] for record in answer.json()["items"]] == ["a.txt", "b.txt"]


def test_a_duplicate_links_to_its_original(home):
    key = home.done(samples.risky(), "first.txt")
    answer = client_of(home).post("/app/inbox/uploads", files={"file": ("copy.txt", samples.risky())})
    assert f'href="/app/documents/{key}">Open the original, first.txt' in answer.text
