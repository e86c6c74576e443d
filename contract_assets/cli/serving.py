"""`contracts serve`: the web app in this process, and Dagster's processes as its children."""

import logging
import sys
import threading
from contextlib import ExitStack

from contract_assets.cli import doctor
from contract_assets.cli.listening import is_loopback, listen, needs_login, web_server
from contract_assets.cli.words import say, tr
from contract_assets.pipeline.services import Services
from contract_assets.settings import Settings
from contract_assets.settings.destinations import destinations
from contract_assets.system.logs import log_as_json
from contract_assets.system.parent_watchdog import stop_signals
from contract_assets.web.app import create_app

log = logging.getLogger(__name__)


def serve_all(
    services: Services, host: str, port: int, dagster_port: int | None, *, login: bool = False
) -> int:
    login = needs_login(services, host, asked=login)
    log_as_json(services.settings.log_level)
    for line in destinations(services.settings):
        say(line, file=sys.stderr)
    _warn_of_outages(services.settings)
    stop = stop_signals()
    dagster_url = f"http://127.0.0.1:{dagster_port}" if dagster_port else None
    web = web_server(create_app(services, dagster_url, login=login))
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port, "--port"))
        dagster = None
        if dagster_port:
            from contract_assets.orchestration.servers import dagster_servers

            listen("127.0.0.1", dagster_port, "--dagster-port").close()
            ui = ["contract_assets.cli.main:main", "dagster-ui", "--port", str(dagster_port)]
            ui += ["--login"] if login else []
            dagster = stack.enter_context(dagster_servers(services.settings, ui))
        thread = threading.Thread(target=web.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, web, "should_exit", True)
        say(
            tr("App and API  http://{what}:{port}", what=f"[{host}]" if ":" in host else host, port=port),
            file=sys.stderr,
        )
        if not is_loopback(host):
            say(tr("This is plain HTTP: passwords need an HTTPS proxy in front of it."), file=sys.stderr)
        if dagster_url:
            say(
                tr(
                    "Dagster      {dagster_url}\nInbox        {inbox}",
                    dagster_url=dagster_url,
                    inbox=services.settings.inbox,
                ),
                file=sys.stderr,
            )
        if not login:
            say(tr("No login: anyone on this machine gets in, until `contracts user add`."), file=sys.stderr)
        say(tr("Ctrl-C stops it."), file=sys.stderr)
        while thread.is_alive() and not stop.wait(0.5):
            if dagster:
                dagster.restart_the_dead()
    return 0 if stop.is_set() else 1


def _warn_of_outages(settings: Settings) -> None:
    """Warn if the store or the broker is down. The server still starts, and work resumes once they are up."""
    checks = [doctor.check_store(settings)]
    if settings.celery_broker_url:
        checks.append(doctor.check_broker(settings))
    for check in checks:
        if check.state != "ok":
            log.warning("%s", check.detail)
