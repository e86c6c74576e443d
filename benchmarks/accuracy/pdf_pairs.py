"""Whether a word processor's file and the PDF that LibreOffice makes of it give the same paragraphs.

python -m benchmarks pdf-pairs FOLDER [--types docx doc rtf] [--cache FOLDER] [--diff]

Notes (headers, footers, footnotes) are left out. The PDFs are kept in the cache, by their source's content.
"""

import argparse
import difflib
import hashlib
import tempfile
from pathlib import Path
from typing import NamedTuple

from contract_assets.extraction.extract import extract
from contract_assets.extraction.office.libreoffice import convert
from contract_assets.language.text import ParagraphKind

FILTERS = {"docx": "MS Word 2007 XML", "doc": "MS Word 97", "rtf": "Rich Text Format"}


class Comparison(NamedTuple):
    original: list[str]
    printed: list[str]

    @property
    def kept(self) -> int:
        """How many of the original's paragraphs the PDF gives letter for letter, in their order."""
        matcher = difflib.SequenceMatcher(None, self.original, self.printed, autojunk=False)
        return sum(block.size for block in matcher.get_matching_blocks())


def paragraphs(data: bytes) -> list[str]:
    return [p.text for p in extract(data).text.paragraphs if p.kind is not ParagraphKind.NOTE]


def printed(path: Path, cache: Path) -> bytes:
    data = path.read_bytes()
    kept = cache / f"{hashlib.sha256(data).hexdigest()[:16]}.pdf"
    if not kept.exists():
        pdf = convert(data, FILTERS[path.suffix[1:].lower()], "pdf", seconds=300)
        if pdf is None:
            raise SystemExit(f"LibreOffice cannot open {path}")
        cache.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pdf)
    return kept.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--types", nargs="+", choices=FILTERS, default=["docx"])
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "pdf-pairs")
    parser.add_argument("--diff", action="store_true", help="print the paragraphs that differ")
    options = parser.parse_args()
    pairs = []
    for path in sorted(path for path in options.folder.iterdir() if path.suffix[1:].lower() in options.types):
        pair = Comparison(paragraphs(path.read_bytes()), paragraphs(printed(path, options.cache)))
        pairs.append(pair)
        print(f"{path.name}: {pair.kept} of {len(pair.original)} paragraphs; the PDF has {len(pair.printed)}")
        if options.diff:
            print(*difflib.unified_diff(*pair, "original", "PDF", lineterm="", n=0), sep="\n")
    equal = sum(pair.original == pair.printed for pair in pairs)
    kept, total = sum(pair.kept for pair in pairs), sum(len(pair.original) for pair in pairs)
    print(f"Equal pairs: {equal} of {len(pairs)}. Equal paragraphs: {kept:,} of {total:,}.")
