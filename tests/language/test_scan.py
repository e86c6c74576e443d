import pytest

from contract_assets.language.scan import Scan, Stems, Wording
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_scan import ContractScan


@pytest.mark.parametrize(
    ("stems", "text", "offsets"),
    [
        ("оплат,оплач", "Оплата: предоплата, «оплаченная»", [0, 21]),
        ("pay,payer,by:", "The payer 😀 repays. By: (pay)", [4, 20, 25]),
        ("__,xxx", "the sum ______ or xxxxx", [8, 10, 12, 18]),
    ],
)
def test_stems_are_found_alike_before_and_after_the_index_learns_them(stems, text, offsets):
    wanted = Stems(stems)
    documents = [DocumentText.of_lines(f"{text} {turn}") for turn in range(4)]
    assert [Scan(document).offsets(wanted) for document in documents] == [offsets] * 4


def test_scans_of_one_document_share_their_findings_unless_one_masks_words():
    def words(scan):
        return scan.folded.split()

    plain = DocumentText.of_lines("The buyer shall pay in advance.")
    assert Scan(plain).shared(words) is ContractScan(plain).shared(words)
    form = DocumentText.of_lines("☒ The buyer pays in advance.\n☐ The buyer pays on delivery.")
    assert "delivery." in Scan(form).shared(words)
    assert "delivery." not in ContractScan(form).shared(words)


def test_a_wording_of_another_language_matches_nothing():
    scan = Scan(DocumentText.of_lines("The buyer shall pay the price."))
    assert scan.search(Wording(be="pay", frame=r"\b...\b"), 0, 30) is None
    assert scan.search(Wording(en="pay", frame=r"\b...\b"), 0, 30)[0] == "pay"
