"""Whatever people do, in whatever order, what is shown is what the facts give."""

import random
from contextlib import suppress
from datetime import date

import pytest
from sqlalchemy import select

from contract_assets.features.calendar import acts as calendar
from contract_assets.features.calendar import proposals
from contract_assets.features.calendar.queries import stored as obligations
from contract_assets.features.deletion.acts import deletion
from contract_assets.features.families import acts
from contract_assets.features.negotiation import acts as negotiation
from contract_assets.features.negotiation.queries.protocols import Verdict, findings_of
from contract_assets.features.review.acts import review, term_edits
from contract_assets.ledger import documents, records, tables, terms_sql
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.schema import whole_schema
from contract_assets.pipeline import rebuilding
from tests import samples
from tests.features.families.papers import END, PENALTY, PRICE, TERMINATION, addendum, confirm, do

DAYS = (date(2026, 4, 1), date(2026, 7, 1), date(2027, 6, 1))
FILES = {
    "base": samples.risky(),
    "other": samples.risky(2),
    "first": addendum(1, "10.03.2026", PRICE.format("811 000"), PENALTY.format("0,77")),
    "second": addendum(2, "10.06.2026", PRICE.format("922 000"), END.format("31.12.2027")),
    "misdated": addendum(4, "10.02.2027", TERMINATION.format("01.03.2027"), cites="№ 1 от 04.02.2026"),
}
PRICES = {"first": (date(2026, 3, 10), "811000.00"), "second": (date(2026, 6, 10), "922000.00")}
CONTRACTS = ("base", "other")
CORRECTIONS = {
    "total_amount": ("640000", "5000000"),
    "end_date": ("30.11.2026", "01.01.2020"),
    "auto_renewal": ("yes",),
    "our_side": ("party_a", "party_b"),
    "roles": ("swap",),
}


class Office:
    """Does random acts, and keeps its own account of what they should come to."""

    def __init__(self, home, seed):
        self.home, self.settings, self.chance = home, home.services.settings, random.Random(seed)
        self.ids, self.gone, self.totals, self.links, self.confirmed = {}, set(), {}, {}, set()
        for name in self.chance.sample(list(FILES), len(FILES)):
            self.add(name)

    def step(self):
        name = self.chance.choice(list(FILES))
        own = [self.correct] * 3 + [self.restore, self.judge] if name in CONTRACTS else [self.link] * 2
        shared = [self.confirm, self.withdraw, self.delete, self.rerun]
        more = [] if name in CONTRACTS else [self.confirm, self.confirm, self.unlink]
        with suppress(ReviewRefused):
            (self.chance.choice(own + shared + more) if name in self.ids else self.add)(name)
        rebuilding.catch_up(self.home.ledger, self.settings)  # As the shells do, if our companies changed.

    def add(self, name):
        self.ids[name] = self.home.done(FILES[name], f"{name}.txt")
        self.gone.discard(self.ids[name])

    def rerun(self, name):
        self.home.run(self.ids[name], redo=True)

    def correct(self, name):
        field = self.chance.choice(list(CORRECTIONS))
        value = self.chance.choice(CORRECTIONS[field])
        do(self.home, self.ids[name], term_edits.correct, field, value, self.settings)
        if field == "total_amount":
            self.totals[name] = f"{value}.00"

    def restore(self, name):
        field = self.chance.choice(list(CORRECTIONS))
        do(self.home, self.ids[name], term_edits.restore, field, self.settings)
        if field == "total_amount":
            self.totals.pop(name, None)

    def judge(self, name):
        with self.home.ledger.reading() as db:
            keys = [entry.key for entry in findings_of(db, documents.get(db, self.ids[name]))]
        do(self.home, self.ids[name], negotiation.decide, keys, Verdict.ACCEPTED)

    def confirm(self, name):
        if confirm(self.home, self.ids[name]).changed and name in PRICES:
            self.links.setdefault(name, ("base", "by confirming"))
        self.confirmed.add(name)

    def withdraw(self, name):
        do(self.home, self.ids[name], review.withdraw, "A mistake", self.settings)
        self.confirmed.discard(name)
        if self.links.get(name) == ("base", "by confirming"):
            del self.links[name]

    def link(self, name):
        if (base := self.chance.choice(("base", *CONTRACTS))) in self.ids:
            do(self.home, self.ids[name], acts.link, self.ids[base], self.settings)
            self.links[name] = (base, "by hand")

    def unlink(self, name):
        do(self.home, self.ids[name], acts.unlink, self.settings)
        self.links[name] = (None, "by hand")

    def delete(self, name):
        self.gone.add(key := self.ids.pop(name))
        with self.home.ledger.writing() as db:
            deletion.delete(db, key, force=True, settings=self.settings)
        self.totals.pop(name, None)
        self.confirmed.discard(name)
        self.links = {member: link for member, link in self.links.items() if name not in (member, link[0])}

    def total(self, contract, day):
        held = (n for n in self.confirmed & PRICES.keys() if self.links.get(n, [None])[0] == contract)
        prices = [PRICES[name] for name in held if PRICES[name][0] <= day]
        return max(prices)[1] if prices else self.totals.get(contract, "750000.00")


def shown(db, ids):
    return {day: records.load(db, ids, on=day, drafts=False) for day in DAYS}


def rebuilt(db, ids, settings):
    """What is shown once everything derived is thrown away and made again. Nothing of it is kept."""
    for table in (tables.terms_in_force, tables.family_keys, tables.family_readings):
        db.execute(table.delete())
    for document in documents.get_many(db, ids):
        rebuilding.reread_family(db, document)
        rebuilding.rebuild(db, document, settings)
    again = shown(db, ids)
    db.rollback()
    return again


def check_calendar(office):
    """Whatever was confirmed before, each contract has one end: that of its last terms in force."""
    proposals.refresh(office.home.ledger)
    for key in (office.ids[name] for name in office.confirmed if name in CONTRACTS):
        with office.home.ledger.writing() as db:
            calendar.confirm_together(db, key, "vera")
            [record] = records.load(db, [key], on=DAYS[-1])
            ends = [o.duty.date for o in obligations.listed(db, None, key) if o.duty.nature == "expiry"]
        assert ends == [record.terms.end_date]


def check(office):
    check_calendar(office)
    ids = list(office.ids.values())
    with office.home.ledger.writing() as db:
        now = shown(db, ids)
        texts = {record.id: record.text for record in now[DAYS[0]]}
        for day, listed in now.items():
            asked = select(tables.documents.c.id, terms_sql.status(day), terms_sql.term("total_amount"))
            in_sql = {
                row[0]: row[1:]
                for row in db.execute(asked.join(tables.terms_in_force, terms_sql.on_day(day)))
            }
            for name, record in zip(office.ids, listed, strict=True):
                if name in CONTRACTS:
                    terms = record.in_force.terms
                    assert terms["total_amount"].value == office.total(name, day)
                    assert in_sql[record.id] == (record.in_force.status, float(office.total(name, day)))
                    quoted = [(t.document, span) for t in terms.values() for span in t.spans]
                    quoted += [(record.id, span) for f in record.analysis.findings for span in f.spans]
                    assert [span for key, span in quoted if not span.matches(texts[key])] == []
        if office.gone:
            stored = str([db.execute(table.select()).all() for table in whole_schema().tables.values()])
            assert [key for key in office.gone if key in stored] == []
        assert rebuilt(db, ids, office.settings) == now


@pytest.mark.parametrize("seed", [18])
def test_what_is_shown_equals_a_rebuild_from_the_facts(each_home, seed):
    office = Office(each_home, seed + each_home.services.settings.on_postgres)
    for _ in range(24):
        office.step()
        check(office)
    assert each_home.rows(tables.decisions)
