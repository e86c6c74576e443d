"""Joins the typed resources into the `Services` that the pipeline works with.

They are looked up by key, not nested, so that replacing one under its key replaces it everywhere.
"""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

import dagster as dg

from contract_assets.pipeline.services import Services
from contract_assets.resources import keys
from contract_assets.resources.configured import SettingsResource
from contract_assets.resources.ledger import LedgerResource
from contract_assets.resources.model import ModelResource
from contract_assets.resources.ocr import OcrResource
from contract_assets.resources.opening import open_ledger, open_store
from contract_assets.resources.store import StoreResource
from contract_assets.settings import Settings, load_settings
from contract_assets.system.logs import log_as_json

_TYPED: dict[str, type[SettingsResource]] = {
    keys.LEDGER: LedgerResource,
    keys.STORE: StoreResource,
    keys.OCR: OcrResource,
    keys.MODEL: ModelResource,
}


def typed_resources(settings: Settings) -> dict[str, Any]:
    """The resources that the settings describe, by key."""
    resources: dict[str, Any] = {key: kind.of(settings) for key, kind in _TYPED.items()}
    if settings.s3_bucket:
        from contract_assets.resources.s3 import s3_resource

        resources[keys.S3] = s3_resource(settings)
    return resources


def settings_with(resources: Mapping[str, Any], *, export: bool) -> Settings:
    """The settings, with what these resources say in place of the environment's values."""
    given = [resources[key].variables() for key in _TYPED if key in resources]
    return load_settings(export=export, overrides={name: one[name] for one in given for name in one})


@contextmanager
def opened(context: dg.InitResourceContext, *, create: bool) -> Iterator[Services]:
    resources: Mapping[str, Any] = context.resources.original_resource_dict
    settings = settings_with(resources, export=True)
    client = resources[keys.S3].get_client() if keys.S3 in resources else None
    with closing(
        Services(settings, open_ledger(settings, create=create), open_store(settings, client))
    ) as one:
        yield one


def pipeline_resource(required: set[str]) -> dg.ResourceDefinition:
    @dg.resource(required_resource_keys=required)
    def pipeline(context: dg.InitResourceContext) -> Iterator[Services]:
        """Opens the ledger, the store and the worker processes that the other resources describe."""
        with opened(context, create=True) as services:
            log_as_json(services.settings.log_level)
            yield services

    return pipeline
