import io
import math
import os
import zipfile
from pathlib import Path

import pytest

from contract_assets.extraction.archives import members
from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.features.deletion.acts.inbox_erasure import erase_from_inboxes
from contract_assets.ledger import tables
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.audit import refused_files
from contract_assets.pipeline.folder_inbox import empty_folder_inbox, unpack_folder_archives
from tests import samples
from tests.buckets import Bucket, bucket_on, servers
from tests.extraction.packers import rar5, seven_zip

MARKER = b"zebrafish"
SECRET, OTHER = samples.risky(1) + MARKER, samples.risky(2)
HUGE = bytes(2**20 + 1)
INBOX_TABLES = (tables.inbox_objects, tables.inbox_archives, tables.inbox_contents)


@pytest.fixture(autouse=True)
def small_limit(home):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0, CONTRACTS_MAX_FILE_MB=1)


@pytest.fixture(
    params=[pytest.param(server, marks=pytest.mark.integration) for server in servers("minio")],
)
def bucket(request, home):
    with bucket_on(request, home) as made:
        yield made


@pytest.fixture(params=["unversioned", "versioned"])
def each_bucket(request, bucket):
    if request.param == "versioned":
        bucket.keep_versions()
    return bucket


def id_of(home, filename="zebrafish.txt", fund=None):
    [key] = [row.id for row in home.rows(tables.documents) if (row.filename, row.fund) == (filename, fund)]
    return key


def delete(home, key):
    """The steps of a deletion that concern the inboxes and the store. Returns what is said to stay."""
    sha256 = home.document(key).sha256
    is_last = [row.sha256 for row in home.rows(tables.documents)].count(sha256) == 1
    with home.ledger.writing() as db:
        notes = erase_from_inboxes(home.services, db, key)
        db.execute(tables.documents.delete().where(tables.documents.c.id == key))
        if is_last:
            home.services.store.delete(sha256)
    return notes


def traces(home, bucket=None):
    """Where the marker is, in a name or in content. The tests' archives are not compressed."""
    files = [
        path for path in (home.folder / "home").rglob("*") if path.is_file() and "ledger" not in path.name
    ]
    found = [(str(path.relative_to(home.folder)), path.read_bytes()) for path in files]
    found += [(table.name, repr(home.rows(table)).encode()) for table in INBOX_TABLES]
    found += bucket.everything() if bucket else []
    return [name for name, data in found if MARKER in name.encode() + data]


def files_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def take_from_folder(home):
    empty_folder_inbox(home.services, math.inf)
    list(unpack_folder_archives(home.services))


def test_a_refused_archive_loses_the_document_and_keeps_its_other_files(each_home):
    home = each_home
    home.file(
        "home/inbox/a.zip", samples.archive({"zebrafish.txt": SECRET, "b.txt": OTHER, "huge.pdf": HUGE})
    )
    take_from_folder(home)
    [note] = delete(home, id_of(home))
    [(place, reason)] = refused_files(home.services).items()
    assert files_of(Path(place, "a.zip").read_bytes()) == {"b.txt": OTHER, "huge.pdf": HUGE}
    assert (traces(home), place in note, reason.startswith("huge.pdf: too_large")) == ([], True, True)


def test_an_archive_is_rewritten_once_for_all_its_deleted_files_and_keeps_another_funds(home):
    files = {f"zebrafish {n}.txt": SECRET + bytes([48 + n]) for n in range(3)}
    home.file("home/inbox/a.zip", samples.archive({**files, "b.txt": OTHER, "huge.pdf": HUGE}))
    take_from_folder(home)
    ids = [id_of(home, name) for name in (*files, "b.txt")]
    home.add(OTHER, fund="beta")
    stays = erase(home.services, home.instance, ids, force=False).stays
    [place] = refused_files(home.services)
    assert files_of(Path(place, "a.zip").read_bytes()) == {"b.txt": OTHER, "huge.pdf": HUGE}
    assert sum(place in note for notes in stays.values() for note in notes) == 1


def test_what_the_first_release_refused_and_was_screened_later_goes_too(home):
    big, reason = HUGE + MARKER, "{}: too_large: The file is larger than 1 MB.\n"
    home.file("home/refused/2026-01-01-a/a.zip", samples.archive({"zebrafish.txt": big, "huge.pdf": HUGE}))
    home.file(
        "home/refused/2026-01-01-a/why-refused.log",
        (reason.format("zebrafish.txt") + reason.format("huge.pdf")).encode(),
    )
    home.file("home/refused/2026-01-01-b/zebrafish copy.txt", big)
    home.file("home/refused/2026-01-01-b/why-refused.log", reason.format("zebrafish copy.txt").encode())
    home.file("home/refused/2026-01-01-c/why-refused.log", reason.format("zebrafish.txt").encode())
    home.set(CONTRACTS_MAX_FILE_MB=2)
    key = home.add(big, "zebrafish.txt")
    home.set(CONTRACTS_MAX_FILE_MB=1)
    delete(home, key)
    [(place, reasons)] = refused_files(home.services).items()
    assert (traces(home), files_of(Path(place, "a.zip").read_bytes())) == ([], {"huge.pdf": HUGE})
    assert "huge.pdf: too_large" in reasons


def test_an_unreadable_file_of_the_same_size_stays_and_is_pointed_out(home):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("lease.txt", SECRET)
    home.file("home/inbox/a.zip", packed.getvalue())
    take_from_folder(home)
    [note] = delete(home, home.add(SECRET))
    [place] = refused_files(home.services)
    assert ("cannot be read" in note, Path(place, "a.zip").read_bytes()) == (True, packed.getvalue())


def test_an_archive_that_waits_does_not_bring_the_document_back(home):
    for folder in ("", "beta/contract/"):
        home.file(f"home/inbox/{folder}a.zip", samples.archive({"zebrafish.txt": SECRET, "b.txt": OTHER}))
    empty_folder_inbox(home.services, math.inf)
    delete(home, home.add(SECRET))
    take_from_folder(home)
    found = {(row.filename, row.fund) for row in home.rows(tables.documents)}
    assert found == {("b.txt", None), ("b.txt", "beta"), ("zebrafish.txt", "beta")}


def test_a_file_that_is_stuck_in_the_inbox_is_named_or_removed(home, monkeypatch):
    stuck, unlink = home.file("home/inbox/zebrafish.txt", SECRET), os.unlink

    def refuse(path, **options):
        if str(path) == str(stuck):
            raise PermissionError(13, "Permission denied")
        unlink(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", refuse)
        take_from_folder(home)
        [note] = delete(home, id_of(home))
        take_from_folder(home)
    assert (str(stuck) in note, home.ids()) == (True, [])
    assert (delete(home, home.add(SECRET)), traces(home)) == ([], [])


def test_the_unfinished_copies_that_a_crash_left_in_the_store_go(home):
    sha256 = home.document(key := home.add(SECRET)).sha256
    for name in (".partial-old", f".{sha256}-new"):
        home.file(f"home/objects/{sha256[:2]}/{name}", SECRET)
    another = home.file(f"home/objects/{sha256[:2]}/.partial-another", OTHER)
    delete(home, key)
    assert (traces(home), another.exists()) == ([], True)


@pytest.mark.parametrize("status", ["Enabled", "Suspended"])
def test_no_version_or_delete_marker_stays(home, bucket, status):
    bucket.keep_versions()
    for _ in range(2):
        bucket.put("inbox/zebrafish.txt", SECRET)
        bucket.tick()
        home.services.store.put(home.document(id_of(home)).sha256, io.BytesIO(SECRET))
        bucket.keep_versions(status)
    assert (delete(home, id_of(home)), bucket.everything(), traces(home)) == ([], [], [])


def test_an_object_that_a_lifecycle_rule_expired_goes(home, bucket):
    bucket.keep_versions()
    bucket.put("inbox/zebrafish.txt", SECRET)
    bucket.tick()
    bucket.client.delete_object(Bucket=bucket.name, Key="inbox/zebrafish.txt")
    assert (delete(home, id_of(home)), bucket.everything()) == ([], [])


@pytest.mark.parametrize("contents", [(SECRET, OTHER), (OTHER, SECRET)], ids=["older", "newer"])
def test_of_two_documents_under_one_key_only_the_deleted_one_goes(home, bucket, contents):
    bucket.keep_versions()
    for data in contents:
        bucket.put("inbox/contract.txt", data)
        bucket.tick()
    delete(home, home.ids()[contents.index(SECRET)])
    assert (traces(home, bucket), bucket.tick()) == ([], [])
    assert ("inbox/contract.txt", OTHER) in bucket.everything()


@pytest.mark.parametrize("is_indexed", [True, False], ids=["now", "first release"])
def test_an_archive_on_s3_loses_the_document_and_keeps_its_other_files(each_home, each_bucket, is_indexed):
    home, bucket, others = each_home, each_bucket, {"b.txt": OTHER, "huge.pdf": HUGE}
    bucket.put("inbox/a.zip", samples.archive({"zebrafish.txt": SECRET, **others}))
    bucket.put("inbox/zebrafish.zip", samples.archive({"zebrafish.txt": SECRET}))
    assert (bucket.tick(), len(bucket.unpack())) == ([], 4)
    if not is_indexed:
        home.execute(tables.inbox_contents.delete())
    [note] = delete(home, id_of(home))
    assert (traces(home, bucket), files_of(bucket.get("inbox/a.zip"))) == ([], others)
    assert ("inbox/a.zip" in note, list(refused_files(home.services))) == (True, ["inbox/a.zip"])
    assert (bucket.tick(), bucket.unpack()) == ([], [])
    delete(home, id_of(home, "b.txt"))
    assert [files_of(data) for _, data in bucket.everything()] == [{"huge.pdf": HUGE}]


@pytest.mark.parametrize("is_unpacked", [True, False], ids=["unpacked", "queued"])
@pytest.mark.parametrize("others", [{}, {"b.txt": OTHER}], ids=["alone", "with another"])
def test_the_key_of_an_archive_that_was_removed_by_hand_goes(home, each_bucket, is_unpacked, others):
    bucket, key = each_bucket, "inbox/zebrafish.zip"
    bucket.put(key, samples.archive({"a.txt": SECRET, **others}))
    bucket.tick()
    if is_unpacked:
        bucket.unpack()
    bucket.client.delete_object(Bucket=bucket.name, Key=key)
    assert {"inbox_objects", "inbox_archives"} & set(traces(home))
    delete(home, id_of(home, "a.txt") if is_unpacked else home.add(SECRET))
    assert [place for place in traces(home, bucket) if "refused" not in place] == []


def test_a_deletion_downloads_no_archive_that_lacks_the_document(home, bucket):
    bucket.put("inbox/a.zip", samples.archive({"b.txt": OTHER}))
    assert (bucket.tick(), bucket.unpack()) == ([], ["b.txt"])
    key = home.add(SECRET)
    with bucket.failing("GetObject", "SlowDown"):
        assert delete(home, key) == []


def test_an_old_version_of_an_archive_gives_up_its_refused_files_first(home, bucket):
    bucket.keep_versions()
    for files in ({"zebrafish.txt": SECRET, "huge.pdf": HUGE}, {"b.txt": OTHER}):
        bucket.put("inbox/a.zip", samples.archive(files))
        assert (bucket.tick(), bucket.unpack()) == ([], list(files))
    [note] = delete(home, id_of(home))
    [place] = refused_files(home.services)
    assert (traces(home, bucket), place in note) == ([], True)
    assert files_of(Path(place, "a.zip").read_bytes()) == {"huge.pdf": HUGE}
    assert files_of(bucket.get("inbox/a.zip")) == {"b.txt": OTHER}


def test_an_object_that_was_refused_and_screened_later_goes_with_its_row(home, each_bucket):
    each_bucket.put("inbox/zebrafish.txt", HUGE)
    each_bucket.put("inbox/gone/zebrafish.txt", HUGE)
    each_bucket.tick()
    home.services.store.delete_versions("inbox/gone/zebrafish.txt", lambda _: True)
    home.set(CONTRACTS_MAX_FILE_MB=2)
    assert (delete(home, home.add(HUGE, "zebrafish.txt")), traces(home, each_bucket)) == ([], [])


def test_copies_stay_for_another_funds_document_and_for_one_to_come(home, each_bucket):
    bucket, zipped = each_bucket, samples.archive({"zebrafish.txt": SECRET})
    bucket.put("inbox/zebrafish.txt", SECRET)
    bucket.put("inbox/beta/contract/a.zip", zipped)
    bucket.tick()
    bucket.unpack()
    delete(home, id_of(home))
    assert bucket.get("inbox/beta/contract/a.zip") == zipped
    bucket.put("inbox/gamma/contract/zebrafish.txt", SECRET)
    delete(home, id_of(home, fund="beta"))
    assert traces(home, bucket) == ["inbox/gamma/contract/zebrafish.txt"]


def test_an_archive_that_cannot_be_rewritten_stays_whole_and_is_named(home, each_bucket):
    each_bucket.put("inbox/a.zip", zipped := samples.archive({"zebrafish.txt": SECRET, "huge.pdf": HUGE}))
    each_bucket.tick()
    each_bucket.unpack()
    with each_bucket.failing("PutObject", "AccessDenied"):
        [note] = delete(home, id_of(home))
    assert ("inbox/a.zip may still hold" in note, each_bucket.get("inbox/a.zip")) == (True, zipped)


def test_an_object_that_cannot_be_deleted_is_named_and_not_taken_in_again(home, each_bucket):
    each_bucket.put("inbox/zebrafish.txt", SECRET)
    each_bucket.tick()
    with each_bucket.failing("DeleteObject", "AccessDenied", "inbox/zebrafish.txt"):
        [note] = delete(home, id_of(home))
    assert ("inbox/zebrafish.txt could not be removed" in note, each_bucket.tick()) == (True, [])


def test_keys_that_cannot_list_versions_do_only_for_an_unversioned_bucket(home, bucket):
    with bucket.failing("ListObjectVersions", "AccessDenied"):
        assert (delete(home, home.add(SECRET)), bucket.everything()) == ([], [])
        bucket.keep_versions()
        key = home.add(SECRET)
        for _ in range(2):
            with pytest.raises(Failure, match="s3:ListBucketVersions"):
                delete(home, key)
    assert (delete(home, key), bucket.everything()) == ([], [])


@pytest.mark.integration
def test_a_bucket_with_object_lock_stores_documents_and_a_deletion_says_why_it_cannot(home, minio):
    client = Bucket(home, minio).client
    client.create_bucket(Bucket="locked", ObjectLockEnabledForBucket=True)
    lock = {"ObjectLockEnabled": "Enabled", "Rule": {"DefaultRetention": {"Mode": "GOVERNANCE", "Days": 1}}}
    client.put_object_lock_configuration(Bucket="locked", ObjectLockConfiguration=lock)
    home.set(CONTRACTS_S3_BUCKET="locked")
    assert home.services.store.check() == "s3://locked/objects/"
    with pytest.raises(Failure, match="Object Lock"):
        delete(home, key := home.add(SECRET))
    assert home.services.store.get(home.document(key).sha256) == SECRET


@pytest.mark.parametrize("pack", [seven_zip, rar5])
def test_a_7z_or_rar_in_the_s3_inbox_loses_the_document(home, each_bucket, pack):
    each_bucket.put("inbox/all", pack({"zebrafish.txt": SECRET, "b.txt": OTHER}))
    each_bucket.tick()
    each_bucket.unpack()
    delete(home, id_of(home))
    kept = [data for name, data in each_bucket.everything() if "inbox/all" in name]
    assert [[(member.path, member.data) for member in members(data)] for data in kept] == [[("b.txt", OTHER)]]
