"""`contracts dagster-ui`: Dagster's webserver, in this process and behind the app's login."""

from pathlib import Path

from dagster_webserver import cli as webserver
from dagster_webserver.app import create_app_from_workspace_process_context
from dagster_webserver.version import __version__

from contract_assets.cli.listening import listen, needs_login, web_server
from contract_assets.features.access.routes.dagster_app import guard_dagster
from contract_assets.orchestration.dagster_internals import (
    WORKSPACE_CONTEXT,
    WORKSPACE_FILE,
    configure_loggers,
    load,
)
from contract_assets.orchestration.instance import open_instance
from contract_assets.pipeline.services import Services
from contract_assets.system.logs import log_as_json


def serve_dagster_ui(services: Services, workspace: Path, host: str, port: int, *, login: bool) -> None:
    """Start Dagster's webserver as `dagster-webserver` does, but wrapped in our login."""
    login = needs_login(services, host, asked=login)
    configure_loggers(formatter="json", log_level="WARNING")
    log_as_json(services.settings.log_level)
    with open_instance(services.settings) as instance:
        instance.optimize_for_webserver(
            webserver.DEFAULT_DB_STATEMENT_TIMEOUT,
            webserver.DEFAULT_POOL_RECYCLE,
            webserver.DEFAULT_POOL_MAX_OVERFLOW,
        )
        with load(WORKSPACE_CONTEXT)(
            instance, load(WORKSPACE_FILE)([str(workspace)]), __version__
        ) as context:
            dagster = create_app_from_workspace_process_context(context, live_data_poll_rate=2000)
            with listen(host, port, "--port") as listener:
                web_server(guard_dagster(dagster, services, login=login)).run([listener])
