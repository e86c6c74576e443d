"""A lazy pattern behaves as a compiled one, and is compiled only when used."""

import re

import pytest

from contract_assets.language.patterns import lazy


def test_matches_with_its_flags():
    pattern = lazy(r"пен[яи]", re.IGNORECASE)
    assert pattern.findall("Пеня, пени") == ["Пеня", "пени"]
    assert pattern.sub("штраф", "ПЕНЯ") == "штраф"


def test_is_not_compiled_until_used():
    broken = lazy("(")
    with pytest.raises(re.error):
        broken.search("")
