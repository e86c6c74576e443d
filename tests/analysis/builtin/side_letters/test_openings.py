import pytest

from benchmarks.training.side_letters.train import read_examples
from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.builtin.side_letters.openings import PatternSet
from tests.every import every


@pytest.mark.parametrize(
    ("pattern", "text", "is_found"),
    [
        ("(?:cut|lower) fees?", "a (lower fee)", True),
        ("(?:cut|lower) fees?", "a lower hurdle", False),
        ("(?:annual )?report", "a report", True),
        (r"(?:\w+ ){0,2}report", "report", True),
        ("(?:(?:an)?other|fellow) lp", "some other lp", True),
        ("co ?invest", "coinvestment", True),
        ("favou?r", "favor", True),
        ("[(|]x|rebate", "a rebate", True),
        (r"rebate|\d%", "5%", True),
        ("(?<!priority )profit", "a profit", True),
        ("port", "a report", False),
    ],
)
def test_a_pattern_is_found_wherever_a_word_starts_with_it(pattern, text, is_found):
    assert PatternSet(["hurdle rate", pattern]).found_in(f" {text}") == ({1} if is_found else set())


def test_the_index_finds_the_same_cues_as_a_plain_search():
    body = cues._cues().patterns
    assert every(
        body.found_in(f" {text}") == {i for i, cue in enumerate(body.patterns) if cue.search(f" {text}")}
        for text in read_examples()[0][::5]
    )
