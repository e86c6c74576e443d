"""Scans through the whole pipeline, against a loop that renders at 300 dpi and runs Tesseract on one core."""

import time

import pymupdf

from benchmarks.accuracy.real_scans import plain
from benchmarks.shared.costs import screening
from benchmarks.shared.files import write_archive
from benchmarks.shared.growth import cpu_seconds
from benchmarks.shared.inputs import labels_in
from benchmarks.shared.table import against
from contract_assets.system.cores import usable_cores


def _has_no_text(file) -> bool:
    """A scan with a text layer needs no OCR from us, which would flatter the ratio."""
    return not any(page.get_text().strip() for page in pymupdf.open(file))


def scans(bench):
    with bench.scratch() as work:
        if bench.data:
            labelled = (
                bench.data / "ru" / it["file"] for it in labels_in(bench.data / "ru") if it.get("scan")
            )
            files = list(filter(_has_no_text, labelled))
        else:
            files = write_archive(work / "scans", "scan", 2)
        started, spent = time.perf_counter(), cpu_seconds()
        for file in files:
            plain(file)
        loop, loop_cpu = time.perf_counter() - started, cpu_seconds() - spent
        cost = screening(*files, CONTRACTS_HOME=str(work / "home"))
    what = f"{len(files)} {'real' if bench.data else 'generated'} scans on {usable_cores()} cores"
    yield against(f"{what}: Tesseract's loop, and ours", loop, cost.seconds, 0.6, cost.megabytes)
    yield against("The same in CPU time", loop_cpu, cost.all_cpu)
