"""docs/mfn.md and docs/compliance.md, command by command."""

import re
import subprocess

import openpyxl
import pymupdf
import pytest

from tests.features.mfn.builders import everything_in, records, run
from tests.programs import ROOT, program

pytestmark = pytest.mark.integration
OTHERS = (
    "Brightwater Castellane Dunmarrow Eskdale Farrowgate Glenhaven Halvard Inverlair Juniper Tollgate 60,000"
)


def steps(page):
    for block in re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL):
        commands = []
        for line in block.replace("\\\n", "").splitlines():
            loop = re.fullmatch(r"for id in (.*); do (.*); done", line)
            commands += [loop[2].replace("$id", key) for key in loop[1].split()] if loop else [line]
        yield commands


def check_against_the_expected_table():
    lines = (ROOT / "tests/features/mfn/expected-eligibility.txt").read_text("utf-8").splitlines()
    (_, *electors), *rows = ([w.replace("_", " ") for w in line.split()] for line in lines if line[0] != "#")
    assert len(records("contracts mfn eligibility wrenfield")) == len(electors) * len(rows) == 154
    for column, elector in enumerate(electors, 1):
        found = {}
        for case in records(f"contracts mfn eligibility wrenfield '{elector}'"):
            [term] = [row[0] for row in rows if re.search(row[0].replace(":", ".*:"), case["term"]["label"])]
            found[term] = {"yes": "yes", "needs_decision": "?", "no": case["ground"]}[case["outcome"]]
        assert found == {row[0]: row[column] for row in rows}, elector


def test_the_page_takes_the_fund_from_letters_to_elections(home):
    run("contracts screen examples/fund")  # As `make run` has done, before there is a register.
    for number, commands in enumerate([*steps("mfn.md"), *steps("compliance.md")], 1):
        for command in commands:
            assert set(re.findall(r"[a-z]+_[a-z]+", run(command))) <= {"year_end"}, command
        if number == 1:
            shown = run("contracts show aldermoor")
            assert (shown.count("match in the register: exact"), "Routing" in shown) == (2, False)
        if number == 3:
            check_against_the_expected_table()
        if number == 5:  # The code that the first release's manual gives for this form.
            assert "--seen cd960006" in run("contracts mfn preview wrenfield Aldermoor --on 2026-04-01")

    assert "unaudited" in run("contracts compliance owed wrenfield --quarter 2026-Q3")

    def held(name, day):
        [position] = records(f"contracts mfn applied wrenfield {name} --on {day}")
        return {(it["clause"]["category"], it["origin"]) for it in position["clauses"]}

    assert len(held("Juniper", "2026-03-02")) == 2  # Its own letter and the master's, from their date.
    elected = {("esg", "election"), ("key_person", "election")}
    assert held("Aldermoor", "2026-04-20") - held("Aldermoor", "2026-04-19") == elected
    assert held("Aldermoor", "2026-06-30") - held("Aldermoor", "2026-07-01") == {("lpac_seat", "own_letter")}
    assert ("esg", "transfer") in held("Kilbrannan", "2026-09-01") - held("Kilbrannan", "2026-08-31")
    assert held("Kilbrannan", "01.09.2026") == held("Kilbrannan", "9999-12-31")
    for name in ("election-form-1.docx", "compendium.docx", "election-confirmation-1.docx"):
        content = everything_in((home.folder / name).read_bytes())
        assert "a yearly report" in content
        assert [word for word in [*OTHERS.split(), "ASTRS"] if word in content] == []
    grid, terms, _ = openpyxl.load_workbook(home.folder / "matrix.xlsx").worksheets
    titles, first, *_ = grid.values
    assert dict(zip(titles, first, strict=True))["4. esg"] == "elected"
    assert list(terms.values)[4][:2] == (4, "Stichting Castellane Pensioenfonds:2")
    log = " ".join(run("contracts mfn log wrenfield").split())
    assert ("With the seller's clauses: yes" in log, re.findall(r"\{|\w+_\w+", log)) == (True, [])
    assert run("contracts mfn undo wrenfield transfer 1").startswith(
        "Took back transfer 1 of 2026-09-01: 30,000,000 USD from Aldermoor"
    )
    assert re.fullmatch(
        r"Took back amendment 1 of 2026-07-01: the end of Aldermoor.*:3 for Aldermoor.*\n",
        run("contracts mfn undo wrenfield amendment 1"),
    )
    assert re.fullmatch(
        r"Took back the election of item 1 on form 1: .*Castellane.*:2 for Aldermoor.*\n",
        run("contracts mfn retract wrenfield 1 1"),
    )

    profile = f"-env:UserInstallation={(home.folder / 'office').as_uri()}"
    convert = [program("soffice"), profile, "--headless", "--convert-to", "pdf", "election-form-1.docx"]
    subprocess.run(convert, check=True, capture_output=True, timeout=200)
    with pymupdf.open(home.folder / "election-form-1.pdf") as rendered:
        text = "".join(page.get_text() for page in rendered)
    assert ("1 May 2026" in text, text.count("☐")) == (True, 6)
