import json

import pytest

from benchmarks.training.terms import fitting, labelled
from benchmarks.training.terms.outcomes import Outcome, tables
from contract_assets.prescreen.ranking import Candidate, Ranker
from tests.prescreen.builders import contract


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(labelled, "CORPUS", tmp_path / "no corpus")
    monkeypatch.setattr(labelled, "_written", tuple)
    for name in ("forms", "term-traps"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "1.txt").write_text(contract(), "utf-8")
        (tmp_path / name / "gold.jsonl").write_text(json.dumps({"file": "1.txt", "start_date": None}))
    return tmp_path


def test_more_labels_are_added_to_their_set_and_traps_stay_out(folder):
    (more := folder / "more.jsonl").write_text(json.dumps({"file": "1.txt", "total_amount": "5"}))
    (document,) = labelled.labelled(folder, [("forms", more)])
    assert document.set == "forms"
    assert (document.answers("start_date"), document.answers("total_amount")) == ([None], ["5.00"])


def test_a_label_for_a_file_that_the_set_lacks_is_refused(folder):
    (more := folder / "more.jsonl").write_text(json.dumps({"file": "2.txt"}))
    with pytest.raises(ValueError, match=r"labels 2\.txt"):
        labelled.labelled(folder, [("forms", more)])


def test_a_doubtful_label_that_contradicts_a_sure_choice_hardly_moves_the_weights():
    ranker, plain = Ranker("vat", lambda _: ()), [Candidate("value", (), {"plain": 1})]
    vars(ranker)["by_hand"] = {"plain": 8.0}
    trusted, doubted = (fitting.fit(ranker, [fitting.Example(plain, [False], doubt=d)]) for d in (0, 0.03))
    assert trusted["plain"] < 7.1 < 7.9 < doubted["plain"]


def test_the_tables_show_what_each_threshold_would_give():
    right = Outcome("nda", "start_date", "1.txt", "2026-03-02", 0.45, True, True, False, True)
    lines = list(tables([right, right._replace(confidence=0.25, is_given=False, value_is_right=False)]))
    assert "| nda | all | 2/2 | 1/2; 0/1 |" in lines
    assert "| start_date | 1/2; 1/2 | 1/2; 0/1 | 1/2; 0/1 | 0/2; 0/0 | 0/2; 0/0 | 0/2; 0/0 |" in lines
