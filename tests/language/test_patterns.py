"""A lazy pattern behaves as a compiled one, and is compiled only when used."""

import re

import pytest

from contract_assets.language.patterns import any_of, lazy


def test_matches_with_its_flags():
    pattern = lazy(r"пен[яи]", re.IGNORECASE)
    assert pattern.findall("Пеня, пени") == ["Пеня", "пени"]
    assert pattern.sub("штраф", "ПЕНЯ") == "штраф"


def test_is_not_compiled_until_used():
    broken = lazy("(")
    with pytest.raises(re.error):
        broken.search("")


def test_a_list_of_words_matches_literally_and_prefers_the_longest():
    pattern = re.compile(any_of(["у.е.", "mln", "m"]))
    assert pattern.findall("5 mln, 3 m, 2 у.е., ухех") == ["mln", "m", "у.е."]
    assert re.search(any_of([]), "anything") is None
