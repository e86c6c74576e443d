"""Closes a websocket once its user is no longer allowed to use it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send


@dataclass
class WatchedSocket:
    """Checks access before each message: the user may log out or lose their role while the socket is open."""

    app: ASGIApp
    is_allowed: Callable[[], Awaitable[bool]]
    _closed: bool = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def is_open() -> bool:
            # `_closed` is read again after the wait, in which another task may have closed the socket.
            if not self._closed and not await self.is_allowed() and not self._closed:
                self._closed = True
                await send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
            return not self._closed

        async def watched_receive() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive" and not await is_open():
                return {"type": "websocket.disconnect", "code": WS_1008_POLICY_VIOLATION}
            return message

        async def watched_send(message: Message) -> None:
            if await is_open():
                await send(message)

        await self.app(scope, watched_receive, watched_send)
