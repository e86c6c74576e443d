"""The homes that the rows work in. Each is built once, and kept if the command is given a folder."""

import io
import os
import random
import shlex
import shutil
import signal
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from unittest.mock import patch

import psycopg2
from fastapi.testclient import TestClient

from benchmarks.shared.growth import apart, growth
from contract_assets.cli.main import app
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Mode, Source
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import settings_from
from contract_assets.web.app import create_app
from tests.servers import Postgres


class Home:
    """A home as a user meets it: by commands, the API and pages. `names` fill the {gaps} of a call."""

    def __init__(self, folder: Path, variables: dict[str, str]):
        self.folder, self.names = folder, {"out": folder / "out"}
        self.variables = {"CONTRACTS_HOME": str(folder), **variables}

    @cached_property
    def services(self):
        return open_services(settings_from(self.variables), create=True)

    @cached_property
    def client(self):
        return TestClient(create_app(self.services), base_url="http://127.0.0.1")

    def call(self, call: str, **options):
        """Run `contracts …` in this process, or send `GET /…`. A refusal raises. Each {number} is new."""
        first, rest = call.format(**self.names, number=random.randrange(1, 10**7)).split(" ", 1)
        with patch.dict(os.environ, self.variables):  # Dagster's storage finds its home by them too.
            if first == "contracts":
                return self._command(shlex.split(rest))
            answer = self.client.request(first, rest, **options)
        if answer.is_error:
            raise RuntimeError(f"{first} {rest}: {answer.status_code} {answer.text[:300]}")
        return answer

    def _command(self, words):
        with (
            (self.folder / "printed.txt").open("w") as printed,
            redirect_stdout(printed),
            redirect_stderr(printed),
        ):
            if status := app(words, "contracts", standalone_mode=False):
                raise RuntimeError(f"contracts {words[0]} ended with {status}: see {printed.name}")

    def take(self, files: dict[str, bytes], **arrival) -> list[str]:
        """Put files through the pipeline, without Dagster, and return their ids."""
        how = Arrival(source=Source.CLI, mode=Mode.FULL, **arrival)
        ids = [ingest(self.services, io.BytesIO(it), name, how).document_id for name, it in files.items()]
        list(run_batch(self.services, Batch(uuid.uuid4().hex, tuple(ids))))
        return ids

    def ids(self, query: str = "") -> list[str]:
        return [item["id"] for item in self.call(f"GET /documents?{query}").json()["items"]]

    def close(self):
        if "services" in vars(self):
            self.services.close()


def calls(sizes: str, homes: list[Home], *called: str, **options):
    """A line for each call, made in a small and in a large home."""
    for call in called:
        for home in homes:
            home.client.get("/nowhere")  # The app prepares its routes at the first request.
            home.services.ledger.close()  # A fork must not share connections.
        yield growth(f"{sizes}: `{call}`", partial(Home.call, call=call), *homes, **options)


class _KeptPostgres(Postgres):
    """Its data outlives it, in the folder `kept`."""

    stop_signal = signal.SIGINT

    def __init__(self, kept):
        self.kept = kept

    def prepare(self):
        super().prepare()
        made = self.folder / "data"
        shutil.move(made, self.folder / "spare" if self.kept.exists() else self.kept)
        made.symlink_to(self.kept)


@dataclass
class Bench:
    """What the command was asked, and the homes that it has opened."""

    folder: Path
    data: Path | None
    released: Path | None
    documents: int
    database: str
    closing: ExitStack
    _homes: dict[str, Home] = field(default_factory=dict)

    def home(self, name: str, build, like: Home | None = None) -> Home:
        """The home of this name. If it was not kept, `build(home)` fills a new one or a copy of `like`."""
        name = f"{name}-{'real' if self.data else 'fictional'}-{self.database}"
        if name not in self._homes:
            done = self.folder / name / "built"
            if not done.exists():
                new = self.new_home(name, like)
                apart(partial(_build, new, build))
                done.touch()
            self._homes[name] = self.closing.enter_context(closing(Home(done.parent, self._database(name))))
        return self._homes[name]

    def new_home(self, name: str, like: Home | None = None) -> Home:
        shutil.rmtree(self.folder / name, ignore_errors=True)
        (self.folder / name).mkdir()
        if like:
            shutil.copytree(like.folder, self.folder / name, ignore=lambda *_: ["built"], dirs_exist_ok=True)
        if variables := self._database(name):
            with closing(psycopg2.connect(f"{self._server}/postgres")) as connection:
                connection.autocommit = True
                connection.cursor().execute(f'DROP DATABASE IF EXISTS "{name}"')
                template = like.folder.name if like else "template1"
                connection.cursor().execute(f'CREATE DATABASE "{name}" TEMPLATE "{template}"')
        return Home(self.folder / name, variables)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A folder that is never kept. Changes to the environment end with it."""
        with tempfile.TemporaryDirectory(prefix="bench-") as folder, patch.dict(os.environ):
            yield Path(folder)

    def _database(self, name: str) -> dict[str, str]:
        return {"CONTRACTS_DATABASE_URL": f"{self._server}/{name}"} if self.database == "postgres" else {}

    @cached_property
    def _server(self) -> str:
        self.folder.chmod(self.folder.stat().st_mode | 0o011)  # Postgres may run as another user.
        server = self.closing.enter_context(_KeptPostgres(self.folder / "postgres"))
        return f"postgresql://postgres@127.0.0.1:{server.port}"


def _build(home, build):
    with closing(home):
        build(home)
