import math
import os

import pytest

from contract_assets.ledger import documents
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.audit import refused_files
from contract_assets.pipeline.folder_inbox import empty_folder_inbox, unpack_folder_archives
from contract_assets.pipeline.inboxes import arrival_of
from tests import samples


@pytest.fixture(autouse=True)
def settled_at_once(home):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0)


def tick(home):
    return [receipt.filename for receipt in empty_folder_inbox(home.services, math.inf)]


def unpack(home):
    return [receipt.filename for receipts in unpack_folder_archives(home.services) for receipt in receipts]


def test_a_file_is_taken_and_then_removed(home):
    path = home.file("home/inbox/alpha/isl/Письмо.txt", samples.side_letter())
    assert tick(home) == ["Письмо.txt"]
    document = home.document(*home.ids())
    assert (document.fund, document.kind, document.source) == ("alpha", "isl", "inbox")
    assert not path.exists()


def test_a_file_that_just_changed_is_left_alone_whatever_date_it_bears(home):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=600)
    os.utime(home.file("home/inbox/copied.txt", samples.risky()), (0, 0))
    assert tick(home) == []


def test_a_stalled_copy_is_left_alone_until_it_is_closed(home):
    with home.file("home/inbox/slow.txt", b"").open("wb", buffering=0) as copy:
        copy.write(samples.risky()[:100])
        assert tick(home) == []
        copy.write(samples.risky()[100:])
    assert tick(home) == ["slow.txt"]
    assert home.document(*home.ids()).size == len(samples.risky())


def test_litter_unfinished_downloads_and_links_are_left_alone(home):
    for name in ("~$lease.docx", ".DS_Store", "lease.pdf.crdownload", ".lease.pdf.Xy12", ".sync/lease.txt"):
        home.file(f"home/inbox/{name}", samples.risky())
    (home.folder / "home/inbox/link.txt").symlink_to(home.file("private.txt", b"Not meant for the inbox."))
    assert tick(home) == []


def test_a_file_stays_until_its_row_is_written(home, monkeypatch):
    def down(*_):
        raise Failure.environment("ledger_unavailable", "Down.")

    path = home.file("home/inbox/lease.txt", samples.risky())
    with monkeypatch.context() as patch, pytest.raises(Failure):
        patch.setattr(documents, "add", down)
        tick(home)
    assert path.exists()
    assert tick(home) == ["lease.txt"]


def test_a_refused_file_is_kept_with_its_reason(home):
    home.set(CONTRACTS_MAX_FILE_MB=1)
    home.file("home/inbox/huge.pdf", bytes(2**20 + 1))
    assert (tick(home), tick(home)) == (["huge.pdf"], [])
    [(place, reason)] = refused_files(home.services).items()
    assert "too_large" in reason
    assert (home.folder / place / "huge.pdf").stat().st_size == 2**20 + 1


@pytest.mark.parametrize(
    ("folders", "fund", "kind"),
    [
        ("", None, None),
        ("MSL", None, "msl"),
        ("known", "known", None),
        ("Known/isl/2026", "known", "isl"),
        ("new-fund/contract", "new-fund", "contract"),
        ("scans/2025", None, None),
        ("Новая папка/isl", None, "isl"),
    ],
)
def test_what_folders_say(folders, fund, kind):
    arrival = arrival_of([folder for folder in folders.split("/") if folder], {"known"}, "inbox")
    assert (arrival.fund, arrival.kind) == (fund, kind)


def test_a_file_that_cannot_be_removed_holds_up_no_other(home, monkeypatch):
    stuck, unlink = home.file("home/inbox/a.txt", samples.risky(1)), os.unlink
    home.file("home/inbox/b.txt", samples.risky(2))

    def refuse(path, **options):
        if str(path) == str(stuck):
            raise PermissionError(13, "Permission denied")
        unlink(path, **options)

    monkeypatch.setattr(os, "unlink", refuse)
    assert (tick(home), tick(home)) == (["a.txt", "b.txt"], [])
    assert "cannot be removed" in refused_files(home.services)[str(stuck)]


@pytest.mark.parametrize("exists", [False, True])
def test_only_its_owner_can_open_the_folder_of_refused_files(home, exists):
    home.set(CONTRACTS_MAX_FILE_MB=1)
    home.file("home/inbox/huge.pdf", bytes(2**20 + 1))
    refused = home.folder / "home/refused"
    if exists:
        refused.mkdir(0o755)
    tick(home)
    assert [path.stat().st_mode & 0o777 for path in (refused, *refused.iterdir())] == [0o700, 0o700]


def test_an_archive_is_left_to_a_run_and_outlives_one_that_is_cut_off(each_home, monkeypatch):
    home, add = each_home, documents.add

    def die_at_the_second(db, sha256, size, filename, arrival):
        if filename == "2.txt":
            raise SystemExit
        return add(db, sha256, size, filename, arrival)

    first = home.file("home/inbox/a.zip", samples.archive({f"{n}.txt": samples.risky(n) for n in (1, 2)}))
    second = home.file("home/inbox/b.zip", samples.archive({"3.txt": samples.risky(3)}))
    assert (tick(home), home.ids()) == ([], [])
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(documents, "add", die_at_the_second)
        unpack(home)
    assert (tick(home), first.exists()) == ([], True)
    assert unpack(home) == ["3.txt", "1.txt", "2.txt"]  # The one that broke the run goes last.
    assert (len(home.ids()), first.exists(), second.exists(), unpack(home)) == (3, False, False, [])


def test_an_archive_that_changes_while_it_waits_has_to_settle_again(home):
    home.file("home/inbox/a.zip", samples.archive({"1.txt": samples.risky(1)}))
    tick(home)
    home.file("home/inbox/a.zip", samples.archive({"other.txt": samples.risky(2)}))
    assert (unpack(home), tick(home), unpack(home)) == ([], [], ["other.txt"])
