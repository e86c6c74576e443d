"""The features that read the whole archive, in a home of 1,000 documents and in one of 10,000."""

import os
import random
from functools import partial
from unittest.mock import patch

from benchmarks.shared.copying import copy_history, copy_ledger
from benchmarks.shared.growth import growth
from benchmarks.shared.homes import calls
from benchmarks.shared.inputs import sample_files
from contract_assets.orchestration.instance import open_instance

_CONFIRMED = 10
_COLUMNS = (
    *("party_a", "total_amount", "end_date", "governing_law", "penalty", "termination", "confidentiality"),
    *("uncapped_penalty", "no_liability_cap", "one_sided_termination"),
)


def _screen_sample(home, data):
    """Fifty documents, of which some are confirmed with their obligations."""
    (files := home.folder / "files").mkdir()
    for name, content in sample_files(data).items():
        (files / name).write_bytes(content)
    home.call(f"contracts screen --mode full '{files}'")
    records = home.call("GET /documents?limit=50").json()["items"]
    alone = sorted(it["id"] for it in records if not it["amends"])
    for key in random.Random(1).sample(alone, _CONFIRMED):
        home.call(f"POST /documents/{key}/confirm")
        home.call(f"POST /documents/{key}/obligations/confirm")


def _multiply(home, documents):
    with patch.dict(os.environ, home.variables), open_instance(home.services.settings) as instance:
        with home.services.ledger.writing(redoable=True) as db:
            copier = copy_ledger(db, home.folder / "objects", documents // 50, instance.get_run_ids())
        copy_history(instance, copier)


def archives(bench):
    """The title of their sizes, and the two homes."""
    sizes = bench.documents // 10, bench.documents
    sample = bench.home("sample", partial(_screen_sample, data=bench.data))
    homes = [bench.home(f"archive-{n}", partial(_multiply, documents=n), sample) for n in sizes]
    return "{:,} and {:,} documents".format(*sizes), homes


def search(bench):
    questions = (
        "",
        "q=7100003",
        "q=договоров",
        "q=неустоек за просрочку",
        "q=поставка -аренда",
        'q="настоящего договора"',
        'q="договора настоящего"',
        'q="of this agreement"',
        "party=Фирма 17",
        "ends_within=90&sort=ends",
        "rule=uncapped_penalty",
        "category=price&amount_from=100000&sort=amount",
        "q=пеня&contract_status=in_force",
    )
    return calls(
        *archives(bench),
        *(f"GET /app/contracts{part}?{question}" for question in questions for part in ("", "/counts")),
        "GET /documents?q=договоров",
        "GET /app/clauses?q=договор",
        "contracts find договоров",
        "contracts find --rule uncapped_penalty --json",
    )


def lists(bench):
    return calls(
        *archives(bench),
        "GET /app/inbox",
        "GET /app/inbox?party=ООО&sort=amount",
        "GET /app/inbox?view=waiting&sort=severity&offset=500",
        "GET /app/overview",
        "GET /app/clauses",
        "GET /metrics",
        "contracts list",
        "contracts route --what-if --auto-approve",
    )


def counterparties(bench):
    sizes, homes = archives(bench)
    for home in homes:
        found = home.call("GET /counterparties").json()["items"]
        home.names["party"] = max(found, key=lambda party: party["contracts"])["key"]
    return calls(
        sizes,
        homes,
        "GET /app/counterparties",
        "GET /app/counterparties/{party}",
        "GET /counterparties",
        "GET /counterparties/{party}",
        "contracts counterparties",
    )


def calendar(bench):
    return calls(
        *archives(bench),
        "GET /app/obligations",
        "GET /app/obligations/list",
        "GET /obligations",
        "GET /calendar",
        "GET /calendar.ics",
        "contracts obligations list",
        "contracts obligations due",
    )


def grid(bench):
    asked = "review=confirmed&" + "&".join(f"column={name}" for name in _COLUMNS)
    sizes, homes = archives(bench)
    for home in homes:
        home.names |= {"grid": asked, "columns": " ".join(f"--column {name}" for name in _COLUMNS)}
    return calls(
        f"{sizes}, a fifth of them by ten columns",
        homes,
        "GET /app/grid?{grid}",
        "GET /grid?{grid}",
        "GET /exports/grid?format=docx&{grid}",
        "contracts grid {out}.xlsx --review confirmed {columns}",
    )


def exports(bench):
    return calls(
        *archives(bench),
        "GET /exports/documents?format=csv",
        "GET /exports/clauses",
        "contracts export {out}.xlsx",
        "contracts export {out}.jsonl",
    )


def _teach_and_rank(home):
    """Ten clauses on penalties are the examples."""
    for record in home.call("GET /documents?category=penalty&sort=newest&limit=10").json()["items"]:
        span = next(it for it in record["drafts"] if it["category"] == "penalty")["spans"][-1]
        example = {"name": "Пеня", "document_id": record["id"], "place": f"{span['start']}-{span['end']}"}
        topic = home.call("POST /topics", json=example).json()["topic"]["id"]
    while (progress := home.call(f"POST /topics/{topic}/rank").json())["ranked"] < progress["total"]:
        pass
    home.call(f"GET /app/topics/{topic}")
    home.call(f"POST /topics/{topic}/forget")


def topics(bench):
    sizes, homes = archives(bench)
    yield growth(f"{sizes}: teaching a topic, and ranking all", _teach_and_rank, *homes, repeatable=False)
