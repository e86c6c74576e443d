import os

import boto3
import pytest

from contract_assets.ledger.states import Source
from contract_assets.pipeline import busy_folders, folder_inbox, inbox_watches, s3_inbox
from contract_assets.pipeline.folder_inbox import empty_folder_inbox
from contract_assets.pipeline.s3_inbox import read_s3_inbox
from tests import samples
from tests.buckets import Bucket, bucket_on, servers

pytestmark = pytest.mark.integration

PAGE, PAGES = 3, 4


@pytest.fixture(autouse=True)
def small_pages(home, monkeypatch):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0)
    monkeypatch.setattr(inbox_watches, "S3_PAGE", PAGE)
    monkeypatch.setattr(inbox_watches, "FOLDER_PAGE", PAGE)
    monkeypatch.setattr(busy_folders, "_PAGE", PAGE)
    monkeypatch.setattr(busy_folders, "_LAST_KEYS", 1)


@pytest.fixture(params=servers("minio", "seaweed"))
def bucket(request, home):
    with bucket_on(request, home) as one:
        for number in range(PAGE * PAGES):
            one.put(f"inbox/m{number:02}.txt", samples.harmless())
        assert len(ticks(home, Source.S3, 1)) == PAGE * PAGES
        yield one


def ticks(home, source, count):
    watch = inbox_watches.watch_of(home.services.settings.home, source)
    full_pass = read_s3_inbox if source is Source.S3 else empty_folder_inbox
    return [receipt.filename for _ in range(count) for receipt in watch.take(home.services, full_pass, 60)]


def test_an_idle_tick_lists_a_few_pages_and_a_lap_finds_any_key(home, bucket):
    listed = []
    events = home.services.store.client.meta.events
    events.register(
        "after-call.s3.ListObjectsV2", lambda parsed, **_: listed.extend(parsed.get("Contents", []))
    )
    assert (ticks(home, Source.S3, 2), 2 * PAGE <= len(listed) <= 4 * PAGE) == ([], True)
    # Behind the watch's place, ahead of it, and over an object that was taken.
    for number, name in enumerate(["a.txt", "m10a.txt", "m04.txt"]):
        bucket.put(f"inbox/{name}", samples.risky(number))
        assert ticks(home, Source.S3, PAGES + 1) == [name]


def test_a_key_after_the_last_one_waits_for_no_lap(home, bucket):
    bucket.put("inbox/z.txt", samples.risky())
    assert ticks(home, Source.S3, 1) == ["z.txt"]


def test_a_key_in_a_folder_that_was_lately_written_to_waits_for_no_lap(home, bucket, monkeypatch):
    for name in ("a+б/m.txt", "z/m.txt"):
        bucket.put(f"inbox/{name}", samples.harmless())
    assert ticks(home, Source.S3, 2 * PAGES) == ["m.txt", "m.txt"]
    # The lap stands still, on a page that none of these keys falls into.
    lap, page_at = s3_inbox.page_at(home.services, 1, StartAfter="inbox/m03.txt"), s3_inbox.page_at
    monkeypatch.setattr(
        s3_inbox, "page_at", lambda *given, **at: lap if "ContinuationToken" in at else page_at(*given, **at)
    )
    for number, name in enumerate(["a+б/a.txt", "m12.txt", "a+б/new/b.txt"]):
        bucket.put(f"inbox/{name}", samples.risky(number))
        assert ticks(home, Source.S3, 2) == [name.rpartition("/")[2]]


def test_a_listing_reads_as_botocore_reads_it(home, bucket):
    bucket.put('inbox/a & <б>+%20 "1".txt', b"")
    store, asked = home.services.store, {"Prefix": "inbox/", "MaxKeys": 5}
    stock = boto3.client("s3", endpoint_url=store.client.meta.endpoint_url)
    expected = stock.list_objects_v2(Bucket=store.bucket, **asked)["Contents"]
    page = store.page("inbox/", 5)
    assert page.entries == [
        {name: it[name] for name in ("Key", "ETag", "Size", "LastModified")} for it in expected
    ]
    assert len(list(store.entries("inbox/"))) == PAGE * PAGES + 1


def test_a_denied_object_is_taken_once_it_can_be_read(home, minio):
    bucket = Bucket(home, minio)
    bucket.put("inbox/a.txt", samples.risky())
    with bucket.failing("GetObject", "AccessDenied"):
        assert (ticks(home, Source.S3, 1), home.ids()) == (["a.txt"], [])
        assert not inbox_watches.watch_of(home.services.settings.home, Source.S3).look(home.services)
    assert (ticks(home, Source.S3, 1), len(home.ids())) == (["a.txt"], 1)


def test_an_idle_tick_reads_one_page_of_a_folder_and_a_lap_finds_any_file(home, monkeypatch):
    monkeypatch.setattr(inbox_watches, "_STIRRED_SECONDS", 0)
    for number in range(PAGE * PAGES):
        home.file(f"home/inbox/{number % 2}/{number}.part", b"")
    assert ticks(home, Source.INBOX, 1) == []
    seen, is_for_us = [], folder_inbox._is_for_us
    monkeypatch.setattr(folder_inbox, "_is_for_us", lambda *place: seen.append(place) or is_for_us(*place))
    assert (ticks(home, Source.INBOX, 2), len(seen)) == ([], 2 * PAGE)
    for number, folder in enumerate(["", "1/", "1/new/deep/"]):
        home.file(f"home/inbox/{folder}a.txt", samples.risky(number))
        assert ticks(home, Source.INBOX, 2 * (PAGES + 2)) == ["a.txt"]


def test_a_file_in_a_top_folder_of_a_crowded_inbox_waits_for_no_lap(home):
    for number in range(PAGE * PAGES):
        home.file(f"home/inbox/old/{number}.part", b"")
    assert ticks(home, Source.INBOX, 2) == []
    home.file("home/inbox/a.txt", samples.risky())
    assert ticks(home, Source.INBOX, 1) == ["a.txt"]


def test_what_the_daemons_watch_finds_the_sensors_takes_even_after_a_failed_pass(home, monkeypatch):
    assert ticks(home, Source.INBOX, 1) == []
    home.file("home/inbox/a.txt", samples.risky())
    sensors = inbox_watches.watch_of(home.services.settings.home, Source.INBOX)
    monkeypatch.setattr(sensors, "_finds_news", lambda _: False)
    assert type(sensors)(home.services.settings.home).look(home.services)
    with pytest.raises(OSError, match="Bad file"):
        sensors.take(home.services, lambda *_: os.close(-1), 60)
    assert ticks(home, Source.INBOX, 1) == ["a.txt"]


def test_a_pass_that_runs_out_of_time_is_followed_by_another_only_if_it_took_something(home, monkeypatch):
    for number in (1, 2):
        home.file(f"home/inbox/{number}.txt", samples.risky(number))
    watch = inbox_watches.watch_of(home.services.settings.home, Source.INBOX)
    monkeypatch.setattr(watch, "_finds_news", lambda _: False)
    assert [len(watch.take(home.services, empty_folder_inbox, 0)) for _ in range(3)] == [1, 1, 0]
    assert not watch.look(home.services)
