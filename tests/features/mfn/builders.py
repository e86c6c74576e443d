"""Small books for the domain's tests, and the example fund in a home."""

import json
import shlex
import zipfile
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from io import BytesIO

from typer.testing import CliRunner

from contract_assets.cli.main import app
from contract_assets.features.mfn.acts import entries, issuing
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import books, election_forms
from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.review.acts import review
from contract_assets.holdings.models import Clause, Investor, Letter, Rate
from contract_assets.language.text import Span
from tests.programs import ROOT

CLOSING, DAY = date(2026, 3, 2), date(2026, 4, 1)
FUND = "wrenfield"


def investor(key, millions=10, currency="USD", name=None, **details):
    amount = None if millions is None else Decimal(millions) * 10**6
    return Investor(id=key, name=name or f"Investor {key}", amount=amount, currency=currency, **details)


def clause(key, owner, category="reporting", wording=None, **details):
    """Its paragraphs lie apart in the document, as around a page break."""
    wording, spans, start = wording or f"Right {key}.", [], 100
    for line in wording.split("\n"):
        spans.append(Span(start=start, end=start + len(line), quote=line))
        start += len(line) + 7
    details = {"document_id": f"letter-{owner}", "number": str(key), "digest": wording} | details
    return Clause(
        id=key,
        owners=() if owner is None else (owner,),
        category=category,
        wording=wording,
        spans=tuple(spans),
        **details,
    )


def book(investors, clauses, name="Wrenfield Partners II, L.P.", rates=(), **entries):
    """`rates` are in dollars."""
    letters = {c.document_id: Letter(CLOSING, c.owners) for c in clauses} | entries.pop("letters", {})
    investors, clauses = ({item.id: item for item in items} for items in (investors, clauses))
    rates = tuple(Rate(currency, "USD", rate) for currency, rate in dict(rates).items())
    return Book(FUND, name, investors, clauses, letters, rates=rates, **entries)


def everything_in(docx):
    """Each part's name and content, the metadata included."""
    with zipfile.ZipFile(BytesIO(docx)) as parts:
        return "\n".join(f"{name}\n{parts.read(name).decode('utf-8', 'ignore')}" for name in parts.namelist())


def run(command, refused=False):
    """Runs a `contracts` command in this process. Returns what it prints, or why it was refused."""
    words = [str(ROOT / w) if w.startswith(("docs/", "examples/")) else w for w in shlex.split(command)[1:]]
    done = CliRunner().invoke(app, words, catch_exceptions=refused)
    assert bool(done.exit_code) == refused, (command, done.output)
    return str(done.exception) if refused else done.stdout


def records(command):
    return [json.loads(line) for line in run(f"{command} --json").splitlines()]


class ExampleFund:
    """Some letters of examples/fund, confirmed."""

    def __init__(self, home, *letters):
        self.home = home
        home.import_register((ROOT / "docs/mfn/register.csv").read_bytes())
        self.ids = {name: self.add((ROOT / f"examples/fund/{name}.txt").read_bytes()) for name in letters}

    def add(self, letter, **choices):
        key = self.home.done(letter, "letter.txt", fund=FUND, kind="isl")
        with self.home.ledger.writing() as db:
            review.confirm(db, key, review.Confirmation(reviewer="first", **choices))
        return key

    @contextmanager
    def desk(self):
        with self.home.ledger.writing() as db:
            yield Desk.open(db, FUND, "second")

    def do(self, act, *arguments):
        with self.desk() as desk:
            return act(desk, *arguments)

    def preview(self, name, deadline=None):
        with self.home.ledger.reading() as db:
            return election_forms.previewed(db, books.eligibility(db, FUND, DAY), name, deadline)

    def issue(self, name):
        self.do(entries.confirm_proposed)
        return self.do(issuing.issue, issuing.Issue(investor=name, on=DAY, seen=self.preview(name).code))
