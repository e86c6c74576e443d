"""Imports a register: plans the changes, stops at doubtful ones, and writes the rest to the ledger."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection

from contract_assets.features.funds.acts import assignments
from contract_assets.features.funds.acts.commitments import check_covered, record_change
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.rules.faults import Fault, listed, refusal
from contract_assets.features.funds.rules.questions import (
    about_funds,
    about_investors,
    about_transfers,
    under_present_names,
)
from contract_assets.features.funds.rules.reading import SheetReading, quoted
from contract_assets.features.funds.rules.register_file import Register
from contract_assets.features.funds.rules.rows import RegisterRow
from contract_assets.holdings.fund import Fund
from contract_assets.language.frozen import Frozen
from contract_assets.language.names import name_key
from contract_assets.language.transliteration import slug_of
from contract_assets.ledger import counters
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.database import upsert
from contract_assets.ledger.decisions import login_name
from contract_assets.ledger.funds import REGISTER_CHANGES, Commitment, commitments_of, names
from contract_assets.ledger.holdings import load_register
from contract_assets.ledger.tables import commitments, funds, imported_registers
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

_DETAILS = ("amount", "currency", "investor_type", "affiliate_group", "closing_date")


class Change(Frozen):
    """One value before and after an import. If `investor` is None, the value is the fund's name."""

    fund: str
    investor: str | None
    field: str
    old: Decimal | date | str | None
    new: Decimal | date | str


@dataclass
class Imported:
    funds: list[str] = field(default_factory=list)
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    changes: list[Change] = field(default_factory=list)
    sheets: tuple[SheetReading, ...] = ()
    skipped_sheets: tuple[str, ...] = ()

    def report(self) -> Iterator[Message]:
        """How the file was read, line by line, for the terminal and the page."""
        for sheet in self.sheets:
            if len(self.sheets) > 1:
                yield Message("funds.sheet_heading", name=sheet.sheet or "")
            yield from sheet.lines()
        if self.skipped_sheets:
            yield Message("funds.skipped_sheets", names=quoted(self.skipped_sheets))


class Unconfirmed(Failure):
    """An import that needs the user's confirmation. Nothing has been written."""

    def __init__(self, questions: Sequence[Fault], preview: Imported) -> None:
        super().__init__(FailureClass.PERMANENT, "needs_confirmation", listed(questions))
        self.questions, self.preview = questions, preview


def import_rows(
    db: Connection,
    file: Register,
    confirms: Callable[[Sequence[Fault]], bool] = lambda _: False,
    *,
    on: date | None = None,
    reviewer: str | None = None,
) -> Imported:
    """Add the file's funds and commitments to the ledger, or update them. Nothing is ever removed.

    The file states the amounts on the day `on`, by default today, and a change counts from then.
    Raises Unconfirmed if the import may be a mistake, unless `confirms` accepts the questions about it.
    """
    plan = _Plan(db, file, on)
    if plan.questions and not confirms(plan.questions):
        raise Unconfirmed(plan.questions, plan.imported)
    for slug, name in plan.names.items():
        fund = upsert(db, funds).values(slug=slug, name=name)
        db.execute(fund.on_conflict_do_update(index_elements=["slug"], set_={"name": name}))
        desk = Desk.open(db, slug, reviewer or login_name())
        for entry in plan.entries[slug]:
            _write(desk, entry, on)
        check_covered(desk)
        desk.rebuild()
    remembered = upsert(db, imported_registers).values(sha256=file.sha256, imported_at=now())
    db.execute(remembered.on_conflict_do_nothing())
    counters.add(db, [counters.count(REGISTER_CHANGES, plan.imported.added + plan.imported.changed)])
    return plan.imported


class _Entry(NamedTuple):
    """What a row adds or changes."""

    name: str
    earlier: Commitment | None
    details: dict[str, Any]


def _write(desk: Desk, entry: _Entry, on: date | None) -> None:
    name, earlier, details = entry
    if earlier is None:
        # One that joins on a stated day, with no closing date, has nothing before that day.
        is_late = on and desk.book.investors and "closing_date" not in details and "amount" in details
        opening = details | {"amount": Decimal(0)} if is_late else details
        key = desk.insert(commitments, fund=desk.book.slug, investor=name, **opening)
        if on and is_late:
            record_change(desk, key, name, on, amount=details["amount"])
        return
    # A closing date, and a value that was never known, hold from the start.
    who, day = desk.book.investors[earlier.id], on or today()
    always = {
        field: value
        for field, value in details.items()
        if field == "closing_date" or (getattr(who, field) is None and getattr(earlier, field) is None)
    }
    if len(desk.book.timeline.days[who.id]) > 1:  # The file has the amount after those events.
        always.pop("amount", None)
    if always:
        desk.db.execute(commitments.update().where(commitments.c.id == who.id).values(always))
        desk.log("correct", who.name, **always)
    if dated := {field: value for field, value in details.items() if field not in always}:
        if "currency" in dated:
            dated.setdefault("amount", earlier.amount)
        record_change(desk, who.id, who.name, day, **dated)


class _Plan:
    """What an import would write, and what the user must confirm first."""

    def __init__(self, db: Connection, file: Register, on: date | None) -> None:
        self.imported = Imported(sheets=file.sheets, skipped_sheets=file.skipped_sheets)
        self.entries: dict[str, list[_Entry]] = defaultdict(list)
        self.questions: list[Fault] = []
        before = names(db)
        after = dict(before)
        by_fund: dict[str, list[RegisterRow]] = defaultdict(list)
        for row in file.rows:
            slug = _slug_for(row, after)
            if slug not in by_fund:
                after[slug] = _name_for(row, slug, after.get(slug))
            by_fund[slug].append(row)
        self.imported.funds = list(by_fund)
        self.questions += about_funds({slug: rows[0] for slug, rows in by_fund.items()}, before, after)
        self.names = {slug: after[slug] for slug in by_fund}
        for slug, rows in by_fund.items():
            name = after[slug]
            if name and name != before.get(slug):
                change = Change(fund=slug, investor=None, field="name", old=before.get(slug), new=name)
                self.imported.changes.append(change)
            assignments.lock(db, slug)
            fund = load_register(db, slug) if slug in before else Fund(slug, slug, {}, {}, {})
            held = commitments_of(db, slug, on) if slug in before else []
            current = under_present_names(rows, fund)
            self.questions += about_investors(current, {c.investor: c.amount for c in held})
            self.questions += about_transfers(current, fund, on or today())
            self._plan_commitments(slug, current, held)
        self.questions.sort(key=lambda question: question.row or 0)

    def _plan_commitments(self, slug: str, rows: list[RegisterRow], held: list[Commitment]) -> None:
        by_key = {name_key(c.investor): c for c in held}
        by_name = {c.investor: c for c in held}  # Two stored spellings may share a key.
        first_rows: dict[str, RegisterRow] = {}
        for row in rows:
            if row.investor is None:
                continue
            key = name_key(row.investor)
            # The file's own check misses this if one row gives the fund's name and the other its slug.
            if (first := first_rows.setdefault(key, row)) is not row:
                raise refusal(Message("funds.repeated_investor", row=first.row), row.row)
            earlier = by_name.get(row.investor) or by_key.get(key)
            details = {
                name: value
                for name in _DETAILS
                if (value := getattr(row, name)) is not None and value != getattr(earlier, name, None)
            }
            if details or earlier is None:
                self.entries[slug].append(_Entry(row.investor, earlier, details))
            if earlier is None:
                details = {"investor": row.investor} | details
                self.imported.added += 1
            elif details:
                self.imported.changed += 1
            else:
                self.imported.unchanged += 1
            investor = earlier.investor if earlier else row.investor
            self.imported.changes += [
                Change(fund=slug, investor=investor, field=name, old=getattr(earlier, name, None), new=value)
                for name, value in details.items()
            ]


def _name_for(row: RegisterRow, slug: str, known: str | None) -> str | None:
    """The fund's name after the import. A row that gives the slug in place of a name keeps the known one."""
    is_slug = row.fund_name == slug or (known is not None and row.fund_name.casefold() == slug)
    return known if is_slug else row.fund_name


def _slug_for(row: RegisterRow, known: dict[str, str | None]) -> str:
    """The slug of the row's fund. A new fund gets a numbered slug if another has taken the plain one."""
    if row.fund_slug:
        return row.fund_slug
    written, key = row.fund_name.casefold(), name_key(row.fund_name)
    alike = [slug for slug, name in known.items() if written == slug or (name and name_key(name) == key)]
    if alike:
        return next((slug for slug in alike if known[slug] == row.fund_name), alike[0])
    slug = slug_of(row.fund_name, 64) or "fund"
    numbered = (f"{slug[:60].rstrip('-')}-{number}" for number in count(2))
    return slug if known.get(slug) is None else next(free for free in numbered if free not in known)
