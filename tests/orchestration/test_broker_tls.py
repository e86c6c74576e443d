"""A real Redis behind TLS, as both of our clients reach it: Celery, and redis-py for the heartbeat."""

import pytest
import redis
from kombu.exceptions import OperationalError

from contract_assets.messages.failures import Failure
from contract_assets.orchestration import celery_heartbeat
from contract_assets.orchestration.celery_config import broker_url
from contract_assets.orchestration.celery_launcher import QueueLauncher
from contract_assets.settings import SettingError, settings_from
from tests.certificates import self_signed
from tests.programs import program
from tests.servers import Server

SHARED = {"CONTRACTS_DATABASE_URL": "postgresql://127.0.0.1:9/contracts", "CONTRACTS_S3_BUCKET": "contracts"}


class TlsRedis(Server):
    def prepare(self):
        self.certificate, _ = self_signed(self.folder)

    def command(self):
        tls = ["--tls-cert-file", self.certificate, "--tls-key-file", "key.pem", "--tls-auth-clients", "no"]
        place = ["--bind", "127.0.0.1", "--port", 0, "--tls-port", self.port]
        return [program("redis-server"), *place, *tls, "--save", ""]

    def answers(self):
        return redis.Redis("127.0.0.1", self.port, ssl=True, ssl_ca_certs=self.certificate).ping()

    def url(self, query, host="127.0.0.1"):
        return url_from_setting(f"rediss://{host}:{self.port}/0{query.format(ca=self.certificate)}")


@pytest.fixture(scope="module")
def broker():
    with TlsRedis() as running:
        yield running


def url_from_setting(url):
    return broker_url(settings_from(SHARED | {"CONTRACTS_CELERY_BROKER_URL": url}))


def connect_celery(url):
    with QueueLauncher(url).celery as app, app.connection() as connection:
        return connection.ensure_connection(max_retries=0).default_channel.client.ping()


@pytest.mark.integration
@pytest.mark.parametrize(
    "query",
    [
        "?ssl_ca_certs={ca}",
        "?ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={ca}",
        "?ssl_ca_certs={ca}&ssl_cert_reqs=required",
        "?ssl_cert_reqs=CERT_OPTIONAL&ssl_ca_certs={ca}",
        "?ssl_cert_reqs=CERT_NONE",
    ],
)
def test_both_clients_take_each_spelling_of_the_certificate_check(broker, query):
    url = broker.url(query)
    assert celery_heartbeat.check(url) == f"Redis at 127.0.0.1:{broker.port}"
    with celery_heartbeat.beating(url, "run"):
        assert connect_celery(url)


@pytest.mark.integration
@pytest.mark.parametrize(
    ("query", "host"),
    [
        ("", "127.0.0.1"),
        ("?ssl_cert_reqs=", "127.0.0.1"),
        ("?ssl_cert_reqs=CERT_REQUIRED", "127.0.0.1"),
        ("?ssl_ca_certs={ca}", "localhost"),
    ],
)
def test_both_clients_refuse_an_unknown_authority_or_another_name(broker, query, host):
    url = broker.url(query, host)
    with pytest.raises(Failure, match="certificate verify failed"):
        celery_heartbeat.check(url)
    with pytest.raises(OperationalError, match="certificate verify failed"):
        connect_celery(url)


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("rediss://127.0.0.1:9/0?ssl_cert_reqs=yes", "CERT_REQUIRED"),
        ("redis://127.0.0.1:9/0?ssl_cert_reqs=CERT_REQUIRED", "rediss://"),
    ],
)
def test_a_tls_option_that_cannot_work_is_refused(url, remedy):
    with pytest.raises(SettingError, match=remedy):
        url_from_setting(url)
