import pytest

from contract_assets.language.scan import Scan, Stems
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan

STEMS = Stems(ru="штраф,штрих код,пен,[имя", en="fine of")


@pytest.mark.parametrize(
    ("text", "offsets"),
    [
        ("Штраф (штрафы), оштрафовать, 5штрафов", [0, 7, 30]),
        ("О штрих коде и штрихе, о пене и[имя]", [2, 25, 31]),
        ("A fine of the éfine of sort", [2]),
    ],
)
def test_stems_are_found_alike_in_the_first_document_and_in_later_indexed_ones(text, offsets):
    document = DocumentText.of_lines(text)
    assert [kind(document).offsets(STEMS) for kind in (Scan, ContractScan, ContractScan)] == [offsets] * 3


def test_a_shared_finding_is_computed_once_for_each_document():
    calls = []

    def find(scan, number):
        calls.append((scan.text, number))

    for text in ("a", "b"):
        scan = ContractScan(DocumentText.of_lines(text))
        for number in (1, 2, 1):
            scan.once(find, number)
    assert calls == [("a", 1), ("a", 2), ("b", 1), ("b", 2)]
