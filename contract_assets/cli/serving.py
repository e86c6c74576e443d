"""`contracts serve`: the web app in this process, and Dagster's three servers as its children."""

import errno
import ipaddress
import logging
import socket
import sys
import threading
from contextlib import ExitStack

import uvicorn

from contract_assets.cli import doctor
from contract_assets.cli.exits import WrongCall
from contract_assets.ledger import users
from contract_assets.logs import log_as_json
from contract_assets.pipeline.services import Services
from contract_assets.settings import Settings
from contract_assets.tether import stop_signals
from contract_assets.web.app import create_app

log = logging.getLogger(__name__)


def serve_all(
    services: Services, host: str, port: int, dagster_port: int | None, *, login: bool = False
) -> int:
    login = needs_login(services, host, asked=login)
    log_as_json(services.settings.log_level)
    _warn_of_outages(services.settings)
    stop = stop_signals()
    dagster_url = f"http://127.0.0.1:{dagster_port}" if dagster_port else None
    app = create_app(services, dagster_url, login=login)
    web = uvicorn.Server(
        uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5, server_header=False)
    )
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port, "--port"))
        dagster = None
        if dagster_port:
            from contract_assets.orchestration.servers import dagster_servers

            _listen("127.0.0.1", dagster_port, "--dagster-port").close()
            dagster = stack.enter_context(dagster_servers(services.settings, dagster_port))
        thread = threading.Thread(target=web.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, web, "should_exit", True)
        print(f"App and API  http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
        if not _is_loopback(host):
            print("This is plain HTTP: passwords need an HTTPS proxy in front of it.", file=sys.stderr)
        if dagster_url:
            print(f"Dagster      {dagster_url}\nInbox        {services.settings.inbox}", file=sys.stderr)
        print("Ctrl-C stops it.", file=sys.stderr)
        while thread.is_alive() and not stop.wait(0.5):
            if dagster:
                dagster.restart_the_dead()
    return 0 if stop.is_set() else 1


def needs_login(services: Services, host: str, *, asked: bool) -> bool:
    """Any address but loopback does. A server that nobody could log in to is not started."""
    if _is_loopback(host) and not asked:
        return False
    with services.ledger.reading() as db:
        if users.everyone(db):
            return True
    cause = "--login needs users" if asked else f"--host: {host} is not loopback, so it needs users"
    raise WrongCall(f"{cause}, and there are none. Run `contracts user add NAME --role admin`.")


def _warn_of_outages(settings: Settings) -> None:
    """It starts all the same: the ledger can be read meanwhile, and the work goes on once they are back."""
    checks = [doctor.check_store(settings)]
    if settings.celery_broker_url:
        checks.append(doctor.check_broker(settings))
    for check in checks:
        if check.state != "ok":
            log.warning("%s", check.detail)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _listen(host: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        at_fault = option if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        cause = str(error.strerror).partition(" (")[0]  # The rest repeats the address.
        raise WrongCall(f"{at_fault}: cannot listen on {host}:{port} ({cause}). Choose another.") from None
