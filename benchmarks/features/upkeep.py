"""Adding to a large home, deleting from it, `doctor`, and opening a home that version 0.1.0 stored."""

import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlalchemy import create_engine

from benchmarks.features.archive import archives
from benchmarks.shared.copying import copy_ledger
from benchmarks.shared.files import write_archive
from benchmarks.shared.growth import apart, growth
from benchmarks.shared.homes import Home, calls
from tests import samples

_RELEASED = Path(samples.__file__).parent / "ledger" / "first_release"


def _screen_new(home):
    write_archive(folder := home.folder / "new", "txt", 20, first=time.time_ns() // 1000)
    home.call(f"contracts screen --mode full '{folder}'")
    shutil.rmtree(folder)


def intake(bench):
    sizes, homes = archives(bench)
    yield growth(f"{sizes}: `contracts screen` of 20 more", _screen_new, *homes, allowed=1)


def _screen_zip(home, count):
    with zipfile.ZipFile(path := home.folder / "many.zip", "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}.txt", samples.risky(number))
    home.call(f"contracts screen '{path}'")


def delete(bench):
    sizes, homes = archives(bench)
    for home in homes:
        home.names["id"] = home.ids("sort=oldest&limit=1")[0]
    yield from calls(sizes, homes, "DELETE /documents/{id}?force=true", repeatable=False)
    homes = [bench.new_home(f"zip-{count}") for count in (20, 200)]
    for home, count in zip(homes, (20, 200), strict=True):
        apart(partial(_screen_zip, home, count))
        home.names["ids"] = " ".join(home.ids("limit=200"))
    yield from calls("20 and 200 files of a zip", homes, "contracts delete --yes {ids}", repeatable=False)


def doctor(bench):
    return calls(*archives(bench), "contracts doctor")


def _released(bench, documents):
    folder = bench.folder / f"released-{documents}"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(bench.released or _RELEASED, folder)
    if not bench.released:
        with closing(sqlite3.connect(folder / "ledger.db")) as db:
            db.executescript((_RELEASED / "ledger.sql").read_text("utf-8"))
    with create_engine(f"sqlite:///{folder}/ledger.db").begin() as db:
        stored = db.exec_driver_sql("SELECT count(*) FROM documents").scalar()
        copy_ledger(db, folder / "objects", documents // stored)


def migration(bench):
    sizes = bench.documents // 10, bench.documents
    for size in sizes:
        apart(partial(_released, bench, size))
    homes = [Home(bench.folder / f"released-{size}", {}) for size in sizes]
    title = "{:,} and {:,} documents of 0.1.0: the first `contracts list`".format(*sizes)
    yield growth(title, lambda home: home.call("contracts list"), *homes, repeatable=False)
    for home in homes:
        shutil.rmtree(home.folder)
