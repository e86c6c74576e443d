"""The gate on accuracy can fail."""

import json

import pytest

from benchmarks.accuracy.readings import read_set
from benchmarks.floors import figures_of, shortfalls
from tests import samples


@pytest.mark.parametrize(
    ("figures", "fallen"),
    [
        ({"terms_right": 10, "terms_wrong": 1}, []),
        ({"terms_right": 11, "terms_wrong": 0}, []),
        ({"terms_right": 9, "terms_wrong": 1}, ["terms_right is 9, and was 10"]),
        ({"terms_right": 10, "terms_wrong": 2}, ["terms_wrong is 2, and was 1"]),
        ({"terms_wrong": 0}, ["terms_right is None, and was 10"]),
    ],
)
def test_a_figure_may_only_get_better(figures, fallen):
    assert shortfalls(figures, {"terms_right": 10, "terms_wrong": 1}) == fallen


def test_a_wrong_value_and_an_unread_file_are_counted(tmp_path):
    (tmp_path / "a.txt").write_bytes(samples.risky())
    (tmp_path / "b.docx").touch()
    labels = [{"file": "a.txt", "currency": "JPY", "has_penalty_clause": True}, {"file": "b.docx"}]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, labels)))
    figures = figures_of(read_set(tmp_path / "gold.jsonl", scans=False))
    assert [figures[name] for name in ("terms_right", "terms_wrong", "unread")] == [1, 1, 1]
