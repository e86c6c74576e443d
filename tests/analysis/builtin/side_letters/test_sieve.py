import pytest

from contract_assets.analysis.builtin.side_letters.sieve import Sieve


@pytest.mark.parametrize(
    ("pattern", "text", "passes"),
    [
        ("(?:cut|lower) fees?", "a (lower fee)", True),
        ("(?:cut|lower) fees?", "a lower hurdle", False),
        ("(?:annual )?report", "a report", True),
        (r"rebate|\d%", "5%", True),
        ("fee(?! offset)", "a fee", True),
    ],
)
def test_only_a_pattern_that_cannot_match_is_stopped(pattern, text, passes):
    assert Sieve(["hurdle rate", pattern]).passing(text) == [1] * passes
