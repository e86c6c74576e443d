"""The fund in `fund/` through two closings, from the command line. It is fictional and model-written."""

import json
import re
from collections import defaultdict
from pathlib import Path

import docx
import openpyxl
import pytest

from tests.features.mfn.builders import everything_in, records, run

pytestmark = pytest.mark.integration
FOLDER = Path(__file__).with_name("fund")
NAMES = "Banco Casualty Life Hospital Newcomer Pennywhistle Sarn Tessellate Лукоморье master"
SECRETS = "Banco Harrowby Hospital Pennywhistle PCTPP Sarn Лукоморье Door Ohio teachers children 12.6"


def short(text):
    """A name or a label by one word of the name, such as `Life:2`."""
    return next(name for name in NAMES.split() if name in text) + "".join(re.findall(r":\d+$", text))


def confirm(*letters):
    for letter in letters:
        run(f"contracts confirm {letter}")


def offered():
    """Each investor's items in the open round, and the code by which all forms are issued."""
    [state] = records("contracts mfn round preview larkspur")
    labels = {
        parts[0]["source"]["id"]: "+".join(short(part["source"]["label"]) for part in parts)
        for parts in (it["offer"]["parts"] for it in state["offers"])
    }
    items = {
        short(seat["investor"]): {labels[int(key)]: n for n, key in enumerate(seat["outline"]["clauses"], 1)}
        for seat in state["seats"]
    }
    return items, state["code"]


def seats():
    return {short(seat["investor"]): seat for seat in records("contracts mfn round show larkspur")}


def held(investor, day):
    [position] = records(f"contracts mfn applied larkspur '{investor}' --on {day}")
    return {short(it["clause"]["label"]) for it in position["clauses"]}


def owed(quarter, clause):
    rows = records(f"contracts compliance owed larkspur --quarter {quarter}")
    found = defaultdict(list)
    for row in (row for row in rows if row["duty"]["category"] == "reporting"):
        if short(row["duty"]["clause"]) == clause:
            found[short(row["investor"])].append(row["due"])
    return found


def text_of(path):
    document = docx.Document(path)
    cells = [cell for table in document.tables for row in table.rows for cell in row.cells]
    return "\n".join(part.text for part in (*document.paragraphs, *cells))


def first_round():
    run("contracts mfn accept larkspur")
    run("contracts mfn round open larkspur --on 2025-05-01")
    items, code = offered()
    small = {"Лукоморье:2"}
    middling = small | {"Pennywhistle:3", "Pennywhistle:4", "Pennywhistle:5", "Hospital:1", "Hospital:2"}
    carry = {"Life:2+Life:3"}
    assert {name: set(own) for name, own in items.items()} == {
        "Лукоморье": set(),
        "Pennywhistle": small | carry,
        "Life": middling | {"Pennywhistle:2"},
        "Casualty": middling | {"Pennywhistle:2"},
        "Banco": middling | carry,
        "Sarn": middling | carry | {"Pennywhistle:2", "Banco:2", "Banco:3"},
    }
    run(f"contracts mfn round issue larkspur --seen {code}")
    form = {name: seat["issued"]["id"] for name, seat in seats().items() if seat["issued"]}
    for name, number in form.items():
        content = everything_in(Path(f"election-form-{number}.docx").read_bytes())
        own = {"Life": "Harrowby", "Casualty": "Harrowby"}.get(name, name)
        assert {word for word in SECRETS.split() if word in content} <= {own}
        assert "35 basis" not in content
    assert "at least $60,000,000" in text_of(f"election-form-{form['Sarn']}.docx")

    def elect(name, *terms):
        numbers = " ".join(str(items[name][term]) for term in terms)
        run(f"contracts mfn elect larkspur {form[name]} {numbers} --received 2025-05-20")

    elect("Banco", "Pennywhistle:4", "Life:2+Life:3")
    elect("Sarn", "Banco:2")
    run(f"contracts mfn decline larkspur {form['Life']} --received 2025-05-21")
    assert "Harrowby Casualty" in run("contracts mfn round close larkspur --on 2025-05-25", refused=True)
    run("contracts mfn round close larkspur --on 2025-06-20")
    progress = {name: seat["progress"] for name, seat in seats().items()}
    assert progress == {"Banco": "elected", "Sarn": "elected", "Life": "declined"} | dict.fromkeys(
        ("Casualty", "Pennywhistle"), "expired"
    )
    run("contracts mfn round confirm larkspur")
    confirmation = text_of(f"election-confirmation-{form['Banco']}.docx")
    assert re.search(r"(?s)18%.*four years.*20 May 2025.*40 days", confirmation)
    assert "elected none" in text_of(f"election-confirmation-{form['Life']}.docx")
    assert held("Banco", "2025-05-20") - held("Banco", "2025-05-19") == {"Pennywhistle:4", "Life:2", "Life:3"}


def second_round():
    run("contracts mfn accept larkspur")
    run("contracts mfn round open larkspur --on 2025-10-20")
    items, _ = offered()
    # What lapsed is not offered again.
    assert (set(items["Banco"]), set(items["Sarn"])) == (set(), {"Tessellate:2"})
    assert {"Banco:2", "Hospital:1"} <= set(items["Tessellate"])
    assert [term for term in items["Tessellate"] if term.startswith(("master", "Sarn"))] == []


def test_a_fund_goes_through_two_closings(home):
    run(f"contracts funds import {FOLDER}/register-1.csv")
    run(f"contracts screen {FOLDER}/first {FOLDER}/later")
    confirm("master", "pennywhistle", "banco", "sarn", "harrowby", "lukomorye", "hospital")
    first_round()
    forms = run("contracts mfn forms larkspur --json")

    run(f"contracts funds import {FOLDER}/register-2.csv --on 2025-10-06")
    confirm("tessellate", "restated")
    second_round()
    sale = "Sarn Newcomer --new-buyer --amount 70000000 --on 2025-12-01 --with-terms"
    run(f"contracts mfn transfer larkspur {sale}")
    run("contracts funds rename larkspur Banco --to 'Banco Nuevo S.A.'")
    assert [json.loads(line)["form"] for line in forms.splitlines()] == [
        form["form"] for form in records("contracts mfn forms larkspur")
    ]
    gained = held("Hospital", "2025-10-06") - held("Hospital", "2025-10-05")
    assert gained == {"master:3", "master:5", "master:6"}
    assert "master:4" not in held("Tessellate", "2025-10-06")
    assert held("Sarn", "2025-11-30") - held("Sarn", "2025-12-01") == {"Sarn:2", "Banco:2"}

    # The elected report is owed from the election's own quarter, and outlives the restatement.
    assert owed("2026-Q1", "Pennywhistle:4") == {
        "Pennywhistle": ["2025-08-09", "2025-11-09"],
        "Banco": ["2025-08-09", "2025-11-09", "2026-02-09"],
    }
    assert owed("2026-Q1", "Pennywhistle:2") == {"Pennywhistle": ["2026-03-11"]}
    assert owed("2026-Q1", "master:1")["Tessellate"] == ["2026-02-19"]
    run("contracts compliance owner larkspur Pennywhistle:4 Finance")
    run("contracts compliance deliver larkspur Pennywhistle:4 Banco --on 2025-08-01 --note '=Sent by portal'")
    run("contracts compliance rates larkspur --fee 2 --carry 20")
    run("contracts compliance export larkspur audit.xlsx --quarter 2025-Q3")
    deliveries, duties, rates, *_ = (
        [dict(zip(titles, row, strict=True)) for row in rows]
        for titles, *rows in (sheet.values for sheet in openpyxl.load_workbook("audit.xlsx"))
    )
    assert [(short(it["Investor"]), it["State"], it["Note"]) for it in deliveries if it["Owner"]] == [
        ("Banco", "Delivered", "=Sent by portal"),
        ("Pennywhistle", "Overdue", None),
    ]
    assert {"Litigation or an investigation", "A distribution"} <= {it["Trigger"] for it in duties}
    paid = {short(it["Investor"]): (it["Fee, %"], it["Carry, %"], "stack" in str(it)) for it in rates}
    assert (paid["Banco"], paid["Sarn"]) == ((1.7, 18, True), (1.25, 20, True))
    assert paid["Hospital"] == (2, 12, False)
