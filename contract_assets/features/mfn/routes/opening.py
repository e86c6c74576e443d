"""The route dependency that opens the fund named in the path, to read it or to act on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Concatenate, ParamSpec, TypeVar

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

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class _Fund:
    fund: Annotated[str, Path(pattern=FUND_SLUG)]
    services: AppServices
    reviewer: Reviewer

    @contextmanager
    def reading(self, on: date | None = None) -> Iterator[tuple[Connection, Eligibility]]:
        with self.services.ledger.reading() as db:
            yield db, books.eligibility(db, self.fund, on)

    def on(self, day: date | None = None) -> Eligibility:
        with self.reading(day) as (_, state):
            return state

    def do(self, act: Callable[Concatenate[Desk, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs an act as the signed-in person, in a transaction of its own."""
        with self.services.ledger.writing() as db:
            return act(Desk.open(db, self.fund, self.reviewer), *args, **kwargs)

    @property
    def catalogue(self) -> Catalogue:
        return load_catalogue(Kind.ISL, self.services.settings.rules_folder)


Fund = Annotated[_Fund, Depends()]
