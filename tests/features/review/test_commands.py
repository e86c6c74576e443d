import json
from decimal import Decimal

import pytest
from typer.testing import CliRunner

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.main import app
from contract_assets.features.search.queries.register import contract_register
from contract_assets.ledger import tables
from tests import samples


def correct(*arguments):
    return CliRunner().invoke(app, ["correct", *arguments], catch_exceptions=False)


def test_a_term_is_corrected_once_then_cleared_then_restored(home):
    key = home.done(samples.risky())
    home.done(samples.side_letter())
    assert "Corrected" in correct(key[:12], "total_amount", "1 200 000,50", "--reviewer", "counsel").stdout
    assert "Nothing changed" in correct(key, "total_amount", "1200000.5").stdout
    assert contract_register(home.ledger).total_amount.tolist() == [Decimal("1200000.50")]
    assert [(row.action, row.reviewer) for row in home.rows(tables.decisions)] == [
        ("correct_term", "counsel")
    ]
    [cleared] = json.loads(correct(key, "total_amount", "--clear", "--json").stdout)["corrections"]
    assert (cleared["value"], cleared["machine_value"]) == (None, "750000.00")
    assert "Restored" in correct(key, "total_amount", "--undo").stdout
    assert "Nothing changed" in correct(key, "total_amount", "--undo").stdout
    assert contract_register(home.ledger).total_amount.tolist() == [Decimal("750000.00")]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["price", "5"], "total_amount"),
        (["end_date", "31.02.2026"], "2026-03-31"),
        (["contract_type", "gift"], "supply"),
        (["has_arbitration", "perhaps"], "yes or no"),
        (["currency"], "--clear"),
        (["currency", "USD", "--undo"], "one of"),
    ],
)
def test_a_wrong_call_says_what_to_write_and_changes_nothing(home, arguments, advice):
    key = home.done(samples.risky())
    with pytest.raises(WrongCall, match=advice):
        correct(key, *arguments)
    assert home.rows(tables.decisions) == []
