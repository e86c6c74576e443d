"""Opening a fund for a route, and the files that routes answer with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Depends, Path
from sqlalchemy import Connection

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.web.dependencies import AppServices, Reviewer


@dataclass
class _Fund:
    fund: Annotated[str, Path(pattern=FUND_SLUG)]
    services: AppServices
    reviewer: Reviewer

    @contextmanager
    def reading(self, on: date | None = None) -> Iterator[tuple[Connection, Eligibility]]:
        with self.services.ledger.reading() as db:
            yield db, books.eligibility(db, self.fund, on)

    @contextmanager
    def acting(self) -> Iterator[Desk]:
        with self.services.ledger.writing() as db:
            yield Desk.open(db, self.fund, self.reviewer)

    @property
    def catalogue(self) -> Catalogue:
        return load_catalogue(Kind.ISL, self.services.settings.rules_folder)


Fund = Annotated[_Fund, Depends()]
