"""A fund of 30 investors and one of 300. Each has a letter with an MFN clause and nine others."""

import random
from functools import partial

from benchmarks.shared.homes import calls
from benchmarks.shared.inputs import CORPUS, EXAMPLES

_INVESTORS = 30, 300
_SIZES = "{} and {} investors".format(*_INVESTORS)
_LETTER = (EXAMPLES / "fund" / "Dunmarrow.txt").read_text("utf-8")
_CLAUSES = CORPUS.parent / "training" / "side_letters" / "examples"


def _letter(name: str, clauses: list[str]) -> bytes:
    """No two wordings are the same, which is the hard case."""
    opening = _LETTER.partition("\n2. ")[0].replace("Dunmarrow University Endowment", name)
    own = (f"{n}. {clause} This applies to {name}.\n" for n, clause in enumerate(clauses, 2))
    return "\n".join([opening, *own]).encode()


def _fill(home, investors):
    chance = random.Random(1)
    files = (_CLAUSES / f"{name}.en.txt" for name in ("economics", "governance", "status"))
    clauses = [line for path in files for line in path.read_text("utf-8").splitlines() if line[:1].isalpha()]
    names = [f"Investor {number:03} Trust" for number in range(investors)]
    rows = (
        f'"Wrenfield Partners II, L.P.",large,{name},{chance.randrange(5, 200)}000000,USD,2026-03-02'
        for name in names
    )
    register = home.folder / "register.csv"
    register.write_text("\n".join(["Fund,Slug,Investor,Commitment,Currency,Closing date", *rows]))
    home.call(f"contracts funds import '{register}'")
    letters = {f"{name}.txt": _letter(name, chance.sample(clauses, 9)) for name in names}
    for key in home.take(letters, fund="large"):
        home.call(f"POST /documents/{key}/confirm")
    home.call("POST /funds/large/mfn/proposals/accept")
    home.call("POST /funds/large/mfn/rounds", json={"on": "2026-04-01"})


def _homes(bench):
    homes = [bench.home(f"fund-{n}", partial(_fill, investors=n)) for n in _INVESTORS]
    for home in homes:
        home.names |= {"folder": home.folder, "letter": home.ids("limit=1")[0]}
    return homes


def funds(bench):
    return calls(
        _SIZES,
        _homes(bench),
        "GET /app/funds",
        "GET /app/funds/large",
        "GET /app/funds/large/investors/1",
        "GET /app/documents/{letter}",
        "GET /funds/large/holdings",
        "GET /app/compliance/large/owed",
        "GET /app/compliance/large/fees",
        "GET /funds/large/compliance/register.xlsx",
        "contracts funds import {folder}/register.csv",
        "contracts redline {letter}",
    )


def mfn(bench):
    homes = _homes(bench)
    yield from calls(
        _SIZES,
        homes,
        "GET /app/mfn/large/proposals",
        "GET /app/mfn/large/investors/1",
        "GET /app/mfn/large/investors/1/preview",
        "contracts mfn eligibility large 'Investor 001 Trust'",
    )
    yield from calls(  # These judge each clause for each investor.
        f"{_SIZES}, so 100 times the verdicts",
        homes,
        "GET /app/mfn/large",
        "GET /app/mfn/large/rounds",
        "GET /app/mfn/large/compendium",
        "GET /app/mfn/large/matrix",
        "contracts mfn eligibility large",
        "contracts mfn matrix large {out}.xlsx",
        allowed=100,
    )
