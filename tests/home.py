"""A throw-away home, with the ways in which a test drives and inspects it."""

import io
import json
import os
import subprocess
import sys
import uuid
from contextlib import ExitStack, closing
from functools import cached_property

from contract_assets.ledger import documents, grounding, records
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source, Stage
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.ingest import ingest
from contract_assets.pipeline.runner import run_batch
from contract_assets.resources.opening import open_services
from contract_assets.settings import load_settings

COMMAND = [sys.executable, "-m", "contract_assets.cli"]


class Home:
    """Its settings are in the environment, so commands and Dagster's storage find the same ones."""

    def __init__(self, folder, monkeypatch, workers):
        self.folder, self._monkeypatch, self._workers, self._open = folder, monkeypatch, workers, ExitStack()
        monkeypatch.chdir(folder)
        self.set(CONTRACTS_HOME=folder / "home", CONTRACTS_RETRY_SECONDS=0)

    def set(self, **variables):
        self.close()
        for name, value in variables.items():
            self._monkeypatch.setenv(name, str(value))

    def close(self):
        self._open.close()
        for name in ("services", "instance", "definitions"):
            vars(self).pop(name, None)

    @cached_property
    def services(self):
        services = open_services(load_settings(), create=True)
        services.workers = self._workers  # Shared between tests, since a worker takes a second to start.
        self._open.enter_context(closing(services.ledger))
        return services

    @property
    def ledger(self):
        return self.services.ledger

    # Without Dagster.

    def add(self, data, name="contract.txt", **arrival):
        return ingest(
            self.services, io.BytesIO(data), name, Arrival(source=Source.CLI, **arrival)
        ).document_id

    def run(self, *ids, **batch):
        """The events of one batch."""
        return [
            one for news in run_batch(self.services, Batch(str(uuid.uuid4()), ids, **batch)) for one in news
        ]

    def done(self, data, name="contract.txt", **arrival):
        self.run(key := self.add(data, name, **arrival))
        return key

    def document(self, key):
        with self.ledger.reading() as db:
            return documents.get(db, key)

    def record(self, key):
        with self.ledger.reading() as db:
            return records.load(db, [key])[0]

    def broken_spans(self, key):
        with self.ledger.reading() as db:
            return grounding.broken_spans(db, [key]).get(key, [])

    def attempts(self, key):
        with self.ledger.reading() as db:
            return records.attempts_of(db, key)

    def ids(self, *statuses):
        with self.ledger.reading() as db:
            return documents.ids_with(db, statuses)

    def rows(self, table):
        with self.ledger.reading() as db:
            return db.execute(table.select().order_by(*table.primary_key)).all()

    def execute(self, statement):
        with self.ledger.writing() as db:
            db.execute(statement)

    def import_register(self, data):
        from contract_assets.features.funds.acts.importing import import_rows
        from contract_assets.features.funds.rules.register_file import read_register

        with self.ledger.writing() as db:
            return import_rows(db, read_register(data))

    # With Dagster, in this process.

    @cached_property
    def instance(self):
        from contract_assets.orchestration.instance import open_instance

        return self._open.enter_context(open_instance(self.services.settings))

    @cached_property
    def definitions(self):
        from contract_assets.definitions import build_definitions

        return build_definitions({"contracts_pipeline": self.services})

    def finish(self, *ids):
        from contract_assets.jobs.documents import job_around
        from contract_assets.orchestration.local_runs import finish

        assert finish(self.services, self.instance, job_around(self.services), ids) == []

    def materialise(self, first, last=None, stages=None, tags=None):
        """As the UI does: one partition, or a range of them."""
        import dagster as dg

        from contract_assets.orchestration.events import QUIET

        which = {"dagster/partition": first}
        if last:
            which = {"dagster/asset_partition_range_start": first, "dagster/asset_partition_range_end": last}
        return self.definitions.resolve_job_def("process_documents").execute_in_process(
            instance=self.instance,
            tags=which | (tags or {}),
            run_config=QUIET,
            asset_selection=stages and [dg.AssetKey(stage) for stage in stages],
            raise_on_error=False,
        )

    def partitions(self, *ids):
        """What Dagster shows of each document's stages: M (materialised), F (failed) or - (missing)."""
        import dagster as dg

        from contract_assets.orchestration.graph import documents as definition

        ids = ids or self.ids()
        states = [
            self.instance.get_status_by_partition(dg.AssetKey(s.value), ids, definition) or {} for s in Stage
        ]
        return {
            key: "".join(state[key].name[0] if state.get(key) else "-" for state in states) for key in ids
        }

    def checks(self, asset, name):
        """What the UI's Partitions tab shows of a check: each document's status, such as FAILED."""
        import dagster as dg

        from contract_assets import documents as definition

        key = dg.AssetCheckKey(dg.AssetKey(asset), name)
        with dg.partition_loading_context(dynamic_partitions_store=self.instance):
            state = self.instance.event_log_storage.get_asset_check_state([(key, definition)])[key]
            return {
                document: status.name
                for status, subset in state.subsets.items()
                for document in subset.value.get_partition_keys()
            }

    # From outside, as a user.

    def file(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def command(self, *arguments, **variables):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=1800,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | options
        return subprocess.Popen([*COMMAND, *map(str, arguments)], process_group=0, **options)


def lines(output):
    return [json.loads(line) for line in output.split("\n") if line]
