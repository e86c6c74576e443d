"""How many paragraphs of seeded contracts come back whole and in order from typeset PDFs.

python -m benchmarks pdf-layouts [--count 24] [--seed 1] [--keep FOLDER] [--misses]
"""

import argparse
import random
import tempfile
from difflib import SequenceMatcher
from pathlib import Path

from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf.reader import read
from contract_assets.language.text import DocumentText, ParagraphKind
from tests.extraction import typeset

LAYOUTS = {"one column": {}, "two columns": {"columns": 2}, "bilingual": {"bilingual": True}}


def contracts(count: int, seed: int) -> list[tuple[str, typeset.Contract]]:
    chance = random.Random(seed)
    made = []
    for index in range(count):
        name = list(LAYOUTS)[index % len(LAYOUTS)]
        switches = {key: chance.random() < 0.5 for key in ("justified", "hanging", "ruled", "hyphenated")}
        style = typeset.Style(
            spacing=chance.choice([0, 6, 10]),
            leading=chance.choice([1, 1.15, 1.5]),
            size=chance.choice([10, 11, 12, 14]),
            **switches,
            **LAYOUTS[name],
        )
        made.append((name, typeset.contract(style, chance.randrange(10**6))))
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="keep the PDFs here, and use those that are here already")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()

    made = contracts(arguments.count, arguments.seed)
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        paths = {
            maker: [folder / f"{maker}-{arguments.seed}-{index}.pdf" for index in range(len(made))]
            for maker in ("LibreOffice", "Chromium")
        }
        if not paths["Chromium"][-1].exists():
            pdfs = typeset.by_libreoffice([contract for _, contract in made], "soffice", Path(scratch))
            pdfs += [typeset.by_chromium(contract, "chromium", Path(scratch)) for _, contract in made]
            for path, pdf in zip(paths["LibreOffice"] + paths["Chromium"], pdfs, strict=True):
                path.write_bytes(pdf)
        for maker, files in paths.items():
            for layout in LAYOUTS:
                chosen = [
                    (path, pair[1]) for path, pair in zip(files, made, strict=True) if pair[0] == layout
                ]
                right = sum(matched(path, contract, arguments.misses) for path, contract in chosen)
                total = sum(len(contract.paragraphs) for _, contract in chosen)
                print(f"{maker:12} {layout:12} {right} of {total} paragraphs ({right / total:.1%})")


def matched(path: Path, contract: typeset.Contract, show: bool) -> int:
    paragraphs = DocumentText.of(read(path.read_bytes(), Limits()).blocks).paragraphs
    found = [paragraph.text for paragraph in paragraphs if paragraph.kind is not ParagraphKind.NOTE]
    matcher = SequenceMatcher(None, contract.paragraphs, found, autojunk=False)
    if show and found != contract.paragraphs:
        print(path.name, contract.style)
        wanted, got = (" ¶ ".join(texts).split() for texts in (contract.paragraphs, found))
        for group in list(SequenceMatcher(None, wanted, got, autojunk=False).get_grouped_opcodes(2))[:3]:
            (_, i, _, k, _), (_, _, j, _, m) = group[0], group[-1]
            print(f"  {' '.join(wanted[i:j])[:120]!r} came as {' '.join(got[k:m])[:120]!r}")
    return sum(block.size for block in matcher.get_matching_blocks())
