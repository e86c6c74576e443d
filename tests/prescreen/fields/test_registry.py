import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from contract_assets.features.search.exports.register import register_sheet
from contract_assets.features.search.queries import filters, term_filters
from contract_assets.ledger import tables
from contract_assets.ledger.states import Stage
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import FIELDS, PrescreenResult, Terms, _Declared
from tests import samples

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


@pytest.mark.integration
def test_one_new_module_adds_a_field_everywhere(home, tmp_path):
    copy = tmp_path / "project"
    shutil.copytree(ROOT / "contract_assets", copy / "contract_assets")
    shutil.copytree(
        ROOT / "tests", copy / "tests", ignore=lambda _, names: [n for n in names if "." not in n]
    )
    shutil.copy(ROOT / "pyproject.toml", copy)
    shutil.copy(HERE / "newcomer/checks.py", copy / "tests")
    shutil.copy(HERE / "newcomer/payment_days.py", copy / "contract_assets/prescreen/fields/added.py")
    version = home.services.versions[Stage.PRESCREEN_RESULTS]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "tests/checks.py", f"--basetemp={tmp_path / 'checks'}"],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy), "VERSION_WITHOUT_THE_FIELD": version},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_declared_types_are_those_of_the_fields():
    declared = {name: info.annotation for name, info in Terms.model_fields.items() if name in fields.BY_NAME}
    assert declared == {field.name: field.kind.type | None for field in fields.ALL}
    assert _Declared.model_fields.keys() - declared.keys() == {"document_form", "parties", "language"}


def test_no_two_fields_or_filters_share_a_name():
    assert len(fields.BY_NAME) == len(fields.ALL)
    reserved = {*PrescreenResult.__annotations__, *Terms.__annotations__}
    assert reserved & fields.BY_NAME.keys() == set()
    parameters = Counter(field.parameter for field in fields.ALL)
    parameters.update(
        [*filters._DocumentFilter.model_fields, *set(filters.SORTS) - {"severity", *term_filters.SORTABLE}]
    )
    assert [name for name, count in parameters.items() if count > 1] == []
    assert {"type", "amount_from", "end_date_to"} <= term_filters.FILTERS.keys()


def test_every_choice_has_its_labels():
    choices = {field.name: field.kind for field in fields.ALL if field.kind.choices}
    assert "contract_type" in choices
    assert [name for name, kind in choices.items() if set(kind.choices) != set(kind.type)] == []


def test_the_released_keys_and_columns_keep_their_order():
    records = json.loads((ROOT / "tests/ledger/first_release/records.json").read_text("utf-8"))
    released = next(list(record["prescreen"]) for record in records if record["prescreen"])
    assert [name for name in PrescreenResult.model_fields if name in released] == released
    assert list(FIELDS) == released[:10]
    columns = """contract_type contract_number contract_date party_a party_a_tax_id party_b party_b_tax_id
        total_amount currency start_date end_date has_penalty_clause has_termination_clause has_arbitration
        governing_law forum auto_renewal renewal_notice_days language""".split()  # noqa: SIM905
    assert [title for title, _ in register_sheet([]).columns if title in columns] == columns


def test_a_result_with_a_field_that_was_removed_loads(home):
    key = home.done(samples.risky())
    before = home.record(key).prescreen
    content = json.dumps(before.model_dump(mode="json") | {"removed": 1})
    home.execute(tables.prescreen_results.update().values(content=content))
    assert home.record(key).prescreen == before


def test_loading_the_fields_compiles_no_wording_and_reading_a_contract_needs_no_babel():
    code = """
import re, sys
compilers, original = set(), re.compile
re.compile = lambda *a, **k: compilers.add(sys._getframe(1).f_globals["__name__"]) or original(*a, **k)
import contract_assets.prescreen.fields
from contract_assets.language.scan import Wording
print(Wording.__module__ in compilers)
from tests.prescreen.builders import SMALL_AND_CLEAN, terms_of
print(terms_of(*SMALL_AND_CLEAN).end_date, Wording.__module__ in compilers, "babel" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.splitlines() == ["False", "2026-04-30 True False"]
