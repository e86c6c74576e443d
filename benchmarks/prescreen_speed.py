"""Times the prescreen in CPU time: a 10-page contract, ten times that, a first call, and hostile runs.

Usage: python benchmarks/prescreen_speed.py. Exits with 1 when a target is missed.
"""

import json
import statistics
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from time import process_time

from contract_assets.extraction.extract import extract
from contract_assets.language.scan import Scan
from contract_assets.language.text import Block, DocumentText
from contract_assets.prescreen.models import RoutingPolicy
from contract_assets.prescreen.screen import prescreen

CORPUS = Path(__file__).parent / "corpus" / "contracts-tuning"
PAGE = 2_500  # Characters.
TARGET_MS = 15
LINEAR = 15  # Ten times the text may take this many times as long.
RUNS = (
    "7",
    "7 ",
    "1.",
    "1,000",
    " ",
    "\n",
    '"',
    "«",
    '" ',
    "(",
    "_",
    "| ",
    "а",
    "ооо ",
    "и ",
    "руб. ",
    "1 руб. ",
)
RUNS += (
    "сто ",
    "01.02.2026 ",
    "договор действует до ",
    "неустойка не ",
    "ндс ",
    "итого | 1\n",
    "ИНН 7707083893 ",
)
FIRST_CALL = """
import sys, time
import pydantic.main, contract_assets.language.text
started = time.process_time()
from contract_assets.prescreen.screen import DocumentText, RoutingPolicy, prescreen
imported = time.process_time()
prescreen(DocumentText.of_lines(sys.stdin.buffer.read().decode()), None, RoutingPolicy())
print((imported - started) * 1000, (time.process_time() - imported) * 1000)
"""


def contracts() -> list[DocumentText]:
    labels = map(json.loads, (CORPUS / "gold.jsonl").read_text("utf-8").splitlines())
    return [extract((CORPUS / label["file"]).read_bytes()).text for label in labels if label["is_contract"]]


def lengthened(contract: DocumentText, others: list[DocumentText], pages: int) -> DocumentText:
    """A contract followed by the clauses of other Russian ones, up to a number of pages."""
    blocks = [Block(p.text, p.kind) for p in contract.paragraphs]
    size = len(contract.text)
    for paragraph in cycle(p for other in others for p in other.paragraphs[6:]):
        if size >= pages * PAGE:
            break
        blocks.append(Block(paragraph.text, paragraph.kind))
        size += len(paragraph.text) + 1
    return DocumentText.of(blocks)


def milliseconds(text: DocumentText) -> float:
    started = process_time()
    prescreen(text, None, RoutingPolicy(auto_approve=True))
    return (process_time() - started) * 1000


def best_of(rounds: int, texts: list[DocumentText]) -> list[float]:
    """Each text's best time. The rounds are spread out, since a busy neighbour inflates even CPU time."""
    times = [[milliseconds(text) for text in texts] for _ in range(rounds)]
    return [min(each) for each in zip(*times, strict=True)]


def main() -> int:
    texts = contracts()
    clean = [t for t in texts if Scan(t).languages == ("ru",) and not Scan(t).is_noisy]
    rotations = [(text, clean[n % len(clean) :] + clean) for n, text in enumerate(texts)]
    ten = best_of(10, [lengthened(text, others, 10) for text, others in rotations])
    hundred = best_of(2, [lengthened(text, others, 100) for text, others in rotations])
    median, growth = statistics.median(ten), statistics.median(hundred) / statistics.median(ten)
    print(f"10 pages:   median {median:.1f} ms, slowest {max(ten):.1f} ms, over {len(ten)} contracts")
    print(f"100 pages:  median {statistics.median(hundred):.1f} ms, {growth:.1f} times as long")

    first = subprocess.run(
        [sys.executable, "-c", FIRST_CALL], input=texts[0].text.encode(), capture_output=True, check=True
    )
    print(
        "First call: import {:.0f} ms, one small contract {:.0f} ms".format(*map(float, first.stdout.split()))
    )

    hostile = {}
    for run in RUNS:
        # Before the text a run meets the readers of the title and the parties, and after it all the others.
        sizes = [run * (size // len(run)) for size in (10 * PAGE, 100 * PAGE)]
        pairs = [[f"Договор № 1\n{junk}\n{texts[0].text}", f"{texts[0].text}\nЦена {junk}"] for junk in sizes]
        hostile[run] = [max(best_of(3, list(map(DocumentText.of_lines, pair)))) for pair in pairs]
    worst = max(hostile, key=lambda run: hostile[run][1])
    steepest = max(large / max(small, TARGET_MS) for small, large in hostile.values())
    print(
        f"100 pages of one repeated run: slowest {hostile[worst][1]:.0f} ms ({worst!r}), steepest growth "
        f"{steepest:.1f}"
    )
    return int(median >= TARGET_MS or max(growth, steepest) > LINEAR)


if __name__ == "__main__":
    sys.exit(main())
