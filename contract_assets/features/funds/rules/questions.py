"""The changes that an import makes only once the user has confirmed them, since they are often slips."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from contract_assets.features.funds.rules.rows import RegisterRow
from contract_assets.language.name_matching import near_duplicates
from contract_assets.language.names import name_key

NEAR_INVESTOR = "The investor “{new}” resembles “{old}”, and would be added as a separate one."
NEAR_FUND = "The fund “{new}” resembles “{old}”, and would be added as a separate one."
RENAMED_FUND = "The slug {subject} belongs to “{old}”, which would be renamed “{new}”."
RESCALED = "The commitment of “{subject}” would change from {old} to {new}. Check the unit."

# Well under a thousand, since a wrong unit may come together with a real change of the commitment.
_SUSPECT_RATIO = 100


class Question(NamedTuple):
    row: int
    wording: str  # One of the sentences above, which the pages translate.
    old: str
    new: str
    subject: str = ""

    def __str__(self) -> str:
        return f"row {self.row}: {self.wording.format(**self._asdict())}"


def about_funds(
    first_rows: Mapping[str, RegisterRow], before: Mapping[str, str | None], after: Mapping[str, str | None]
) -> Iterator[Question]:
    """All three are by slug: each fund's first row in the file, and the names before and after the import."""
    unlisted = [name for slug, name in before.items() if name and slug not in first_rows]
    twins = near_duplicates([name for slug in first_rows if (name := after[slug])], unlisted)
    for slug, row in first_rows.items():
        old, new = before.get(slug), after[slug]
        if old and new and name_key(old) != name_key(new):
            yield Question(row.row, RENAMED_FUND, old, new, slug)
        elif new and not old and (new in unlisted or new in twins):
            yield Question(row.row, NEAR_FUND, new if new in unlisted else twins[new][0], new)


def about_investors(rows: Sequence[RegisterRow], held: Mapping[str, Decimal | None]) -> Iterator[Question]:
    """`rows` are one fund's, and `held` has the commitments that the ledger holds for it, by investor."""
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
            yield Question(row.row, RESCALED, _grouped(old), _grouped(new), row.investor)
        earlier = [name for name in twins.get(row.investor, ()) if name_key(name) in known]
        if earlier and key not in amounts:
            yield Question(row.row, NEAR_INVESTOR, earlier[0], row.investor)
        known.add(key)


def _grouped(amount: Decimal) -> str:
    return f"{amount:,f}".replace(",", " ")
