from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, OurSide
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.features.negotiation.rules.models import Version
from contract_assets.features.negotiation.rules.versions import compare
from tests import samples
from tests.every import every
from tests.programs import ROOT

BUYER = Circumstances(our_side=OurSide.of("Покупатель"))


def version(data):
    return Version("file", extract(data, Limits()), Kind.CONTRACT)


def test_the_examples_differ_as_they_were_written_to():
    old, new = (version(path.read_bytes()) for path in sorted((ROOT / "examples/versions").iterdir()))
    found = compare(old, new, BUYER)
    assert [term.field for term in found.terms] == ["total_amount", "end_date", "vat"]
    assert every(term.new_spans[0].matches(new.extraction.text.text) for term in found.terms)
    assert {(f.status, f.new.rule) for f in found.findings} >= {
        ("added", rule) for rule in ("unilateral_price_change", "high_penalty_rate", "no_force_majeure")
    }
    assert [(c.old and c.old.number, c.new and c.new.number) for c in found.clauses if c.is_notable] == [
        ("3.4", "1.3"),
        (None, "2"),
        (None, "2.1"),
        ("2.1", "3.1"),
        ("2.2", "3.2"),
        ("2.3", "3.3"),
        ("4.1", "5.1"),
        ("4.2", "5.2"),
        ("4.3", None),
        ("6.1", "7.1"),
    ]


def test_a_finding_follows_its_clause_through_a_renumbering():
    old = samples.risky().replace(b"0,1%", b"0,5%")
    renumbered = old.replace(b"3.1. ", "3.1. Стороны отвечают по закону.\n3.2. ".encode())
    assert compare(version(old), version(renumbered), BUYER).findings == ()
    for rate, status in ((b"0,9%", "changed"), (b"0,1%", "removed")):
        changes = compare(version(old), version(renumbered.replace(b"0,5%", rate)), BUYER).findings
        # The cost of ten days' delay changes with the rate too.
        expected = {"high_penalty_rate": status, "uncapped_penalty": "changed"}
        assert {change.old.rule: change.status for change in changes} == expected
