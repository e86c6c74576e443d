"""docs/obligations.md, command by command."""

import re

import pytest

from tests.features.mfn.builders import run
from tests.programs import ROOT


@pytest.mark.integration
def test_the_page_takes_a_contract_to_the_calendar(home):
    commands = re.findall(r"^contracts [^#\n]*", (ROOT / "docs/obligations.md").read_text("utf-8"), re.M)
    printed = "".join(map(run, commands))
    assert "Done: 2026-04-30." in printed
    assert "DTSTART;VALUE=DATE:20260518" in (home.folder / "obligations.ics").read_text("utf-8")
