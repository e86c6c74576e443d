"""The broker's URL, the queues, and the changes to dagster.yaml for Celery. It does not import Celery."""

import re
from importlib.util import find_spec
from urllib.parse import parse_qsl, urlencode, urlsplit

import yaml

from contract_assets.messages import Message
from contract_assets.settings import SettingError, Settings

# The queue for runs that a person starts in Dagster's UI. They may include OCR and model calls.
MANUAL = "manual"
# Each queue, and how many of its runs a worker does at once.
QUEUES = {"fresh": 2, "bulk": 1, "ocr": 1, "model": 1, MANUAL: 1}
CELERY_QUEUE = "dagster-celery/queue"  # The tag by which dagster-celery chooses a run's queue.
# The tag of a run that must stay on the sensors' machine, which has the inbox. Its value is the host name.
MACHINE = "contracts/machine"

_NAME = "CONTRACTS_CELERY_BROKER_URL"
_LONGEST_WAIT_SECONDS = 12 * 3600


def broker_url(settings: Settings) -> str:
    """The broker's URL. Raises `SettingError` if the settings would not work across several machines."""
    url = settings.celery_broker_url
    if url is None:
        raise SettingError(Message("settings.broker_not_set", name=_NAME))
    if not _is_redis(url):
        raise SettingError(Message("settings.broker_form", name=_NAME))
    if not (settings.on_postgres and settings.s3_bucket):
        raise SettingError(Message("settings.broker_needs_shared", name=_NAME))
    if not (find_spec("dagster_celery") and find_spec("redis")):
        raise SettingError(Message("settings.broker_no_celery", name=_NAME))
    return with_certificate_check(url)


def with_certificate_check(url: str) -> str:
    """The URL with `ssl_cert_reqs` spelled so that both Celery and redis-py accept it.

    Certificates are checked unless the URL turns that off. By default Celery would accept any certificate.
    """
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query))
    if parts.scheme == "redis":
        if any(name.startswith("ssl_") for name in query):
            raise SettingError(Message("settings.broker_tls", name=_NAME))
        return url
    check = query.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if check not in ("required", "optional", "none"):
        raise SettingError(Message("settings.broker_cert", name=_NAME))
    return parts._replace(query=urlencode(query | {"ssl_cert_reqs": check})).geturl()


def _is_redis(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_place = bool(parts.hostname) and parts.port != 0
    except ValueError:  # Its message could quote the password.
        return False
    return parts.scheme in ("redis", "rediss") and has_place and bool(re.fullmatch(r"(/\d*)?", parts.path))


def on_celery(dagster_yaml: bytes, settings: Settings) -> bytes:
    """The one-machine dagster.yaml, changed to send its runs to workers."""
    broker_url(settings)
    config = yaml.safe_load(dagster_yaml)
    config["run_launcher"] = {"module": f"{__package__}.celery_launcher", "class": "QueueLauncher"}
    # How much runs at once is now a matter of how many workers there are.
    config["run_coordinator"]["config"].update(max_concurrent_runs=-1, tag_concurrency_limits=[])
    # To Dagster, a run that waits for a free worker is a run that is slow to start.
    config["run_monitoring"].update(start_timeout_seconds=_LONGEST_WAIT_SECONDS, poll_interval_seconds=10)
    return yaml.safe_dump(config, sort_keys=False).encode()
