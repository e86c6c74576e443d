"""Finds the changes in an import that are often mistakes, and so need the user's confirmation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal

from contract_assets.features.funds.rules.faults import Fault
from contract_assets.features.funds.rules.rows import RegisterRow
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.standing import money
from contract_assets.language.name_matching import near_duplicates
from contract_assets.language.names import name_key
from contract_assets.messages import Message

# A wrong unit changes an amount 1,000 times. The limit is lower, as a real change may come with it.
_SUSPECT_RATIO = 100


def about_funds(
    first_rows: Mapping[str, RegisterRow], before: Mapping[str, str | None], after: Mapping[str, str | None]
) -> Iterator[Fault]:
    """Questions about funds that would be renamed, or whose new name resembles another fund's.

    The arguments are keyed by slug: each fund's first row in the file, and its name before and after.
    """
    unlisted = [name for slug, name in before.items() if name and slug not in first_rows]
    twins = near_duplicates([name for slug in first_rows if (name := after[slug])], unlisted)
    for slug, row in first_rows.items():
        old, new = before.get(slug), after[slug]
        if old and new and name_key(old) != name_key(new):
            yield Fault(row.row, Message("funds.renamed_fund", slug=slug, old=old, new=new))
        elif new and not old and (new in unlisted or new in twins):
            twin = new if new in unlisted else twins[new][0]
            yield Fault(row.row, Message("funds.near_fund", old=twin, new=new))


def about_investors(rows: Sequence[RegisterRow], held: Mapping[str, Decimal | None]) -> Iterator[Fault]:
    """Questions about one fund's near-duplicate investors and rescaled amounts. `held` is the ledger's."""
    amounts = {name_key(name): amount for name, amount in held.items()}
    listed = {name_key(row.investor): row.investor for row in rows if row.investor}
    unlisted = [name for name in held if name_key(name) not in listed]
    twins = near_duplicates(list(listed.values()), unlisted) if listed.keys() - amounts.keys() else {}
    known = set(amounts)  # Of two new names, only the later is asked about.
    for row in rows:
        if not row.investor:
            continue
        key = name_key(row.investor)
        old, new = amounts.get(key), row.amount
        if old and new and max(old, new) >= min(old, new) * _SUSPECT_RATIO:
            question = Message("funds.rescaled", investor=row.investor, old=grouped(old), new=grouped(new))
            yield Fault(row.row, question)
        earlier = [name for name in twins.get(row.investor, ()) if name_key(name) in known]
        if earlier and key not in amounts:
            yield Fault(row.row, Message("funds.near_investor", old=earlier[0], new=row.investor))
        known.add(key)


def about_transfers(rows: Sequence[RegisterRow], fund: Fund, day: date) -> Iterator[Fault]:
    """Questions about the amounts that a file gives as they were before a recorded transfer."""
    standing = fund.on(day)
    earlier: dict[tuple[str, Decimal | None], tuple[date, int]] = {}
    for sale in fund.timeline.sales:
        if (transfer := sale.transfer).day <= day:
            for key, was in ((transfer.seller, sale.seller), (transfer.buyer, sale.buyer)):
                earlier[name_key(fund.investors[key].name), standing.amount(was)] = transfer.day, key
    for row in rows:
        if (
            row.investor
            and row.amount is not None
            and (found := earlier.get((name_key(row.investor), row.amount)))
        ):
            state = standing.state(found[1])
            if standing.amount(state) != row.amount:
                amounts = {"amount": money(row.amount, state.currency), "now": standing.written(state.size)}
                yield Fault(
                    row.row,
                    Message(
                        "funds.before_transfer", investor=row.investor, day=Message.day(found[0]), **amounts
                    ),
                )


def under_present_names(rows: Sequence[RegisterRow], fund: Fund) -> list[RegisterRow]:
    """The rows, with each renamed or merged investor under the name that it has now."""
    present = {name_key(old): it.name for it in fund.investors.values() for old in it.former_names}
    return [
        replace(row, investor=present.get(name_key(row.investor), row.investor)) if row.investor else row
        for row in rows
    ]


def grouped(amount: Decimal) -> str:
    return f"{amount:,f}".replace(",", " ")
