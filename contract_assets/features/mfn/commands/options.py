"""The arguments that the MFN commands share, and opening a fund to read or change it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING

from contract_assets.cli.options import opened_ledger
from contract_assets.cli.words import say, tr

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.analysis.models import Catalogue
    from contract_assets.features.mfn.acts.desk import Desk
    from contract_assets.features.mfn.rules.eligibility import Eligibility


def catalogue() -> "Catalogue":
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.settings import load_settings

    return load_catalogue(Kind.ISL, load_settings().rules_folder)


@contextmanager
def reading(fund: str, on: date | None = None) -> Iterator[tuple["Connection", "Eligibility"]]:
    from contract_assets.features.mfn.queries import books

    with opened_ledger() as ledger, ledger.reading() as db:
        yield db, books.eligibility(db, fund, on)
        if waiting := books.unconfirmed_letters(db, fund):
            say(
                tr("Unconfirmed side letters, which this leaves out: {waiting}.", waiting=waiting),
                file=sys.stderr,
            )


@contextmanager
def acting(fund: str, reviewer: str | None) -> Iterator["Desk"]:
    from contract_assets.features.mfn.acts.desk import Desk
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield Desk.open(db, fund, reviewer or login_name())
