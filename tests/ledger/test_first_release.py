"""first_release/ is a home as version 0.1.0 stored it: its ledger as SQL, its files, and what it printed.

Every later version must open it whole. Never make it anew.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, Table, create_engine, func

from contract_assets.cli import progress_bar
from contract_assets.cli.options import opened_ledger
from contract_assets.features.funds.queries.log import acts_in
from contract_assets.features.mfn.queries import books
from contract_assets.features.negotiation.queries.protocols import findings_of
from contract_assets.features.search.queries import listing
from contract_assets.holdings.holding import holdings
from contract_assets.ledger import tables, text_search
from contract_assets.ledger.database import MIGRATIONS
from contract_assets.ledger.results import digest_of
from contract_assets.messages import in_language
from contract_assets.pipeline import ledger_calls, reading_ahead, rebuilding
from contract_assets.pipeline.audit import audit
from contract_assets.resources.opening import open_ledger
from contract_assets.settings import load_settings, settings_from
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


def test_its_corrections_and_verdicts_become_facts_on_both_databases(each_home):
    key, engine = RECORDS[0]["id"], create_engine(load_settings().ledger_url)
    finding = RECORDS[0]["analysis"]["findings"][0]
    place = digest_of(f"{finding['rule']} {finding['spans'][0]['start']}", "1")[:8]
    made = {"machine_value": None, "reviewer": "vera", "corrected_at": "2026-05-04T10:00:00Z"}
    routing = {"decision": "deep_analysis", "reasons": []}
    work = {
        "term_corrections": {
            "field": "total_amount",
            "content": {"field": "total_amount", "value": "5.00", **made},
        },
        "corrected_terms": {"total_amount": "5.00", "routing": routing},
        "finding_decisions": {
            "key": place,
            "content": {"key": place, "finding": finding, "verdict": "dismissed", "reviewer": "vera"},
        },
    }
    shutil.copytree(STORED / "objects", each_home.folder / "home/objects")
    with engine.begin() as db:
        schema = copy_release_into(db)
        for name, row in work.items():
            texts = {k: json.dumps(v) if isinstance(v, dict) else v for k, v in row.items()}
            db.execute(schema.tables[name].insert(), {"document_id": key, **texts})
    engine.dispose()

    assert each_home.record(key).in_force.terms["total_amount"].value == "5.00"
    with each_home.ledger.reading() as db:
        assert listing.ids_of(db, listing.Filter(amount_to="5")) == [key]
        assert listing.ids_of(db, listing.Filter(type="services")) == [RECORDS[1]["id"]]
        party = RECORDS[0]["prescreen"]["party_a"]
        category = RECORDS[0]["drafts"][0]["category"]
        phrase = "«" + " ".join(finding["spans"][0]["quote"].split()[:6]) + "»"
        assert key in listing.ids_of(db, listing.Filter(q=phrase, party=party, category=category))
        decided = [e for e in findings_of(db, each_home.document(key)) if e.reviewer]
    assert [(entry.finding.rule, entry.verdict) for entry in decided] == [(finding["rule"], "dismissed")]


def copy_release_into(db):
    """Give an empty database the release's schema and rows."""
    config, schema, source = Config(attributes={"connection": db}), MetaData(), create_engine("sqlite://")
    config.set_main_option("script_location", str(MIGRATIONS))
    command.upgrade(config, "0001")
    schema.reflect(db, only=lambda name, _: name != "ledger_version")
    with source.connect() as stored:
        stored.connection.executescript((STORED / "ledger.sql").read_text("utf-8"))
        for table in schema.sorted_tables:
            if rows := stored.execute(Table(table.name, MetaData(), autoload_with=stored).select()).all():
                db.execute(table.insert(), [row._asdict() for row in rows])
    source.dispose()
    return schema


def test_its_elections_amendments_transfers_and_rates_migrate_whole_on_both_databases(each_home):
    fund, when = "harrow-point-fund-iii-l-p", datetime(2026, 12, 26, tzinfo=UTC)
    elected = {"origin": "election", "effective_from": date(2026, 5, 1)}
    item = {"form_id": 1, "wording": "A right."}
    rows = {
        "commitment_clause_assignments": [
            {"id": 7, "commitment_id": 2, "clause_id": 2, "withdrawn_at": None, **elected},
            {"id": 8, "commitment_id": 2, "clause_id": 1, "withdrawn_at": when, **elected},
        ],
        "mfn_forms": [
            {"id": 1, "commitment_id": 2, "language": "en", "offered": 2}
            | dict.fromkeys(("issued_on", "deadline"), date(2026, 4, 1))
        ],
        "mfn_form_items": [
            {"number": 1, "clause_id": 2, "assignment_id": 7, **item},
            {"number": 2, "clause_id": 1, "assignment_id": 8, **item},
        ],
        "mfn_amendments": [{"commitment_id": 1, "clause_id": 2, "day": date(2026, 7, 1)}],
        "mfn_transfers": [
            {"seller_id": 1, "buyer_id": 2, "day": date(2026, 9, 1), "amount": "5000000", "with_terms": True}
        ],
        "mfn_rates": [{"fund": fund, "currency": "EUR", "base": "USD", "rate": "1.1"}],
        "mfn_acts": [
            {
                "fund": fund,
                "action": "rate",
                "subject": "EUR",
                "reviewer": "vera",
                "acted_at": when,
                "detail": {},
            }
        ],
    }
    engine = create_engine(load_settings().ledger_url)
    shutil.copytree(STORED / "objects", each_home.folder / "home/objects")
    with engine.begin() as db:
        schema = copy_release_into(db)
        for name, listed in rows.items():
            db.execute(schema.tables[name].insert(), listed)
        texts = schema.tables["document_texts"]  # The release read no bars.
        db.execute(
            texts.update().values(
                text=func.replace(texts.c.text, "by 0.25% per annum.", "by 1%. Not for MFN.")
            )
        )
    engine.dispose()

    with each_home.ledger.reading() as db:
        book = books.load(db, fund)
        [form] = book.forms
        assert {key: span.quote for key, [span] in book.doubts.items()} == {2: "Not for MFN."}
        assert ([act.reviewer for act in acts_in(db, fund)], form.elected) == (["vera"], (1,))
        assert (form.form.investor, form.form.fund) == (book.investors[form.investor_id].name, book.name)
    assert [(*it[:3], str(it.first_day), it.last_day) for it in holdings(book) if it.clause != 3] == [
        (1, 1, "own_letter", "2026-03-04", None),
        (1, 2, "own_letter", "2026-03-04", date(2026, 6, 30)),
        (1, 4, "master_letter", "2026-12-25", None),
        (2, 1, "transfer", "2026-09-01", None),
        (2, 2, "election", "2026-05-01", None),
        (3, 4, "master_letter", "2026-12-25", None),
    ]
    assert book.on(date(2026, 9, 1)).alone[1] == {"USD": 55_000_000}
    assert len(each_home.rows(tables.assignments)) == 8  # Only a person's act rebuilds them.


def test_workers_read_a_large_home_as_one_process_would(old_home, monkeypatch):
    def rebuilt(name):
        shutil.copytree(old_home.folder / "home", old_home.folder / name)
        with closing(open_ledger(settings_from({"CONTRACTS_HOME": name}))) as ledger, ledger.reading() as db:
            read = (tables.search_keys, tables.family_readings, tables.family_keys, tables.terms_in_force)
            return [set(db.execute(table.select())) for table in read]

    alone = rebuilt("alone")
    monkeypatch.setattr(reading_ahead, "_WORTH_SHARING", 1)
    monkeypatch.setattr(ledger_calls, "WORTH_SHARING", 1)
    monkeypatch.setattr(text_search, "entry_of", None)  # This process must not make any.
    assert (rebuilt("shared"), every(alone)) == (alone, True)


def test_a_long_upgrade_shows_its_progress(old_home, monkeypatch, capsys):
    monkeypatch.setattr(rebuilding, "_AT_ONCE", 2)
    monkeypatch.setattr(progress_bar, "_LINE_SECONDS", 0)
    for expected in ("Updating the archive: 2 of 4\n", ""):
        with opened_ledger():
            assert capsys.readouterr().err == expected
