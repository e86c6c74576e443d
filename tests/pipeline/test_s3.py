import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from botocore.exceptions import ClientError

from contract_assets.failures import Failure
from contract_assets.ledger.documents import Arrival
from contract_assets.orchestration.erasure import erase
from contract_assets.pipeline.audit import audit, refused_files
from contract_assets.pipeline.ingest import ingest_files
from contract_assets.pipeline.s3_inbox import read_s3_inbox
from tests import samples

pytestmark = pytest.mark.integration


class Bucket:
    def __init__(self, home, server):
        settings = server.new_bucket()
        home.set(**settings)
        self.home, self.client, self.name = home, server.client(), settings["CONTRACTS_S3_BUCKET"]

    def put(self, key, data):
        self.client.put_object(Bucket=self.name, Key=key, Body=data)

    def tick(self):
        return [receipt.filename for receipt in read_s3_inbox(self.home.services, math.inf)]


@pytest.fixture(params=["minio", "seaweed"])
def bucket(request, home):
    return Bucket(home, request.getfixturevalue(request.param))


def test_an_object_goes_from_the_inbox_to_drafts(home, bucket):
    bucket.put("inbox/alpha/contract/Поставка № 1.txt", samples.risky())
    for other in ("inbox/folder/", "inbox/~$lock.docx", "elsewhere/lease.txt"):
        bucket.put(other, b"")
    assert (bucket.tick(), bucket.tick()) == (["Поставка № 1.txt"], [])
    home.run(key := home.ids()[0])
    assert (home.record(key).fund, home.record(key).status, home.document(key).kind_given) == (
        "alpha",
        "done",
        True,
    )
    assert list(audit(home.services)) == []


def test_no_key_is_missed_past_one_page_or_with_equal_timestamps(bucket):
    names = [f"{number:04}.txt" for number in range(1010)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: bucket.put(f"inbox/{name}", b"One text under many names."), names))
    stamps = [
        entry["LastModified"].replace(microsecond=0) for entry in bucket.home.services.store.entries("inbox/")
    ]
    assert len(set(stamps)) < len(stamps)
    assert bucket.tick() == names


def test_a_multipart_upload_that_ends_late_is_seen(bucket):
    place = {"Bucket": bucket.name, "Key": "inbox/a-slow.txt"}
    upload = {**place, "UploadId": bucket.client.create_multipart_upload(**place)["UploadId"]}
    part = bucket.client.upload_part(**upload, PartNumber=1, Body=samples.risky(1))
    bucket.put("inbox/b-quick.txt", samples.risky(2))
    assert bucket.tick() == ["b-quick.txt"]
    bucket.client.complete_multipart_upload(
        **upload, MultipartUpload={"Parts": [{"PartNumber": 1, "ETag": part["ETag"]}]}
    )
    assert bucket.tick() == ["a-slow.txt"]


def test_a_key_with_new_content_of_the_same_size_is_a_new_document(home, bucket):
    for number in (1, 2):
        bucket.put("inbox/contract.txt", samples.risky(number))
        assert bucket.tick() == ["contract.txt"]
    assert len(home.ids()) == 2


def test_an_object_past_the_limit_is_refused_once_and_shown(home, bucket):
    home.set(CONTRACTS_MAX_FILE_MB=1)
    bucket.put("inbox/huge.pdf", bytes(2**20 + 1))
    assert (bucket.tick(), bucket.tick(), home.ids()) == (["huge.pdf"], [], [])
    assert "too_large" in refused_files(home.services)["inbox/huge.pdf"]
    home.set(CONTRACTS_MAX_FILE_MB=2)
    assert (bucket.tick(), len(home.ids()), refused_files(home.services)) == (["huge.pdf"], 1, {})


def test_an_object_that_we_may_not_read_holds_up_no_other(home, bucket):
    def deny(params, **_):
        if params["Key"] == "inbox/a.txt":
            raise ClientError({"Error": {"Code": "AccessDenied"}}, "GetObject")

    home.services.store.client.meta.events.register("provide-client-params.s3.GetObject", deny)
    for number, name in enumerate(["a.txt", "b.txt"]):
        bucket.put(f"inbox/{name}", samples.risky(number))
    assert (bucket.tick(), len(home.ids())) == (["a.txt", "b.txt"], 1)
    assert "AccessDenied" in refused_files(home.services)["inbox/a.txt"]


def test_a_deleted_document_leaves_the_inbox_and_may_come_again(home, bucket):
    bucket.put("inbox/a.txt", samples.risky())
    bucket.tick()
    erase(home.services, home.instance, home.ids(), force=False)
    assert (list(home.services.store.entries("")), bucket.tick()) == ([], [])
    bucket.put("inbox/a.txt", samples.risky())
    assert bucket.tick() == ["a.txt"]


@pytest.mark.parametrize(("setting", "stored_as"), [("true", "AES256"), ("false", None)])
def test_server_side_encryption(home, bucket, setting, stored_as):
    home.set(S3_SERVER_SIDE_ENCRYPTION=setting)
    key = home.done(samples.harmless())
    head = bucket.client.head_object(Bucket=bucket.name, Key=f"objects/{home.document(key).sha256}")
    assert (head.get("ServerSideEncryption"), home.record(key).status) == (stored_as, "manual_review")


def test_a_missing_object_is_permanent(home, bucket):
    key = home.add(samples.risky())
    home.services.store.delete(home.document(key).sha256)
    home.run(key)
    assert (home.record(key).status, home.record(key).error.code) == ("failed", "missing_object")


def test_a_wrong_bucket_makes_documents_wait_and_spends_nothing(home, bucket):
    key = home.add(samples.risky())
    home.set(CONTRACTS_S3_BUCKET="no-such-bucket", CONTRACTS_MAX_ATTEMPTS=1)
    home.run(key)
    assert (home.record(key).status, home.record(key).error.failure_class) == ("queued", "environment")
    with pytest.raises(Failure, match="NoSuchBucket"):
        bucket.tick()
    home.set(CONTRACTS_S3_BUCKET=bucket.name)
    home.run(key)
    assert home.record(key).status == "done"


def test_files_stored_side_by_side_are_answered_for_in_their_order(home, bucket):
    contents = [samples.risky(number // 2) for number in range(20)]
    paths = [home.file(f"{number:02}.txt", data) for number, data in enumerate(contents)]
    paths[5] = home.file("05.zip", samples.archive({"inside.txt": samples.harmless()}))
    receipts = [one for some in ingest_files(home.services, paths, Arrival(source="cli")) for one in some]
    assert [(receipt.filename, receipt.duplicate) for receipt in receipts] == [
        ("inside.txt", False) if number == 5 else (f"{number:02}.txt", number % 2 == 1)
        for number in range(20)
    ]
    assert list(audit(home.services)) == []
