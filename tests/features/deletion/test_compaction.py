import random
import re
import sqlite3
import subprocess
from contextlib import closing

from contract_assets.features.deletion.acts.compaction import compact

SCHEMA = """
    PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA synchronous=OFF;
    CREATE TABLE clauses (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, words TEXT);
    CREATE INDEX by_name ON clauses (name);
    CREATE TABLE keyed (name TEXT PRIMARY KEY, owner INTEGER) WITHOUT ROWID;
"""


def owners_in(file):
    """Read by another process: closing the file here would drop this process's locks on it."""
    data = subprocess.run(["cat", file, f"{file}-wal"], capture_output=True).stdout
    return set(map(int, set(re.findall(rb"<no(\d+)>", data))))


def churn(db, luck, owners):
    """Rows of all sizes arrive in any order, and grow and shrink, so that pages split and merge."""
    db.execute("BEGIN")
    for owner in luck.sample([*owners] * 5, 5 * len(owners)):
        name, words = f"{luck.random()}<no{owner}>", f"<no{owner}>" * luck.choice([1, 8, 40, 150, 700])
        db.execute("INSERT INTO clauses VALUES (?, ?, ?, ?)", (luck.getrandbits(40), owner, name, words))
        db.execute("INSERT INTO keyed VALUES (?, ?)", (name + words[:300], owner))
        if luck.random() < 0.05:
            db.execute("UPDATE clauses SET words = ? WHERE owner = ?", (words, owner))
    db.execute("COMMIT")


def rows_of(db):
    return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("clauses", "keyed")]


def delete(db, owners):
    for table in ("clauses", "keyed"):
        db.execute(f"DELETE FROM {table} WHERE owner IN {tuple(owners)}")


def test_no_copy_of_a_deleted_row_stays_and_no_other_row_changes(tmp_path):
    luck, file, kept, left_by_sqlite = random.Random(1), tmp_path / "a.db", set(), set()
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.executescript(SCHEMA)
        for turn in range(3):
            kept |= set(range(100 * turn, 100 * turn + 100))
            churn(db, luck, sorted(kept)[-120:])
            delete(db, doomed := luck.sample(sorted(kept), 50))
            kept -= set(doomed)
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            left_by_sqlite |= owners_in(file) - kept
            rows = rows_of(db)
            compact(file)
            assert owners_in(file) == kept
            assert (rows_of(db), db.execute("PRAGMA integrity_check").fetchall()) == (rows, [("ok",)])
    assert left_by_sqlite, "The rows were not moved enough to prove anything."
