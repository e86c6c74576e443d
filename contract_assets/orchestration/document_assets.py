"""How an asset with a partition for each document is declared, with its value, its table and its checks."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from inspect import getdoc
from typing import TYPE_CHECKING, Any, NamedTuple

import dagster as dg
from pydantic import BaseModel

from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Stage
from contract_assets.orchestration import graph
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import STAGES, Work
from contract_assets.resources.keys import VALUES

if TYPE_CHECKING:
    from pandas import DataFrame

# Why each document fails a check, or None if it passes. One that the check does not apply to is left out.
Verdicts = Mapping[str, str | None]
Judge = Callable[[Services, Sequence[Document]], Verdicts]
Value = Callable[[Work], BaseModel | None]


class Column(NamedTuple):
    name: str
    type: str
    description: str | None = None


class Table(NamedTuple):
    """How an asset's values load as a DataFrame."""

    columns: Sequence[Column]
    frame: Callable[[Iterable[tuple[str, Any]]], "DataFrame"]  # It takes each document's id and value.


def table_of(columns: Sequence[Column], rows: Callable[[Any], Sequence[Mapping[str, object]]]) -> Table:
    """A table with the document's `id`, and these columns of the rows that each value gives."""
    columns = [Column("id", "string", "The document's id, which is its partition key"), *columns]
    names = [column.name for column in columns]

    def frame(values: Iterable[tuple[str, Any]]) -> "DataFrame":
        from pandas import DataFrame

        whole = ({**row, "id": key} for key, value in values for row in rows(value))
        return DataFrame([[row[name] for name in names] for row in whole], columns=names)

    return Table(columns, frame)


@dataclass(frozen=True)
class DocumentCheck:
    name: str
    description: str
    judge: Judge
    severity: dg.AssetCheckSeverity
    recall: Judge  # Stands in for a costly `judge` in a run that did not ask for this check.


@dataclass(frozen=True)
class ArchiveCheck:
    """A check with one result for all documents."""

    name: str
    description: str
    evaluate: Callable[[Services, dg.DagsterInstance], dg.AssetCheckEvaluation]


@dataclass(frozen=True)
class DocumentAsset:
    stage: Stage
    value: Value
    deps: Sequence["DocumentAsset"]
    kinds: set[str]
    table: Table
    checks: Sequence[DocumentCheck]
    archive_checks: Sequence[ArchiveCheck]

    @property
    def key(self) -> dg.AssetKey:
        return dg.AssetKey(self.stage.value)

    def spec(self, code_version: str) -> dg.AssetSpec:
        return dg.AssetSpec(
            self.key,
            deps=[dep.key for dep in self.deps],
            description=getdoc(self.value),
            kinds=self.kinds,
            metadata=link_to(STAGES[self.stage], self.value) | schema_of(self.table.columns),
            code_version=code_version,
            partitions_def=graph.documents,
            group_name=graph.GROUP,
            skippable=True,
        ).with_io_manager_key(VALUES)

    def check_specs(self) -> list[dg.AssetCheckSpec]:
        with previews_allowed():
            spec = partial(dg.AssetCheckSpec, asset=self.key)
            return [
                *(
                    spec(c.name, description=c.description, partitions_def=graph.documents)
                    for c in self.checks
                ),
                *(spec(c.name, description=c.description) for c in self.archive_checks),
            ]


def document_asset(
    *,
    kinds: set[str],
    table: Table,
    deps: Sequence[DocumentAsset] = (),
    checks: Sequence[DocumentCheck] = (),
    archive_checks: Sequence[ArchiveCheck] = (),
) -> Callable[[Value], DocumentAsset]:
    """Declare the asset of the stage that has the function's name. The function gives a document's value.

    It returns None while there is none. The stage's own work is in `pipeline/stages.py`.
    """
    return lambda value: DocumentAsset(
        Stage(value.__name__), value, deps, kinds, table, checks, archive_checks
    )


def document_check(
    *, severity: dg.AssetCheckSeverity = dg.AssetCheckSeverity.WARN, recall: Judge | None = None
) -> Callable[[Judge], DocumentCheck]:
    """Declare a check that has a result for each document. The function judges a batch of them."""
    return lambda judge: DocumentCheck(judge.__name__, getdoc(judge) or "", judge, severity, recall or judge)


def schema_of(columns: Sequence[Column]) -> dict[str, Any]:
    return {"dagster/column_schema": dg.TableSchema([dg.TableColumn(*column) for column in columns])}


def link_to(*code: Callable[..., object] | str) -> dict[str, Any]:
    """The metadata by which Dagster's UI opens these functions or files in an editor."""
    places = [
        (one, 1) if isinstance(one, str) else (one.__code__.co_filename, one.__code__.co_firstlineno)
        for one in code
    ]
    with previews_allowed():
        links = [dg.LocalFileCodeReference(file_path=file, line_number=line) for file, line in places]
        return {"dagster/code_references": dg.CodeReferencesMetadataValue(code_references=list(links))}


@contextmanager
def previews_allowed() -> Iterator[None]:
    """Use Dagster's features that are still in preview, without warning our users about our choice."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", dg.PreviewWarning)
        warnings.simplefilter("ignore", dg.BetaWarning)
        yield
