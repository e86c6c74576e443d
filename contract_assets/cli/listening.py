"""Opening a web server's port, and deciding whether it starts with the login on."""

import asyncio
import errno
import ipaddress
import socket

import uvicorn
from starlette.types import ASGIApp

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.words import tr
from contract_assets.features.access.queries import has_users
from contract_assets.pipeline.services import Services


def needs_login(services: Services, host: str, *, asked: bool) -> bool:
    """Whether the server starts with the login on, which it does once users exist.

    Without users it refuses `--login`, and any host but loopback.
    """
    if has_users(services.ledger):
        return True
    if is_loopback(host) and not asked:
        return False
    cause = (
        tr("--login needs users")
        if asked
        else tr("--host: {host} is not loopback, so it needs users", host=host)
    )
    raise WrongCall(
        tr("{cause}, and there are none. Run `contracts user add NAME --role admin`.", cause=cause)
    )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        at_fault = option if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        cause = str(error.strerror).partition(" (")[0]  # The rest repeats the address.
        raise WrongCall(
            tr(
                "{at_fault}: cannot listen on {host}:{port} ({cause}). Choose another.",
                at_fault=at_fault,
                host=host,
                port=port,
                cause=cause,
            )
        ) from None


class _QuietServer(uvicorn.Server):
    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, only to see whether it must stop."""
        while not await self.on_tick(0):
            await asyncio.sleep(0.5)


def web_server(app: ASGIApp) -> uvicorn.Server:
    return _QuietServer(
        uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5, server_header=False)
    )
