"""The pipeline's services as a Dagster resource. It has no config, so no password reaches Dagster's UI."""

from collections.abc import Iterator
from contextlib import closing

import dagster as dg

from contract_assets.pipeline.services import Services
from contract_assets.resources.opening import open_services
from contract_assets.settings import Settings


def services_resource(settings: Settings) -> dg.ResourceDefinition:
    @dg.resource(description="The ledger, the store and the worker processes, as the settings place them.")
    def services() -> Iterator[Services]:
        with closing(open_services(settings, create=True)) as opened:
            yield opened

    return services
