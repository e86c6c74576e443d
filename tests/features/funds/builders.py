"""A small fictional fund, and the command line on which a test works on it."""

import json
import shlex

from typer.testing import CliRunner

from contract_assets.cli.exits import stated
from contract_assets.cli.main import app

NAME = "Larkspur Partners II, L.P."
QUARRY, FENLAND, MOSS = "Quarry Bank S.A.", "Fenland Teachers Plan", "Moss Holdings LLC"
HEADER = "Fund,Slug,Investor,Commitment,Currency,Investor type,Closing date\n"
ROWS = {QUARRY: (80, "bank", "2026-02-01"), FENLAND: (40, "public pension", "2026-02-01")}
MASTER = f"""MASTER SIDE LETTER
February 1, 2026
This Master Side Letter is given by the General Partner of {NAME} (the "Partnership") to each Limited Partner.
1. Co-Investment. Each Limited Partner that is not a bank shall be offered a share of any co-investment.
2. Advisory Committee. Each Limited Partner with a Commitment of at least $50,000,000 may appoint one member \
of the Advisory Committee.
""".encode()


def register(rows=ROWS, slug="lark", name=NAME):
    lines = (
        f'"{name}",{slug},{who},{size}000000,USD,{kind},{day}\n' for who, (size, kind, day) in rows.items()
    )
    return (HEADER + "".join(lines)).encode()


def letter(investor, days=45, dated="February 1, 2026"):
    return f"""SIDE LETTER
{dated}
This Side Letter is between the General Partner of {NAME} (the "Partnership") and {investor} \
(the "Investor").
1. Most Favored Nation. The Investor may elect, within 30 days after receipt of the election form, any side \
letter provision granted to a Limited Partner whose Commitment is equal to or less than that of the Investor.
2. Reporting. The General Partner shall deliver to the Investor a fee report within {days} days after \
the end of each calendar quarter.
""".encode()


def run(line):
    """What a command prints, or its error."""
    done = CliRunner().invoke(app, shlex.split(line))
    return f"{done.output}error: {stated(done.exception)[0]}" if done.exit_code == 1 else done.output


def records(line):
    return [json.loads(each) for each in run(f"{line} --json").splitlines()]


def held(investor, on="2026-12-01", fund="lark"):
    """The clauses that an investor holds, such as "master:1" and "Quarry:2"."""
    [position] = records(f"funds holdings {fund} '{investor}' --on {on}")
    labels = (it["clause"]["label"].split(":") for it in position["clauses"])
    return sorted(f"{owner.split()[0]}:{number}" for owner, number in labels)
