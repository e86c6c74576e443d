import re
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from benchmarks import __main__ as command
from benchmarks.entries import ROWS, TOOLS
from benchmarks.shared.copying import copy_ledger
from benchmarks.shared.table import Line, against, at_most, worth_showing
from contract_assets.ledger import tables
from contract_assets.pipeline.audit import audit
from tests import samples
from tests.every import every

ROOT = Path(__file__).parents[1]


def test_every_entry_names_a_function():
    entries = (*ROWS.values(), *TOOLS.values())
    assert every(callable(resolve_name(f"benchmarks.{entry.function}")) for entry in entries)
    assert not ROWS.keys() & TOOLS.keys()


def test_the_manual_names_only_entries_that_exist():
    pages = [ROOT / "Makefile", *ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    named = {
        name for page in pages for name in re.findall(r"-m benchmarks (\w[\w-]*)", page.read_text("utf-8"))
    }
    assert every(name in ROWS | TOOLS for name in named), named - ROWS.keys() - TOOLS.keys()


def test_an_unknown_row_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["benchmarks", "serch"])
    with pytest.raises(SystemExit, match="2"):
        command.main()
    assert "no row 'serch'; --list" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        (against("Ours", 2, 1, 0.6, 300), ["Ours", "2.0 s", "1.0 s", "0.50", "300", "0.6", "yes"]),
        (against("Ours", 0.002, 0.05, 0.6), ["Ours", "2.0 ms", "50 ms", "25.0", "", "0.6", "NO"]),
        (at_most("Upload", 2.5, 2), ["Upload", "", "2.5 s", "", "", "2.0 s", "NO"]),
    ],
)
def test_a_line_says_whether_its_target_is_met(line, cells):
    assert line.cells() == cells


def test_a_feature_shows_its_dearest_call_and_every_miss():
    lines = [Line("a", is_met=True, cost=1), Line("b", is_met=False, cost=2), Line("c", is_met=True, cost=3)]
    assert [line.work for line in worth_showing(lines)] == ["b", "c"]


def test_a_home_of_copied_rows_is_sound(home):
    home.done(samples.risky(1))
    drafts = len(home.rows(tables.drafts))
    with home.ledger.writing() as db:
        copy_ledger(db, home.services.settings.home / "objects", 3)
    assert [len(home.record(key).drafts) for key in home.ids()] == [drafts] * 3
    assert drafts
    assert list(audit(home.services)) == []
