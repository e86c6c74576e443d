import zipfile

import pytest

from contract_assets.extraction.docx import reader
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.extraction.office import package
from contract_assets.messages.failures import Failure
from tests.extraction.word_builders import (
    CHANGE,
    CLAUSES,
    SCHEMAS,
    docx,
    lines,
    p,
    row,
    table,
    unzipped,
    zipped,
)
from tests.extraction.word_samples import CONTRACT_LINES, contract

MAIN = "word/document.xml"


def repacked(change, data=None):
    return zipped(dict(change(name, part) for name, part in unzipped(data or contract()).items()))


def strict(name, part):
    for area, kind in (("wordprocessingml", "main"), ("officeDocument", "relationships")):
        part = part.replace(
            f"{SCHEMAS}/{area}/2006/{kind}".encode(), f"http://purl.oclc.org/ooxml/{area}/{kind}".encode()
        )
    return name, part


@pytest.mark.parametrize(
    "change",
    [
        strict,
        lambda name, part: (name.replace("/", "\\"), part),
        lambda name, part: (name.replace("word/", "Word/"), part),
        lambda name, part: (
            name.replace("document.xml", "text2.xml"),
            part.replace(b"document.xml", b"text2.xml"),
        ),
        lambda name, part: (name, part.replace(b'Target="', b'Target="/word/') if "word/_" in name else part),
        lambda name, part: (name, part.decode().encode("utf-16") if name.startswith("word/") else part),
        lambda name, part: (name, part.replace(b"xmlns:w=", b"xmlns:x=").replace(b"w:", b"x:")),
        lambda name, part: (name, part.replace(b"<w:r>", b"\n  <!-- a run --><w:r>\n  ")),
        lambda name, part: (name, part.replace(b".document.main", b".template.main")),
    ],
    ids=[
        "strict",
        "backslashes",
        "case",
        "main name",
        "absolute",
        "utf-16",
        "prefix",
        "indented",
        "template",
    ],
)
def test_other_ways_of_saving_give_the_same_text(change):
    assert extract(repacked(change)).text.text.split("\n") == CONTRACT_LINES


@pytest.mark.parametrize("chunk_bytes", [997, 1500])
def test_a_long_body_is_read_in_batches_to_the_same_text(monkeypatch, chunk_bytes):
    unit = p("A", mark=f"<w:del {CHANGE}/>") + p("B", item=(1, 0)) + table(row("C", "D"))
    data = docx(unit * 50, numbering=CLAUSES)
    monkeypatch.setattr(package, "CHUNK_BYTES", chunk_bytes)
    assert lines(reader.read(data, Limits())) == [
        line for n in range(1, 51) for line in (f"{n}. AB", "C | D")
    ]


def test_an_entity_is_never_loaded(tmp_path):
    (tmp_path / "secret").write_text("secret")
    declaration = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]>'.encode()
    data = docx("<w:p><w:r><w:t>&e;</w:t></w:r></w:p>")
    with pytest.raises(Failure, match="entities"):
        reader.read(repacked(lambda name, part: (name, declaration * (name == MAIN) + part), data), Limits())


def nested(times):
    data = docx(p("A"))
    for _ in range(times):
        data = docx('<w:altChunk r:id="a.docx"/>', files={"a.docx": data})
    return data


def understated():
    """A package whose listing gives its main part a hundred bytes."""
    data = docx(p("A" * 50_000))
    size = len(unzipped(data)[MAIN]).to_bytes(4, "little")
    return data.replace(size, (100).to_bytes(4, "little"))


REFUSED = {
    "cut": (lambda: contract()[:-100], "corrupt"),
    "no main part": (lambda: zipped({"word/styles.xml": "<a/>"}), "corrupt"),
    "ill-formed": (lambda: docx("<w:p>"), "corrupt"),
    "no body": (lambda: zipped({MAIN: "<workbook/>"}), "corrupt"),
    "deep": (lambda: docx("<w:sdt>" * 300 + "</w:sdt>" * 300), "corrupt"),
    "understated size": (understated, "corrupt"),
    "bomb": (lambda: docx(" " * 200_000), "too_large"),
    "one part many times": (
        lambda: docx('<w:altChunk r:id="a"/>' * 9, files={"a": " " * 20_000}),
        "too_large",
    ),
    "files in files": (lambda: nested(4), "too_large"),
    "long text": (lambda: docx(p("A" * 2000)), "too_large"),
}


@pytest.mark.parametrize(("build", "code"), REFUSED.values(), ids=REFUSED)
def test_refusals(build, code):
    with pytest.raises(Failure, match=f"^{code}"):
        reader.read(build(), Limits(unpacked_bytes=100_000, characters=1000))


def test_files_inside_files_are_read_up_to_the_limit():
    assert lines(reader.read(nested(3), Limits())) == ["A"]


@pytest.mark.parametrize("limit", ["MAX_NODES", "MAX_NODES_IN_MEMORY"])
def test_too_much_markup_is_refused(monkeypatch, limit):
    monkeypatch.setattr(package, "CHUNK_BYTES", 1000)
    monkeypatch.setattr(package, limit, 500)
    with pytest.raises(Failure, match="markup"):
        reader.read(docx(p("<w:r/>" * 1000)), Limits())


def test_a_packing_method_without_bounds_is_not_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_BZIP2) as packed:
        packed.writestr(MAIN, unzipped(docx(p("A")))[MAIN])
    with pytest.raises(Failure, match="packed in a way"):
        reader.read((tmp_path / "a.docx").read_bytes(), Limits())
