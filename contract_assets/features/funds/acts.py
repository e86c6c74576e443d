"""Imports a register: plans the changes, stops at doubtful ones, and writes the rest to the ledger."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import count

from sqlalchemy import Connection, Executable

from contract_assets.features.funds.rules.faults import Fault, listed, refusal
from contract_assets.features.funds.rules.questions import about_funds, about_investors
from contract_assets.features.funds.rules.reading import SheetReading, quoted
from contract_assets.features.funds.rules.register_file import Register
from contract_assets.features.funds.rules.rows import RegisterRow
from contract_assets.language.frozen import Frozen
from contract_assets.language.names import name_key
from contract_assets.language.transliteration import slug_of
from contract_assets.ledger import counters
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import upsert
from contract_assets.ledger.funds import REGISTER_CHANGES, Commitment, commitments_of, names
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
    db: Connection, file: Register, confirms: Callable[[Sequence[Fault]], bool] = lambda _: False
) -> Imported:
    """Add the file's funds and commitments to the ledger, or update them. Nothing is ever removed.

    Raises Unconfirmed if the import may be a mistake, unless `confirms` accepts the questions about it.
    """
    plan = _Plan(db, file)
    if plan.questions and not confirms(plan.questions):
        raise Unconfirmed(plan.questions, plan.imported)
    for statement in plan.statements:
        db.execute(statement)
    remembered = upsert(db, imported_registers).values(sha256=file.sha256, imported_at=now())
    db.execute(remembered.on_conflict_do_nothing())
    counters.add(db, [counters.count(REGISTER_CHANGES, plan.imported.added + plan.imported.changed)])
    return plan.imported


class _Plan:
    """What an import would write, and what the user must confirm first."""

    def __init__(self, db: Connection, file: Register) -> None:
        self.imported = Imported(sheets=file.sheets, skipped_sheets=file.skipped_sheets)
        self.statements: list[Executable] = []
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
        for slug, rows in by_fund.items():
            fund = upsert(db, funds).values(slug=slug, name=(name := after[slug]))
            self.statements.append(fund.on_conflict_do_update(index_elements=["slug"], set_={"name": name}))
            if name and name != before.get(slug):
                change = Change(fund=slug, investor=None, field="name", old=before.get(slug), new=name)
                self.imported.changes.append(change)
            held = commitments_of(db, slug)
            self.questions += about_investors(rows, {c.investor: c.amount for c in held})
            self._plan_commitments(slug, rows, held)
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
            if earlier is None:
                details = {"investor": row.investor} | details
                self.statements.append(commitments.insert().values(fund=slug, **details))
                self.imported.added += 1
            elif details:
                self.statements.append(
                    commitments.update().where(commitments.c.id == earlier.id).values(details)
                )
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
