from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from contract_assets.ledger import tables
from contract_assets.ledger.database import Ledger, LedgerMissing
from contract_assets.ledger.schema import whole_schema
from contract_assets.ledger.text_search import ENGINE_OBJECTS
from contract_assets.messages.failures import Failure
from contract_assets.settings import load_settings
from tests.servers import free_port


def test_migrations_give_the_schema_that_the_code_uses(each_home):
    with each_home.ledger.reading() as db:
        options = {
            "version_table": "ledger_version",
            "include_name": lambda name, *_: not str(name).startswith(ENGINE_OBJECTS),
        }
        context = MigrationContext.configure(db, opts=options)
        assert compare_metadata(context, whole_schema()) == []


def test_foreign_keys_are_enforced(each_home):
    with pytest.raises(Failure, match="integrity"):
        each_home.execute(tables.commitments.insert().values(fund="no-such-fund", investor="Anyone"))


def test_many_may_open_a_new_ledger_at_once(each_home):
    with ThreadPoolExecutor(4) as pool:
        for ledger in pool.map(Ledger, [load_settings().ledger_url] * 4):
            ledger.close()
    assert each_home.ids() == []


def test_a_ledger_from_a_newer_version_is_refused(each_home):
    each_home.execute(text("UPDATE ledger_version SET version_num = '9999'"))
    with pytest.raises(Failure, match="ledger_too_new"):
        Ledger(load_settings().ledger_url)


def test_a_server_that_is_down_is_named_without_its_password():
    with pytest.raises(Failure, match="ledger_unavailable") as raised:
        Ledger(f"postgresql://legal:hunter2@127.0.0.1:{free_port()}/contracts")
    assert "hunter2" not in raised.value.message


def test_a_file_that_is_no_database_is_a_stated_failure(tmp_path):
    (tmp_path / "ledger.db").write_bytes(b"not a database" * 100)
    with pytest.raises(Failure, match="ledger_unavailable"):
        Ledger(f"sqlite:///{tmp_path}/ledger.db")


def test_a_missing_ledger_is_not_created_unless_asked(tmp_path):
    url = f"sqlite:///{tmp_path}/mistyped/ledger.db"
    with pytest.raises(LedgerMissing) as missing:
        Ledger(url, create=False)
    assert missing.value.place == url
    assert not (tmp_path / "mistyped").exists()
    Ledger(url).close()
    Ledger(url, create=False).close()


def test_a_database_without_a_revision_holds_no_ledger(each_home):
    each_home.execute(text("DROP TABLE ledger_version"))
    with pytest.raises(LedgerMissing):
        Ledger(load_settings().ledger_url, create=False)


def test_only_its_owner_can_read_the_ledger(tmp_path):
    files = [tmp_path / f"ledger.db{suffix}" for suffix in ("", "-wal", "-shm")]
    with closing(Ledger(f"sqlite:///{files[0]}")):
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3
        for file in files:
            file.chmod(0o644)
        Ledger(f"sqlite:///{files[0]}", create=False).close()
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3


@pytest.mark.integration
def test_the_limit_on_idling_is_set_for_each_transaction_and_not_for_the_session(postgres):
    limit = "SHOW idle_in_transaction_session_timeout"
    with closing(Ledger(postgres.new_database())) as ledger:
        for transaction in (ledger.reading, ledger.writing):
            with transaction() as db:
                assert db.scalar(text(limit)) == "1min"
                db.connection.commit()
                assert db.scalar(text(limit)) == "0"
        with ledger.reading() as db:
            assert db.scalar(text("SHOW transaction_isolation")) == "repeatable read"
