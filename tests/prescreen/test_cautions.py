import pytest

from contract_assets.language.scan import Scan
from contract_assets.prescreen.cautions import blanks


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("[Name of customer]", 1),
        ("[●]", 1),
        ("[***]", 0),
        ("[* * *]", 0),
        ("[Signature page follows]", 0),
        ("[Intentionally omitted]", 0),
        ("[подпись]", 0),
    ],
)
def test_a_redaction_or_an_aside_is_no_blank(words, count):
    assert len(blanks(Scan(f"The fee is agreed. {words}"))) == count
