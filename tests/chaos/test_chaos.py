import pytest

from tests.chaos.storm import run_storm


@pytest.mark.integration
def test_every_document_ends_as_in_an_undisturbed_run(home):
    assert run_storm(home, documents=49, seed=1, rounds=1) == []
