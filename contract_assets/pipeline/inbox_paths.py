"""What an inbox file's folders say of it: `[FUND/][KIND/]…/file`."""

import re
from collections.abc import Collection, Sequence

from contract_assets.analysis.kinds import Kind
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.states import Source


def arrival_of(folders: Sequence[str], funds: Collection[str], source: Source) -> Arrival:
    """The first folder names a fund if that fund is known or a kind's folder follows it.

    Any other folder is just a folder, so dropping in "scans" or "2025" creates no fund.
    """
    first, second = (*(folder.lower() for folder in folders), "", "")[:2]
    kinds = {kind.value: kind for kind in Kind}
    if first in kinds:
        return Arrival(source=source, kind=kinds[first])
    if first in funds or (second in kinds and re.fullmatch(FUND_SLUG, first)):
        return Arrival(source=source, fund=first, kind=kinds.get(second))
    return Arrival(source=source, kind=kinds.get(second))
