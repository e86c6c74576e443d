"""first_release/ is a home as version 0.1.0 stored it: its ledger as SQL, its files, and what it printed.

Every later version must open it whole. Never make it anew.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from contract_assets.ledger import tables
from contract_assets.messages import in_language
from contract_assets.pipeline.audit import audit
from tests.every import every

STORED = Path(__file__).with_name("first_release")
RECORDS = json.loads((STORED / "records.json").read_text("utf-8"))


@pytest.fixture
def old_home(home):
    shutil.copytree(STORED / "objects", home.folder / "home/objects")
    with closing(sqlite3.connect(home.folder / "home/ledger.db")) as db:
        db.executescript((STORED / "ledger.sql").read_text("utf-8"))
    return home


def as_far_as(value, old):
    """The value without the fields that were added since."""
    if isinstance(old, dict):
        return {name: as_far_as(value[name], part) for name, part in old.items()}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(value, old, strict=True)]
    return value


def test_its_records_read_as_they_did(old_home):
    assert (
        as_far_as([old_home.record(key).model_dump(mode="json") for key in old_home.ids()], RECORDS)
        == RECORDS
    )
    assert list(audit(old_home.services)) == []


def test_its_queue_goes_on_and_a_rerun_keeps_its_live_clauses(old_home):
    live = old_home.rows(tables.clauses), old_home.rows(tables.assignments)
    assert every(live)
    old_home.run(*old_home.ids(), redo=True)
    assert old_home.ids("queued") == []
    assert (old_home.rows(tables.clauses), old_home.rows(tables.assignments)) == live


def test_its_routing_reasons_show_in_russian(old_home):
    screened = [record.terms for record in map(old_home.record, old_home.ids()) if record.terms]
    reasons = {in_language(reason, "ru") for terms in screened for reason in terms.reasons}
    assert "750 000.00 RUB выше порога 100 000" in reasons
    assert [reason for reason in reasons if re.search("[a-z]", reason)] == []
