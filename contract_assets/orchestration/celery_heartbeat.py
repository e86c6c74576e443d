"""A heartbeat for runs on other machines: each run keeps renewing a Redis key that would otherwise expire.

Celery's own record of a task says "started" for ever once the machine is gone. Redis counts the time, so the
machines' clocks need not agree.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from redis import AuthenticationError, Redis, RedisError

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.orchestration.celery_config import with_certificate_check

SILENCE_SECONDS = 60
_BEAT_SECONDS = 5


def key_of(run_id: str) -> str:
    return f"contracts:alive:{run_id}"


def _connect(url: str) -> Any:
    return Redis.from_url(
        with_certificate_check(url), socket_timeout=_BEAT_SECONDS, socket_connect_timeout=_BEAT_SECONDS
    )


def check(url: str) -> str:
    """Ping Redis. Returns its address without the password, or raises a `Failure`."""
    place = urlsplit(url).netloc.rpartition("@")[2]
    try:
        with _connect(url) as redis:
            redis.ping()
    except RedisError as error:
        cause = str(error).rstrip(".")
        if isinstance(error, AuthenticationError):
            cause = Message("orchestration.wrong_password")
        message = Message("orchestration.broker_unavailable", place=place, cause=cause)
        raise Failure.environment("broker_unavailable", message) from error
    return f"Redis at {place}"


@contextmanager
def beating(url: str, run_id: str) -> Iterator[None]:
    redis, ended = _connect(url), threading.Event()

    def beat() -> None:
        with suppress(RedisError):  # The run itself needs no Redis, and goes on.
            redis.set(key_of(run_id), 1, ex=SILENCE_SECONDS)

    def keep_beating() -> None:
        with redis:
            while not ended.wait(_BEAT_SECONDS):
                beat()

    beat()
    threading.Thread(target=keep_beating, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def is_silent(url: str, run_id: str) -> bool:
    """Whether the run's heartbeat has expired. After a restart of Redis, runs get time to renew theirs."""
    with _connect(url) as redis:
        return not redis.exists(key_of(run_id)) and redis.info()["uptime_in_seconds"] > 3 * _BEAT_SECONDS
