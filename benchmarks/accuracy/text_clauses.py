"""How well plain text is cut into paragraphs, by labelled clauses and by wrapping it again.

    python -m benchmarks text-clauses FOLDER

FOLDER holds the TXT files and a gold.jsonl of lines such as {"file": "a.txt", "clauses": [{"text": "…"}]}.
"""

import argparse
import json
import re
import textwrap
import time
from collections import Counter
from pathlib import Path

from contract_assets.extraction.extract import extract
from contract_assets.language.text import ParagraphKind

MARGIN = 78


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    golds = map(json.loads, (folder / "gold.jsonl").read_text(encoding="utf-8").splitlines())
    count, seconds = Counter[str](), 0.0
    for gold in (gold for gold in golds if gold["file"].endswith(".txt")):
        data = (folder / gold["file"]).read_bytes()
        start = time.process_time()
        paragraphs = extract(data).text.paragraphs
        seconds += time.process_time() - start
        parts = [letters(paragraph.text) for paragraph in paragraphs]
        text, parted = "".join(parts), "\n".join(parts)
        count.update(files=1, lossless=Counter(text) == Counter(letters(data.decode())))
        for clause in (letters(clause["text"]) for clause in gold["clauses"]):
            count.update(clauses=1, found=clause in text, whole=clause in parted)
        prose = [paragraph.text for paragraph in paragraphs if paragraph.kind is not ParagraphKind.NOTE]
        wrapped = [textwrap.fill(paragraph, MARGIN) for paragraph in prose]
        count["paragraphs"] += len(prose)
        for name, gap in (("spaced", "\n\n"), ("dense", "\n")):
            again = extract(gap.join(wrapped).encode()).text.paragraphs
            count[name] += (Counter(map(letters, prose)) & Counter(letters(p.text) for p in again)).total()

    print(f"{count['files']} files, {1000 * seconds / count['files']:.0f} ms of CPU each")
    for title, part, whole in (
        ("files with every letter and digit kept", "lossless", "files"),
        ("clauses found letter for letter", "found", "clauses"),
        ("clauses inside one paragraph", "whole", "clauses"),
        ("paragraphs restored after wrapping, with empty lines between", "spaced", "paragraphs"),
        ("paragraphs restored after wrapping, without", "dense", "paragraphs"),
    ):
        print(f"{title}: {count[part]} of {count[whole]} ({count[part] / count[whole]:.1%})")
