"""The features that work on one contract, at 20 pages and at 200."""

import random
from functools import partial

from benchmarks.features.archive import archives
from benchmarks.shared.files import docx_of
from benchmarks.shared.homes import calls
from benchmarks.shared.inputs import long_contract

_PAGES = 20, 200
_SIZES = "{} and {} pages".format(*_PAGES)


def _edited(lines, share):
    """That share of the paragraphs get a new word, and a tenth as many move."""
    chance = random.Random(1)
    lines = [line.replace(" ", " вновь ", 1) if chance.random() < share else line for line in lines]
    for _ in range(int(len(lines) * share / 10)):
        lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
    return lines


def _fill(home, data, pages):
    both = long_contract(data, 2 * pages)
    old = long_contract(data, pages)
    versions = {"old": old, "new": _edited(old, 0.1), "rewritten": _edited(old, 1), "other": both[len(old) :]}
    files = {f"{name}.docx": docx_of(lines) for name, lines in versions.items()}
    for name, content in files.items():
        (home.folder / name).write_bytes(content)
    key = home.take(files)[0]
    for rule in {it["rule"] for it in home.call(f"GET /documents/{key}").json()["analysis"]["findings"]}:
        home.call(f"contracts protocol accept {key} {rule}")


def _homes(bench):
    homes = [bench.home(f"pages-{n}", partial(_fill, data=bench.data, pages=n)) for n in _PAGES]
    for home in homes:
        home.names |= {key.partition("-")[0]: key for key in home.ids()} | {"folder": home.folder}
    return homes


def review(bench):
    return calls(
        _SIZES,
        _homes(bench),
        "GET /app/documents/{old}",
        "GET /documents/{old}",
        "contracts show {old}",
        "contracts correct {new} total_amount {number}",
    )


def compare(bench):
    yield from calls(
        _SIZES,
        _homes(bench),
        "GET /app/compare?old={old}&new={new}",
        "GET /compare?old={old}&new={rewritten}",
        "GET /compare?old={old}&new={other}",
        "contracts compare {folder}/old.docx {folder}/new.docx",
    )
    sizes, homes = archives(bench)
    for home in homes:
        home.names["id"] = home.ids("sort=newest&limit=1")[0]
    yield from calls(sizes, homes, "contracts versions {id}")


def redline(bench):
    return calls(
        _SIZES,
        _homes(bench),
        "GET /compare.docx?old={old}&new={rewritten}",
        "GET /app/documents/{old}/protocol/redline",
        "contracts protocol redline {old} {out}.docx",
        "contracts compare {old} {new} --docx {out}.docx",
    )


def protocol(bench):
    return calls(
        _SIZES,
        _homes(bench),
        "GET /app/documents/{old}/protocol",
        "GET /documents/{old}/protocol",
        "contracts protocol write {old} {out}.docx",
        "contracts protocol answer {old} {folder}/new.docx",
        "GET /app/documents/{old}/protocol/answer",
    )
