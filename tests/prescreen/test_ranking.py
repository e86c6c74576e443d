import pytest

from benchmarks.training.terms import fitting
from contract_assets.language.scan import Place
from contract_assets.language.text import DocumentText
from contract_assets.prescreen import ranking
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.ranking import Candidate, Ranker


@pytest.fixture(autouse=True)
def weights(tmp_path, monkeypatch):
    (tmp_path / "term.yaml").write_text("in_preamble: 2\nin_annex: -1\n")
    for module in (ranking, fitting):
        monkeypatch.setattr(module, "WEIGHTS", tmp_path)


def mention(value, at=0, **features):
    return Candidate(value, (Place(at, at + 1),), features)


def choice(*candidates):
    return Ranker("term", lambda _: candidates).choose(ContractScan(DocumentText.of_lines("A contract")))


def test_mentions_of_one_value_add_up_and_the_best_is_the_evidence():
    found = choice(
        mention("a", 0, in_annex=True),
        mention("b", 3, in_preamble=True),
        mention("a", 7, in_preamble=True),
        mention("a", 9),
    )
    assert (found.value, found.places, found.confidence) == ("a", (Place(7, 8),), 0.511)


def test_a_doubtful_value_is_not_given():
    assert choice(mention("a", in_annex=True)) is None
    assert choice(mention("a", in_preamble=True), mention("b", in_preamble=True)) is None
    assert choice() is None


def test_fitting_learns_a_new_feature_and_how_often_it_is_right():
    cited = [mention("a", in_preamble=True, cited=True), mention("b", signed=True)]
    examples = [fitting.Example(cited, [False, True])] * 80 + [fitting.Example(cited, [False, False])] * 20
    fitting.save(ranker := Ranker("term", list), fitting.fit(ranker, examples, stiffness=0.1))
    found = choice(*cited)
    assert (found.value, found.confidence) == ("b", pytest.approx(0.8, abs=0.02))
