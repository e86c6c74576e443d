import struct
import tracemalloc
import unicodedata
import zipfile
import zlib

import pytest

from contract_assets.extraction.archives import is_archive, is_litter, members
from contract_assets.extraction.models import Limits
from tests.every import every
from tests.extraction.samples import zipped

DOCX = zipped({"[Content_Types].xml": "", "word/document.xml": ""})
FLAGS, METHOD, CHECKSUM, SIZE = 8, 10, 16, 24  # Offsets in a central directory entry.


def outcomes(data, **limits):
    return {
        path: failure.code if failure else data for path, data, failure in members(data, Limits(**limits))
    }


def with_raw_name(raw, extra=b""):
    """An archive that does not flag its name as UTF-8."""
    info = zipfile.ZipInfo("x" * len(raw))
    info.extra = extra
    return zipped({info: "a"}).replace(b"x" * len(raw), raw)


def with_first_entry(data, offset, value):
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (zipped({"a.docx": DOCX}, zipfile.ZIP_STORED), True),
        (zipped({"word/a.txt": "a", "content.xml": ""}), True),
        (zipped({}), True),
        (DOCX, False),
        (zipped({"xl/workbook.xml": ""}), False),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), False),
        (DOCX[:-30], False),
        (b"PK", False),
    ],
    ids=lambda value: str(value is True),
)
def test_a_document_saved_as_a_zip_is_no_archive(data, expected):
    assert is_archive(data) is expected


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_members_from_a_path(tmp_path, method):
    files = {
        "a/": "",
        "a/b.docx": DOCX,
        "c.zip": zipped({"d.txt": "d"}),
        "e.txt": "",
        "__MACOSX/._e.txt": "x",
    }
    path = tmp_path / "contracts.zip"
    path.write_bytes(zipped(files, method))
    assert is_archive(path)
    assert outcomes(path) == {"a/b.docx": DOCX, "c.zip/d.txt": b"d", "e.txt": b""}


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("Договоры\\Акт №5.txt".encode("cp866"), "Договоры/Акт №5.txt"),
        ("ТЗ.txt".encode("cp866"), "ТЗ.txt"),
        ("Договор поставки.txt".encode("cp1251"), "Договор поставки.txt"),
        (unicodedata.normalize("NFD", "Новый счёт.txt").encode(), "Новый счёт.txt"),
        ("Verträge.txt".encode("cp850"), "Verträge.txt"),
        (b"/../../a.txt", "a.txt"),
    ],
)
def test_names(raw, name):
    assert outcomes(with_raw_name(raw)) == {name: b"a"}


@pytest.mark.parametrize(("checked", "name"), [(b"____.txt", "Ліст.txt"), (b"renamed", "____.txt")])
def test_the_unicode_path_holds_while_its_checksum_fits(checked, name):
    field = struct.pack("<BI", 1, zlib.crc32(checked)) + "Ліст.txt".encode()
    assert outcomes(with_raw_name(b"____.txt", struct.pack("<HH", 0x7075, len(field)) + field)) == {
        name: b"a"
    }


@pytest.mark.parametrize(
    ("offset", "value", "code"),
    [
        (FLAGS, b"\x01\0", "encrypted"),
        (METHOD, b"\x62\0", "unsupported"),
        (CHECKSUM, b"\1\2\3\4", "corrupt"),
        (SIZE, struct.pack("<I", 2**31), "too_large"),
    ],
)
def test_one_bad_member_fails_alone(offset, value, code):
    data = with_first_entry(zipped({"bad.txt": "bad", "good.txt": "good"}), offset, value)
    assert outcomes(data) == {"bad.txt": code, "good.txt": b"good"}


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_member_that_understates_its_size_is_not_unpacked(method):
    data = with_first_entry(zipped({"a.txt": bytes(20_000_000)}, method), SIZE, struct.pack("<I", 100))
    tracemalloc.start()
    found = outcomes(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == {"a.txt": "corrupt"}
    assert peak < 5_000_000


def test_inner_archives_share_one_allowance():
    inner = zipped({"a.txt": bytes(600_000)})
    found = outcomes(zipped({"1.zip": inner, "2.zip": inner}), unpacked_bytes=1_000_000)
    assert found == {"1.zip/a.txt": bytes(600_000), "2.zip/a.txt": "too_large"}


def test_many_ordinary_files_may_exceed_the_unpacked_limit():
    files = {f"{number}.docx": DOCX for number in range(200)}
    assert outcomes(zipped(files), unpacked_bytes=1000) == files


def test_inner_archives_share_one_count_of_files(monkeypatch):
    monkeypatch.setattr("contract_assets.extraction.archives.MAX_MEMBERS", 5)
    inner = zipped({"a": "a", "b": "b"})
    found = outcomes(zipped({"1.zip": inner, "2.zip": inner}))
    assert found == {"1.zip/a": b"a", "1.zip/b": b"b", "2.zip": "too_large"}


def test_nesting_limit():
    data = zipped({"a.txt": "a", "b.zip": zipped({"b.txt": "b", "c.zip": zipped({"c.txt": "c"})})})
    assert outcomes(data, nesting=1) == {"a.txt": b"a", "b.zip/b.txt": b"b", "b.zip/c.zip": "too_large"}


@pytest.mark.parametrize(
    ("data", "code"), [(zipped({".DS_Store": "x"}), "empty"), (DOCX[:-30], "corrupt")], ids=["litter", "cut"]
)
def test_an_archive_that_gives_nothing_says_why(data, code):
    assert outcomes(data) == {"": code}


def test_litter():
    litter = [
        "~$Договор.docx",
        "a/.~lock.b.odt#",
        ".DS_Store",
        "__MACOSX/a/b.pdf",
        "a\\._b",
        "Thumbs.db",
        "Desktop.ini",
    ]
    assert every(map(is_litter, litter))
    assert not any(
        map(is_litter, ["a~$.docx", "_a.pdf", "~draft.docx", ".hidden.docx", "my desktop.ini.txt"])
    )
