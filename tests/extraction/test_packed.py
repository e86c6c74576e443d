import hashlib
import io
from functools import partial

import pytest

from contract_assets.extraction.archive_editing import Content, copy_without
from contract_assets.extraction.archives import is_archive, members
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.messages.failures import Failure
from tests.extraction.packers import rar4, rar5, seven_zip
from tests.extraction.samples import zipped

FILES = {"Папка/Договор.txt": "Договор поставки".encode() * 9, "b.txt": b"second " * 30, "c.txt": b"third"}
PACKERS = {"7z": seven_zip} | {
    f"{pack.__name__}-{way}": partial(pack, **options)
    for pack in (rar4, rar5)
    for way, options in {"stored": {"packed": False}, "packed": {}, "solid": {"solid": True}}.items()
}
each_format = pytest.mark.parametrize("pack", PACKERS.values(), ids=PACKERS)


def outcome(data, **limits):
    return {m.path: m.failure.code if m.failure else m.data for m in members(data, Limits(**limits))}


@each_format
def test_every_file_comes_out_with_its_name(pack):
    assert is_archive(pack(FILES))
    assert outcome(pack({"Thumbs.db": b"litter", **FILES})) == FILES


@each_format
def test_a_name_cannot_leave_its_folder(pack):
    assert outcome(pack({"../../x\x1b.txt": b"one", "/etc/-y*": b"two"})) == {
        "x.txt": b"one",
        "etc/-y*": b"two",
    }


@each_format
def test_archives_of_any_format_nest_under_one_limit(pack):
    nested = pack({"a.zip": zipped({"b.7z": seven_zip({"c.txt": b"deep"})})})
    assert outcome(nested) == {"a.zip/b.7z/c.txt": b"deep"}
    assert outcome(nested, nesting=1) == {"a.zip/b.7z": "too_large"}


@each_format
def test_a_file_past_the_limit_stops_no_other(pack):
    assert outcome(pack(FILES), file_bytes=250) == FILES | {"Папка/Договор.txt": "too_large"}


def test_a_bomb_is_refused_by_its_stated_size():
    bomb = seven_zip({"a": b"small", "b": bytes(2_000_000), "c": b"behind it"})
    assert outcome(bomb, unpacked_bytes=1000) == {"a": b"small", "b": "too_large", "c": "too_large"}


@each_format
def test_an_archive_that_is_cut_short_says_so(pack):
    whole = pack(FILES)
    for size in range(8, len(whole) - 12, 37):
        assert "corrupt" in outcome(whole[:size]).values(), size


@pytest.mark.parametrize("pack", [rar4, rar5])
def test_a_damaged_file_stops_no_other(pack):
    data = bytearray(pack(FILES))
    data[data.index(b"b.txt") + 150] ^= 0x10
    assert outcome(bytes(data)) == FILES | {"b.txt": "corrupt"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (seven_zip(FILES, password="secret"), "encrypted"),
        (seven_zip(FILES, password="secret", header_encryption=True), "encrypted"),
        (rar4(FILES, locked=True), "encrypted"),
        (rar4(FILES, flags=2), "unsupported"),
        (rar5({}), "empty"),
    ],
    ids=["7z", "7z names", "rar", "volume", "empty"],
)
def test_what_cannot_be_unpacked_is_refused(data, code):
    assert set(outcome(data).values()) == {code}


def test_without_unar_a_packed_rar_waits_and_a_stored_one_is_read(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert outcome(rar5(FILES, packed=False)) == FILES
    assert not is_archive(rar5(FILES))
    with pytest.raises(Failure, match=r"unar_missing.*package unar") as raised:
        extract(rar5(FILES))
    assert raised.value.failure_class == "environment"


def without_third(data, tmp_path, limits):
    (tmp_path / "archive").write_bytes(data)
    unwanted, rest = Content(5, hashlib.sha256(b"third").hexdigest()), io.BytesIO()
    return copy_without(tmp_path / "archive", unwanted, rest, limits), rest.getvalue()


@each_format
def test_a_file_is_erased_and_the_others_stay(pack, tmp_path):
    removal, rest = without_third(pack(FILES), tmp_path, Limits())
    assert removal.removed == ["c.txt"]
    assert outcome(rest) == {name: data for name, data in FILES.items() if name != "c.txt"}


def test_an_archive_with_an_unreadable_file_is_not_packed_anew(tmp_path):
    removal, rest = without_third(seven_zip(FILES), tmp_path, Limits(file_bytes=250))
    assert (removal.removed, removal.stuck, rest) == ([], ["c.txt"], b"")
