import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.programs import MISSING
from tests.servers import KEY, SECRET, Minio, Postgres, Seaweed

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

for name in list(os.environ):
    if name.startswith(("CONTRACTS_", "PRESCREEN_", "OPENAI_", "AWS_", "DAGSTER_", "S3_", "LANGUAGE", "LC_")):
        del os.environ[name]
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ACCESS_KEY_ID=KEY,
    AWS_SECRET_ACCESS_KEY=SECRET,
    AWS_DEFAULT_REGION="us-east-1",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    DAGSTER_DISABLE_TELEMETRY="1",
    LANG="C.UTF-8",
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """In CI a skipped test is a failed one: everything that the tests need is installed there."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A test may not be skipped in CI. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    if lacking := sorted({reason.split()[1] for reason in reasons if MISSING in reason}):
        terminalreporter.write_line(
            f"Skipped for lack of {', '.join(lacking)}: `make programs` installs them."
        )


@pytest.fixture(scope="session")
def workers():
    from contract_assets.ledger.states import Lane
    from contract_assets.pipeline.workers import Workers

    pools = {Lane.QUICK: Workers(2), Lane.OCR: Workers(1)}
    yield pools
    for pool in pools.values():
        pool.stop()


@pytest.fixture
def home(tmp_path, monkeypatch, workers):
    from tests.home import Home

    home = Home(tmp_path, monkeypatch, workers)
    yield home
    home.close()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def minio():
    with Minio() as server:
        yield server


@pytest.fixture(scope="session")
def seaweed():
    with Seaweed() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.integration)])
def each_home(request, home):
    """The home, once with each database."""
    if request.param == "postgres":
        home.set(CONTRACTS_DATABASE_URL=request.getfixturevalue("postgres").new_database())
    return home
