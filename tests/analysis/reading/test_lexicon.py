import pytest

from contract_assets.analysis.reading.lexicon import FOLDER, Index, Lexicon, builtin_concepts, lexicon_of
from contract_assets.analysis.replaceable import read_yaml

WORDS = ["покупатель", "платит", "за", "каждый", "полный", "рабочий", "день", "15", "%"]


@pytest.mark.parametrize(
    ("phrase", "found"),
    [
        ("ПЛАТИТ", [(1, 2)]),
        ("плат", []),
        ("плат*", [(1, 2)]),
        ("вносит|платит за", [(1, 3)]),
        ("за ... день", [(2, 7)]),
        ("за .. день", []),
        ("каждый .. день", [(3, 7)]),
        ("день за", []),
        ("$unit $number %", [(6, 9)]),
    ],
)
def test_a_phrase_is_found_by_its_words(phrase, found):
    lexicon = Lexicon({"own": [phrase], "unit": ["день", "$unit", "рабочая неделя"]})
    assert Index(lexicon, [WORDS]).find("own", 0) == found


@pytest.mark.parametrize(("exception", "found"), [("~каждый ... день", []), ("~каждый день", [(6, 7)])])
def test_a_concept_does_not_start_within_an_exception(exception, found):
    index = Index(Lexicon({"own": ["день", exception]}), [WORDS])
    assert (index.find("own", 0), index.has(["own"], 0)) == (found, bool(found))


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("a*b", "may have only words"),
        ("$nothing", "no concept"),
        ("... a", "word"),
    ],
)
def test_a_bad_phrase_is_refused(phrase, cause):
    with pytest.raises(ValueError, match=cause):
        Lexicon({"own": [phrase]})


def test_the_built_in_concepts_are_sound_and_each_has_one_home():
    names = [name for path in FOLDER.glob("*.yaml") for name in read_yaml(path.read_bytes())]
    assert sorted(names) == sorted(lexicon_of(("ru", "be", "en")).concepts)
    assert {language for phrases in builtin_concepts().values() for language in phrases} == {"ru", "be", "en"}


def test_a_phrase_with_gaps_fails_quickly_in_a_long_run():
    assert Index(Lexicon({"own": ["a ... a ... a ... b"]}), [["b", *["a"] * 600]]).find("own", 0) == []


def test_a_concept_is_found_anywhere_in_a_long_document():
    numbers = [0, 1023, 1024, 2500]
    sentences = [["due", "date"] if number in numbers else ["date", "due"] for number in range(2600)]
    index = Index(Lexicon({"own": ["due date"]}), sentences)
    assert list(index.having(["own"])) == numbers
    assert (index.find("own", 2500), index.find("own", 2501)) == ([(0, 2)], [])
