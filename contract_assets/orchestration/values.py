"""The I/O manager that gives our assets' values to other assets. It reads the ledger, and stores nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, NoReturn, get_origin

import dagster as dg
from pydantic import BaseModel

from contract_assets.ledger import documents
from contract_assets.ledger.database import Ledger
from contract_assets.orchestration.document_assets import DocumentAsset
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import Work

if TYPE_CHECKING:
    from pandas import DataFrame

Frames = Mapping[dg.AssetKey, Callable[[Ledger], "DataFrame"]]


class LedgerValues(dg.IOManager):
    """Loads one document as a pydantic model, several as a dict by id, and any number as a DataFrame."""

    def __init__(
        self,
        opened: Callable[[], AbstractContextManager[Services]],
        assets: Sequence[DocumentAsset],
        frames: Frames,
    ) -> None:
        self._opened, self._frames = opened, frames
        self._assets = {asset.key: asset for asset in assets}

    def handle_output(self, context: dg.OutputContext, obj: object) -> None:
        """A copy outside the ledger would go stale, and would outlive a document's deletion."""

    def load_input(self, context: dg.InputContext) -> object:
        with self._opened() as services:
            if frame_of := self._frames.get(context.asset_key):
                return frame_of(services.ledger)
            asset, wanted, keys = (
                self._assets[context.asset_key],
                context.dagster_type.typing_type,
                _keys(context),
            )
            values = _values(services, asset, keys)
            if getattr(wanted, "__name__", None) == "DataFrame":  # By name, since pandas is slow to import.
                return asset.table.frame(values)
            if keys is None or not _is_one(context, wanted, keys):
                return dict(values)
            return next((value for _, value in values), None) or _refuse(services, asset, keys[0])


def _keys(context: dg.InputContext) -> list[str] | None:
    """The documents that are asked for, or None for all of them."""
    if not context.has_input_name and context.has_partition_key:  # `load_asset_value` may have no instance.
        return [context.partition_key]
    return sorted(context.asset_partition_keys) if context.has_asset_partitions else None


def _is_one(context: dg.InputContext, wanted: Any, keys: Sequence[str]) -> bool:
    if len(keys) != 1 or (get_origin(wanted) or wanted) in (dict, Mapping):
        return False
    return context.has_partition_key or (isinstance(wanted, type) and issubclass(wanted, BaseModel))


def _values(
    services: Services, asset: DocumentAsset, keys: Sequence[str] | None
) -> Iterator[tuple[str, BaseModel]]:
    """Each document's id and value. A document without one, such as a failed one, is left out."""
    with services.ledger.reading() as db:
        found = documents.get_many(db, sorted(documents.ids_with(db)) if keys is None else keys)
    for document in found:
        if (value := asset.value(Work(services, document))) is not None:
            yield document.id, value


def _refuse(services: Services, asset: DocumentAsset, key: str) -> NoReturn:
    with services.ledger.reading() as db:
        document = documents.get(db, key)
    cause = f", with the error {document.error_code}" if document.error_code else ""
    raise dg.Failure(
        f"{key} has no {asset.stage}: its status is {document.status}{cause}. See `contracts show`.",
        allow_retries=False,
    )
