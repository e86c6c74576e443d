import io
from email.message import EmailMessage

import pytest

from contract_assets.extraction.archives import members
from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.features.search.queries import listing
from contract_assets.ledger import tables
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source
from contract_assets.pipeline.folder_inbox import empty_folder_inbox, unpack_folder_archives
from contract_assets.pipeline.ingest import ingest_files, ingest_stream
from tests import samples
from tests.extraction.packers import rar5, seven_zip
from tests.extraction.signers import receipt, signature

CONTRACT, OTHER = samples.risky(1), samples.risky(2)
BUNDLE = {
    "Поставка/Договор.txt": CONTRACT,
    "Поставка/Договор.txt.SGN_1.sgn": signature(CONTRACT),
    "Поставка/Квитанции/DP_77.xml": receipt(),
    "Поставка/Квитанции/DP_77.sig": signature(receipt(), "Гук Ян"),
}


def in_folder(home, files):
    paths = [home.file(f"files/{name}", data) for name, data in files.items()]
    list(ingest_files(home.services, paths, Arrival(source=Source.CLI)))


def in_archive(home, files):
    in_folder(home, {"bundle.7z": seven_zip(files)})


def in_upload(home, files):
    for name, data in files.items():
        ingest_stream(home.services, io.BytesIO(data), name, Arrival(source=Source.UPLOAD), "drop")


def in_mail(home, files):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "Deal"
    for name, data in files.items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    home.done(mail.as_bytes(), "mail.eml")


def in_inbox(home, files):
    home.set(CONTRACTS_INBOX_SETTLE_SECONDS=0)
    for name, data in files.items():
        home.file(home.services.settings.inbox / name, data)
        empty_folder_inbox(home.services, float("inf"))
        list(unpack_folder_archives(home.services))


def records(home):
    return {record.filename: record for record in map(home.record, home.ids())}


def listed(home):
    with home.ledger.reading() as db:
        return {record.filename for record in listing.find(db, listing.Filter()).items}


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("route", [in_folder, in_archive, in_upload, in_mail, in_inbox])
def test_signatures_and_receipts_belong_to_their_contract(home, route, order):
    route(home, dict(order(BUNDLE.items())))
    home.run(*home.ids())
    found = records(home)
    assert [record.error for record in found.values() if record.error] == []
    assert {
        (c.filename, c.kind, *(s.person for s in c.signatures)) for c in found["Договор.txt"].companions
    } == {
        ("Договор.txt.SGN_1.sgn", "signature", "Орлова Анна"),
        ("DP_77.xml", "receipt"),
        ("DP_77.sig", "signature", "Гук Ян"),
    }
    assert (found["DP_77.xml"].status, found["DP_77.xml"].prescreen) == ("done", None)
    assert listed(home) - {"mail.eml"} == {"Договор.txt"}


@pytest.mark.parametrize(
    ("name", "data", "owner"),
    [
        ("a/Lease.txt.sig", signature(b""), "Lease.txt"),
        ("a/LEASE_Orlova.p7s", signature(b""), "Lease.txt"),
        ("a/Lease 2.sig", signature(b""), "Lease 2.txt"),
        ("a/Lease 3.sig", signature(b""), None),
        ("a/Lease.pdf.sig", signature(b""), None),
        ("b/Lease.txt.sig", signature(b""), None),
        ("b/any.p7s", signature(OTHER, gost=False), "Lease 2.txt"),
        ("a/Lease.txt.p7s", signature(OTHER, gost=False), "Lease.txt"),
        ("a/notice.xml", receipt("Lease 2.txt"), "Lease 2.txt"),
        ("a/notice.xml", receipt(), None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_among_two_documents_the_owner_is_never_a_guess(home, name, data, owner):
    in_folder(home, {"a/Lease.txt": CONTRACT, "a/Lease 2.txt": OTHER, name: data})
    assert [key for key, record in records(home).items() if record.companions] == ([owner] if owner else [])


def test_one_with_no_contract_says_so_until_it_comes(each_home):
    in_folder(each_home, {"Lease.txt.sig": signature(CONTRACT)})
    each_home.run(*each_home.ids())
    alone = records(each_home)["Lease.txt.sig"]
    assert (alone.status, listed(each_home)) == ("done", {"Lease.txt.sig"})
    assert "document was not found" in alone.standing
    in_folder(each_home, {"Lease.txt": CONTRACT})
    assert listed(each_home) == {"Lease.txt"}


def test_they_are_deleted_with_it_even_from_a_refused_archive(home):
    in_inbox(home, {"all.rar": rar5({**BUNDLE, "Аренда/Other.txt": OTHER, "bad.7z": seven_zip({})})})
    home.run(*home.ids())
    erase(home.services, home.instance, [records(home)["Договор.txt"].id], force=False)
    assert list(records(home)) == ["Other.txt"]
    assert (len(list(home.services.store.hashes())), len(home.rows(tables.arrivals))) == (1, 1)
    [kept] = home.services.settings.home.glob("refused/*/all.rar")
    assert [member.path for member in members(kept)] == ["Аренда/Other.txt", "bad.7z"]


def test_an_archive_waits_for_unar_and_then_gives_its_files(home, monkeypatch):
    with monkeypatch.context() as without:
        without.setenv("PATH", "")
        in_inbox(home, {"all.rar": rar5(BUNDLE)})
    assert list(records(home)) == ["all.rar"]
    home.run(*home.ids())
    assert len(records(home)["Договор.txt"].companions) == 3
