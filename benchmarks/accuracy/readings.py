"""Reads labelled sets of documents through every stage that needs no ledger, on all cores."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.accuracy.terms import POLICY
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, OurSide, Report
from contract_assets.extraction.models import Extraction, Limits, NeedsOcr
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import tasks
from contract_assets.prescreen.models import PrescreenResult

Label = dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """What the stages made of one labelled file. After a failure it holds only the `error`."""

    label: Label
    error: str | None = None
    extraction: Extraction | None = None
    kind: Kind = Kind.CONTRACT
    terms: PrescreenResult | None = None
    report: Report | None = None


def read_set(labels: Path, *, scans: bool) -> list[Reading]:
    """`labels` has a JSON line for each file beside it. Without `scans`, those that need OCR are left out."""
    listed = [json.loads(line) for line in labels.read_text("utf-8").split("\n") if line.strip()]
    with ProcessPoolExecutor() as pool:
        readings = pool.map(_read, [(labels.parent, label, scans) for label in listed], chunksize=4)
        return [reading for reading in readings if reading]


def were_read(readings: Sequence[Reading]) -> Iterator[tuple[Label, Extraction, PrescreenResult, Report]]:
    for each in readings:
        if each.extraction and each.terms and each.report:
            yield each.label, each.extraction, each.terms, each.report


def _read(job: tuple[Path, Label, bool]) -> Reading | None:
    folder, label, scans = job
    try:
        extraction, kind = tasks.extract((folder / label["file"]).read_bytes(), Limits(ocr=scans))
    except NeedsOcr:
        return None
    except Failure as failure:
        return Reading(label, failure.code)
    terms = tasks.prescreen(extraction, POLICY)
    side = OurSide.of(label["our_side"]) if "our_side" in label else OurSide()
    report = tasks.analyse(extraction.text, kind, terms, Circumstances(our_side=side), None)
    return Reading(label, None, extraction, kind, terms, report)
