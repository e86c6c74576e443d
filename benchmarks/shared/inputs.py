"""The texts that the rows work on: real ones if the command is given the sets, or else fictional ones."""

import json
import random
from functools import cache
from itertools import cycle
from pathlib import Path

from contract_assets.extraction.extract import extract
from contract_assets.language.scan import Scan

PAGE = 2_500  # Characters.
CORPUS = Path(__file__).parents[1] / "corpus"
EXAMPLES = Path(__file__).parents[2] / "examples"


def labels_in(folder: Path) -> list[dict]:
    return list(map(json.loads, (folder / "gold.jsonl").read_text("utf-8").splitlines()))


@cache
def _sources() -> list[list[str]]:
    folder = CORPUS / "contracts-tuning"
    texts = (
        extract((folder / it["file"]).read_bytes()).text for it in labels_in(folder) if it["is_contract"]
    )
    clean = [text for text in texts if Scan(text).languages == ("ru",) and not Scan(text).is_noisy]
    return [[paragraph.text for paragraph in text.paragraphs] for text in clean]


def paragraphs_of(number: int) -> list[str]:
    """One contract, continued with stretches of clauses from others until it has ten pages."""
    luck = random.Random(number)
    lines = [*luck.choice(_sources()), f"Экземпляр {number}"]
    while sum(map(len, lines)) < 10 * PAGE:
        other = luck.choice(_sources())
        start = luck.randrange(4, len(other) - 8)
        lines += other[start : start + 8]
    return lines


def sample_files(data: Path | None) -> dict[str, bytes]:
    """Fifty documents, of which the large homes are copies."""
    if data is None:
        family = [EXAMPLES / "Поставка 17.docx", *sorted((EXAMPLES / "family").iterdir())]
        made = {f"Договор {n}.txt": "\n".join(paragraphs_of(n)).encode() for n in range(50 - len(family))}
        return made | {path.name: path.read_bytes() for path in family}
    paths = [*sorted((data / "amendments").glob("*.txt")), *sorted((data / "cuad").glob("*.txt"))[::50]]
    paths += [path for path in sorted((data / "ru").iterdir()) if path.suffix in (".docx", ".txt")]
    return {path.name: path.read_bytes() for path in paths[:50]}


def long_contract(data: Path | None, pages: int, language: str = "ru") -> list[str]:
    """The paragraphs of one contract after another, up to so many pages."""
    folder = data / {"ru": "ru-forms", "en": "cuad"}[language] if data else CORPUS / "contracts-second"
    files = [it["file"] for it in labels_in(folder) if it.get("document_form", "contract") == "contract"]
    lines, size = [], 0
    for name in cycle(name for name in files if name.endswith(".txt")):
        for paragraph in extract((folder / name).read_bytes()).text.paragraphs:
            if (size := size + len(paragraph.text)) > pages * PAGE:
                return lines
            lines.append(paragraph.text)
    raise ValueError(f"{folder} has no contract as a text file.")
