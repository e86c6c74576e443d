import hashlib
import io
import zipfile

import pytest

from contract_assets.extraction.archive_editing import Content, contents, copy_without
from contract_assets.extraction.archives import members
from contract_assets.extraction.models import Limits
from tests.samples import archive

SECRET = b"The marker is zebrafish."
UNWANTED = Content(len(SECRET), hashlib.sha256(SECRET).hexdigest())


def without_secret(tmp_path, data, limits=None):
    (path := tmp_path / "a.zip").write_bytes(data)
    removal = copy_without(path, UNWANTED, rest := io.BytesIO(), limits or Limits())
    return removal, rest.getvalue()


def files_of(data):
    return {member.path: member.data or member.failure.code for member in members(data)}


def test_every_copy_goes_with_what_bears_its_name(tmp_path):
    data = archive(
        {
            "zebrafish/": b"",
            "zebrafish/zebrafish.txt": SECRET,
            "__MACOSX/zebrafish/._zebrafish.txt": b"attributes",
            "inner.zip": archive({"copy.txt": SECRET, "b.txt": b"second"}),
            "zebrafish.zip": archive({"alone.txt": SECRET}),
            "a.txt": b"x" * len(SECRET),
        }
    )
    removal, rest = without_secret(tmp_path, data)
    assert files_of(rest) == {"inner.zip/b.txt": b"second", "a.txt": b"x" * len(SECRET)}
    assert (len(removal.removed), b"zebrafish" in rest) == (3, False)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_files_that_we_cannot_read_and_names_in_a_code_page_survive(tmp_path, method):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as zipped:
        zipped.writestr("secret.txt", SECRET, method)
        zipped.writestr("lzma.txt", b"packed another way", zipfile.ZIP_LZMA)
        zipped.writestr("#" * 16 + ".txt", b"lease", method)
        zipped.writestr("Счёт.txt", b"invoice", method)
    _, rest = without_secret(
        tmp_path, packed.getvalue().replace(b"#" * 16, "Договор поставки".encode("cp866"))
    )
    assert files_of(rest) == {
        "lzma.txt": "unsupported",
        "Договор поставки.txt": b"lease",
        "Счёт.txt": b"invoice",
    }
    assert zipfile.ZipFile(io.BytesIO(rest)).read("lzma.txt") == b"packed another way"


def test_a_file_past_todays_limit_is_still_found(tmp_path):
    removal, _ = without_secret(tmp_path, archive({"a.txt": SECRET}), Limits(file_bytes=5))
    assert (removal.removed, removal.kept) == (["a.txt"], [])


def test_an_archive_without_the_file_is_not_copied(tmp_path):
    removal, rest = without_secret(tmp_path, archive({"a.txt": b"other"}))
    assert (removal.removed, rest) == ([], b"")


def test_the_contents_include_inner_archives_and_unreadable_files(tmp_path):
    (path := tmp_path / "a.zip").write_bytes(archive({"in.zip": archive({"a": SECRET}), "big": bytes(999)}))
    assert contents(path, Limits(file_bytes=500)) == {UNWANTED, Content(999, "")}
