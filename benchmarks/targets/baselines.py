"""What the pipeline is compared with. Each gives its seconds a document, and is to be run `apart`."""

import tempfile
import time
from pathlib import Path


def loop(folder: Path) -> float:
    """What a user would script: text only, in one process, storing nothing."""
    import mammoth
    import pymupdf
    from striprtf.striprtf import rtf_to_text

    def docx(path: Path) -> str:
        with path.open("rb") as file:
            return mammoth.extract_raw_text(file).value

    readers = {
        ".docx": docx,
        ".pdf": lambda path: "".join(page.get_text() for page in pymupdf.open(path)),
        ".rtf": lambda path: rtf_to_text(path.read_text(), "cp1251"),
        ".txt": lambda path: path.read_text("utf-8"),
    }
    paths = sorted(folder.iterdir())
    paths, started = paths[:: max(len(paths) // 40, 1)], time.perf_counter()
    for path in paths:
        readers[path.suffix](path)
    return (time.perf_counter() - started) / len(paths)


def textbook(count: int = 6) -> float:
    """Five assets that do nothing, and one run for each document, on Dagster's default storage."""
    import dagster as dg

    partitions, names = dg.DynamicPartitionsDefinition(name="documents"), [f"stage_{n}" for n in range(5)]
    assets = [
        dg.asset(name=name, deps=names[:n][-1:], partitions_def=partitions)(lambda: None)
        for n, name in enumerate(names)
    ]
    job = dg.Definitions(assets, jobs=[dg.define_asset_job("all")]).resolve_job_def("all")
    quiet = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
    compute_logs = {
        "module": "dagster._core.storage.noop_compute_log_manager",
        "class": "NoOpComputeLogManager",
    }
    overrides = {"telemetry": {"enabled": False}, "compute_logs": compute_logs}
    with tempfile.TemporaryDirectory() as home, dg.DagsterInstance.local_temp(home, overrides) as instance:
        keys = [str(number) for number in range(count + 1)]
        instance.add_dynamic_partitions("documents", keys)
        job.execute_in_process(quiet, instance, partition_key=keys.pop())  # The first run creates tables.
        started = time.perf_counter()
        for key in keys:
            job.execute_in_process(quiet, instance, partition_key=key)
        return (time.perf_counter() - started) / len(keys)
