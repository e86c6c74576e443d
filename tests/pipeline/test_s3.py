import hashlib
import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from contract_assets.cli.preparing import prepare
from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.ledger import tables
from contract_assets.ledger.documents import Arrival
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.audit import audit, refused_files
from contract_assets.pipeline.ingest import ingest_files
from tests import samples
from tests.buckets import bucket_on, servers
from tests.servers import GivenS3

pytestmark = pytest.mark.integration


@pytest.fixture(params=servers("minio", "seaweed"))
def bucket(request, home):
    with bucket_on(request, home) as made:
        yield made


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


FAULTS_OF_ONE_OBJECT = ["AccessDenied", "InvalidObjectState", "KMS.DisabledException", "kms:KeyNotFound"]


@pytest.mark.parametrize("code", FAULTS_OF_ONE_OBJECT)
def test_an_unreadable_object_holds_up_no_other_and_is_taken_once_mended(home, bucket, code):
    for number, name in enumerate(["a.txt", "b.txt"]):
        bucket.put(f"inbox/{name}", samples.risky(number))
    with bucket.failing("GetObject", code, "inbox/a.txt"):
        assert (bucket.tick(), bucket.tick(), len(home.ids())) == (["a.txt", "b.txt"], [], 1)
        assert code in refused_files(home.services)["inbox/a.txt"]
    assert (bucket.tick(), len(home.ids()), refused_files(home.services)) == (["a.txt"], 2, {})


def test_an_object_that_the_first_release_gave_up_on_is_taken(home, bucket):
    bucket.put("inbox/a.txt", samples.risky())
    entry = home.services.store.entry("inbox/a.txt")
    fingerprint = f"{entry['ETag']} {entry['Size']} {entry['LastModified'].isoformat()} 200"
    refusal = (
        "a.txt: unreadable: S3 answered AccessDenied for this object. Put it again, readable with our keys."
    )
    home.execute(
        tables.inbox_objects.insert().values(key="inbox/a.txt", fingerprint=fingerprint, refusal=refusal)
    )
    assert (bucket.tick(), len(home.ids())) == (["a.txt"], 1)


@pytest.mark.parametrize("code", FAULTS_OF_ONE_OBJECT)
def test_the_audit_names_an_unreadable_stored_object_and_goes_on(home, bucket, code):
    archived, lost = home.add(samples.risky(1)), home.add(samples.risky(2))
    home.services.store.delete(home.document(lost).sha256)
    with bucket.failing("GetObject", code, f"objects/{home.document(archived).sha256}"):
        found = {problem.subject: problem.code for problem in audit(home.services)}
    assert found == {archived: "unreadable_object", lost: "missing_object"}


def test_an_archived_stored_object_holds_up_neither_the_inbox_nor_its_batch(home, bucket):
    archived, other = home.add(samples.risky(1)), home.add(samples.risky(2))
    bucket.put("inbox/again.txt", samples.risky(1))
    with bucket.failing("GetObject", "InvalidObjectState", f"objects/{home.document(archived).sha256}"):
        assert bucket.tick() == ["again.txt"]
        home.run(archived, other)
    assert [home.record(key).status for key in (archived, other)] == ["queued", "done"]
    assert home.document(archived).attempts == 0


def test_an_archive_is_left_to_a_run_and_outlives_one_that_is_cut_off(home, bucket):
    bucket.put("inbox/alpha/isl/a.zip", samples.archive({f"{n}.txt": samples.risky(n) for n in (1, 2)}))
    bucket.put("inbox/b.zip", samples.archive({"3.txt": samples.risky(3)}))
    assert (bucket.tick(), home.ids()) == ([], [])
    with bucket.failing("GetObject", "SlowDown", "inbox/alpha/isl/a.zip"):
        assert bucket.tick() == []  # It is not fetched again while it waits.
    second = f"objects/{hashlib.sha256(samples.risky(2)).hexdigest()}"
    with bucket.failing("PutObject", "SlowDown", second), pytest.raises(Failure):
        bucket.unpack()
    assert bucket.unpack() == ["3.txt", "1.txt", "2.txt"]
    assert [home.document(key).fund for key in home.ids()] == ["alpha", None, "alpha"]
    assert (bucket.tick(), bucket.unpack()) == ([], [])


def test_an_archive_may_be_larger_than_the_limit(home, bucket):
    home.set(CONTRACTS_MAX_FILE_MB=1)
    bucket.put("inbox/a.zip", samples.archive({"huge.pdf": bytes(2**20 + 1), "a.txt": samples.risky()}))
    assert (bucket.tick(), bucket.unpack(), len(home.ids())) == ([], ["huge.pdf", "a.txt"], 1)
    assert "huge.pdf: too_large" in refused_files(home.services)["inbox/a.zip"]
    assert (bucket.tick(), bucket.unpack()) == ([], [])


def test_no_checksum_is_sent_but_md5_unless_the_user_asks(home, bucket):
    def checksum_headers():
        store, names = home.services.store, set()
        store.client.meta.events.register(
            "before-send.s3", lambda request, **_: names.update(request.headers)
        )
        store.put("a", io.BytesIO(b"content"))
        assert store.get("a") == b"content"
        return {name.lower() for name in names if re.search("checksum|trailer|md5", name, re.IGNORECASE)}

    assert checksum_headers() == {"content-md5"}
    home.set(AWS_RESPONSE_CHECKSUM_VALIDATION="when_supported")
    assert checksum_headers() == {"content-md5", "x-amz-checksum-mode"}


def test_the_bucket_is_made_in_the_region_that_aws_region_names(home, minio):
    home.set(CONTRACTS_S3_BUCKET="in-a-region", CONTRACTS_S3_ENDPOINT_URL=minio.url, AWS_REGION="eu-west-2")
    bodies = []
    home.services.store.client.meta.events.register(
        "before-send.s3.CreateBucket", lambda request, **_: bodies.append(request.body)
    )
    prepare(home.services, after_restore=False)
    assert b"<LocationConstraint>eu-west-2<" in bodies[0]


def test_the_tests_can_be_pointed_at_a_server_that_is_running(minio, monkeypatch):
    monkeypatch.setenv("TEST_S3_ENDPOINT_URL", minio.url)
    monkeypatch.setenv("TEST_S3_ACCESS_KEY", minio.key)
    monkeypatch.setenv("TEST_S3_SECRET_KEY", minio.secret)
    assert servers("minio", "seaweed") == ["given"]
    with GivenS3() as given:
        name = given.new_bucket()["CONTRACTS_S3_BUCKET"]
        minio.client().put_object(Bucket=name, Key="left", Body=b"behind")
    assert name not in [found["Name"] for found in minio.client().list_buckets()["Buckets"]]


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
