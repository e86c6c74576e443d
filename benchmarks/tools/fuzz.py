"""Seeded mutation run over every format. Exits 1 on anything but a stated failure, or on a slow case.

    python -m benchmarks fuzz [--cases 2000] [--seed 1] [--only docx,rtf] [--direct] [--ocr]

DOC gets a hundredth of the cases: each of them starts LibreOffice.
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks.tools.fuzz_mutations import (
    mutate,
    mutate_7z,
    mutate_package,
    mutate_pages,
    mutate_rtf,
    mutate_tree,
)
from benchmarks.tools.fuzz_seeds import seeds
from contract_assets.extraction import archives
from contract_assets.extraction.clues import clues_in
from contract_assets.extraction.detect import flavour_of
from contract_assets.extraction.extract import extract, to_markdown
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.page_images import render
from contract_assets.language.text import DocumentText
from contract_assets.messages.failures import Failure
from tests.extraction.mail.outlook_builder import msg, packed_rtf

STATED = {"read", "empty", "encrypted", "corrupt", "unsupported", "too_large", "no_such_page"}
SLOW_SECONDS = 2
PAGES = ("pdf", "image", "phone-image")
MUTATIONS = {
    **dict.fromkeys(("docx", "docx-as-markdown", "odt", "xlsx", "ods"), mutate_package),
    **dict.fromkeys(PAGES, mutate_pages),
    "7z": mutate_7z,
    "rtf": mutate_rtf,
    "xml": mutate_tree,
}


def read(kind: str, seed: bytes, data: bytes, options: argparse.Namespace) -> None:
    limits = Limits(ocr=options.ocr, conversion_seconds=30)
    if kind in PAGES:
        with suppress(Failure):
            render(data, 1, 200)
    clues_in(data, limits)
    if kind in ("zip", "7z", "rar"):
        archives.is_archive(data)
        for member in archives.members(data):
            if member.failure:
                raise member.failure
    elif kind == "docx-as-markdown":
        to_markdown(data, limits)
    elif options.direct and kind != "rtf-in-msg":
        DocumentText.of(flavour_of(seed).read(data, limits).blocks).text.encode()
    else:
        found = extract(msg(rtf=packed_rtf(data)) if kind == "rtf-in-msg" else data, limits)
        "".join(
            [found.text.text, *found.facts.warnings, *(file.filename for file in found.attachments)]
        ).encode()


def outcome(call: Callable[[], object]) -> str:
    try:
        call()
    except NeedsOcr:
        return "read"
    except Failure as failure:
        return failure.code
    except Exception as error:
        places = traceback.extract_tb(error.__traceback__)
        place = next(place for place in reversed(places) if "contract_assets" in place.filename)
        return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
    return "read"


def run(kind: str, files: list[bytes], options: argparse.Namespace) -> bool:
    change = MUTATIONS.get(kind, mutate)
    outcomes, slowest = Counter[str](), 0.0
    for case in range(options.cases // 100 if kind == "doc" else options.cases):
        chance = random.Random(f"{options.seed} {kind} {case}")
        seed = chance.choice(files)
        data = change(seed, chance)
        start = time.process_time()
        result = outcome(partial(read, kind, seed, data, options))
        slowest = max(slowest, time.process_time() - start)
        outcomes[result] += 1
        if options.keep and result not in STATED:
            (options.keep / f"{kind}-{case}").write_bytes(data)
    print(f"{kind}: {dict(outcomes)}, slowest {slowest:.2f} s", flush=True)
    return set(outcomes) <= STATED and (options.ocr or slowest < SLOW_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000, help="for each kind of file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", type=lambda names: names.split(","), help="kinds of file")
    parser.add_argument("--direct", action="store_true", help="skip detection, which turns many away")
    parser.add_argument("--ocr", action="store_true", help="run Tesseract too, which is far slower")
    parser.add_argument("--keep", type=Path, help="an existing folder for the files that found a fault")
    options = parser.parse_args()
    kinds = {kind: files for kind, files in seeds().items() if kind in (options.only or [kind])}
    verdicts = [run(kind, files, options) for kind, files in kinds.items()]
    sys.exit(0 if all(verdicts) else 1)
