"""CPU time of the DOCX, RTF and ODT readers beside the usual libraries, and on long or oversized files.

python -m benchmarks.word_processors
"""

import io
import multiprocessing
import random
import resource
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from contract_assets.extraction.extract import extract
from contract_assets.messages.failures import Failure
from tests.extraction.odt_builders import odt
from tests.extraction.samples import RUSSIAN
from tests.extraction.word_builders import CLAUSES, docx, p, style
from tests.extraction.word_samples import convert

TEN_PAGES = 125  # Paragraphs of 40 words.
WORDS = " ".join(RUSSIAN).split()
RUN = (
    '<w:r w:rsidRPr="00A1B2C3"><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" '
    'w:cs="Times New Roman"/>{}<w:sz w:val="24"/><w:szCs w:val="24"/><w:lang w:val="ru-RU"/></w:rPr>'
    '<w:t xml:space="preserve">{} </w:t></w:r>'
)


def edited_docx(paragraphs: int) -> bytes:
    """As Word saves an edited file: a formatted run every two to four words."""
    chance = random.Random(1)

    def paragraph(index: int) -> str:
        sizes = [chance.randint(2, 4) for _ in range(13)]
        runs = (
            RUN.format(chance.choice(["", "<w:b/>"]), " ".join(chance.choices(WORDS, k=k))) for k in sizes
        )
        return p(*runs, item=(1, min(index % 8, 1)))

    styles = "".join(style(f"Style{n}", '<w:jc w:val="both"/>', '<w:sz w:val="24"/>') for n in range(200))
    return docx(*map(paragraph, range(paragraphs)), numbering=CLAUSES, styles=styles)


def milliseconds(work: Callable[[], object], times: int = 21) -> float:
    spent = []
    for _ in range(times):
        start = time.process_time()
        work()
        spent.append(time.process_time() - start)
    return 1000 * statistics.median(spent)


def ten_pages() -> None:
    import mammoth
    from striprtf.striprtf import rtf_to_text

    data = edited_docx(TEN_PAGES)
    theirs = milliseconds(lambda: mammoth.extract_raw_text(io.BytesIO(data)), 5)
    print(f"10 pages, DOCX: {milliseconds(lambda: extract(data)):.1f} ms (mammoth {theirs:.0f} ms)")
    if soffice := shutil.which("soffice"):
        with tempfile.TemporaryDirectory() as folder:
            rtf, text = (convert(soffice, Path(folder), {"a.docx": data}, to)["a"] for to in ("rtf", "odt"))
        theirs = milliseconds(lambda: rtf_to_text(rtf.decode()), 5)
        print(f"10 pages, RTF: {milliseconds(lambda: extract(rtf)):.1f} ms (striprtf {theirs:.0f} ms)")
        print(f"10 pages, ODT: {milliseconds(lambda: extract(text)):.1f} ms")


LARGE: dict[str, Callable[[], bytes]] = {
    "4,000 paragraphs": partial(edited_docx, 4_000),
    "40,000 paragraphs": partial(edited_docx, 40_000),
    "410 MB of spaces": lambda: docx(" " * 410 * 2**20),
    "40 million empty paragraphs": lambda: docx("<w:p/>" * 40_000_000),
    "5 million empty paragraphs": lambda: docx("<w:p/>" * 5_000_000),
    "a paragraph of 20 million runs": lambda: docx(p("<w:r/>" * 20_000_000)),
    "300 million characters": lambda: docx(p("a" * 3_000_000) * 100),
    "ODT, 300 million characters": lambda: odt(f"<text:p>{'a' * 3_000_000}</text:p>" * 100),
    "ODT, 20 million paragraphs": lambda: odt("<text:p/>" * 20_000_000),
    "RTF, 5 million paragraphs": lambda: b"{\\rtf1" + b"\\par" * 5_000_000 + b"}",
    "RTF, 40 million characters": lambda: b"{\\rtf1" + b"\\'e0" * 40_000_000 + b"}",
    "RTF, 25 million Unicode escapes": lambda: b"{\\rtf1" + b"\\u1072?" * 25_000_000 + b"}",
}


def write(name: str, path: Path) -> None:
    path.write_bytes(LARGE[name]())


def measure(name: str, path: Path) -> None:
    start = time.process_time()
    try:
        outcome = f"{len(extract(path.read_bytes()).text.paragraphs):,} read"
    except Failure as failure:
        outcome = failure.code
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{name}: {outcome}, {time.process_time() - start:.2f} s, peak {peak:.0f} MB", flush=True)


def main() -> None:
    ten_pages()
    with tempfile.TemporaryDirectory() as folder:
        for name in LARGE:
            for step in (write, measure):  # Each in a process of its own, so that the peak is the reader's.
                process = multiprocessing.Process(target=step, args=(name, Path(folder) / "file"))
                process.start()
                process.join()


if __name__ == "__main__":
    main()
