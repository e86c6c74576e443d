import pytest

from contract_assets.language.scan import Place
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import cues
from contract_assets.prescreen.contract_scan import ContractScan

LISTS = """
words: {thing: oak elm}
fillers: the of
cues:
  tree: {en: "$thing, old _? $thing"}
  short: {en: old}
  felled: {en: "cut* ... down, saw N times"}
"""


@pytest.fixture
def trees(tmp_path, monkeypatch):
    (tmp_path / "trees.yaml").write_text(LISTS)
    monkeypatch.setattr(cues, "FOLDER", tmp_path)
    return cues.Cues("trees")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("An elm and an oak", ["tree", "tree"]),
        ("Oaken and old", ["short"]),
        ("An old grey oak", ["tree"]),
        ("Cutting the elm down", ["felled", "tree"]),
        ("We saw 3 times", ["felled"]),
    ],
)
def test_a_phrase_hides_those_within_it_unless_it_has_a_gap(trees, text, found):
    scan = ContractScan(DocumentText.of_lines(text))
    assert [hit.cue for hit in trees.hits(scan, scan.sentence(0))] == found


def test_a_mention_is_described_by_where_each_cue_stands(trees):
    text = "It is old. We cut it down by the oak of the 5 old men near an elm."
    scan, at = ContractScan(DocumentText.of_lines(text)), text.index("5")
    context = trees.around(scan, Place(at, at + 1), Place(0, len(text)))
    assert (trees.above(scan, at), context.opens, context.next_to) == (["short"], ["felled"], ["tree"])
    assert (context.then, context.after) == (["short"], ["short", "tree"])
