"""Time the built-in analysis in CPU time, and measure its memory.

Usage: python -m benchmarks.analysis_speed. Exits with 1 when a target is missed.
"""

import random
import resource
import statistics
import sys
from pathlib import Path
from time import process_time

from benchmarks.training.written import read_examples
from contract_assets.analysis.analyse import analyse
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms
from contract_assets.system.garbage_collector import collect_rarely

PAGE = 3_000  # Characters.
TARGET_MS, TARGET_MB = 50, 500
LINEAR = 2  # A page of a 1,000-page contract may cost this many times a page of a 10-page one.
# Each language's title, without which the playbook does not apply, and its examples.
LANGUAGES = {
    "Russian": ("ДОГОВОР ПОСТАВКИ № 1", ("ru",)),
    "Belarusian": ("ДАГАВОР ПАСТАЎКІ № 1", ("be",)),
    "English": ("SUPPLY AGREEMENT", ("en", "en-cuad")),
}
LETTER_EXAMPLES = Path(__file__).parent / "training" / "side_letters" / "examples"
RUNS = (
    *("x", "1. ", "1.1\n", "(a) ", "(a)\n", "A. ", "PAY ", "пеня. ", "Pay:\n", "| "),
    "Покупатель не вправе пени 0,1 % не более цену ответственность убытки п. 9.9 других ",
    "except for Section 1 neither party may indemnity liability shall not limit grants price ",
)


def contract(language: str, pages: int, seed: int) -> DocumentText:
    """Numbered sections of example clauses, drawn at random."""
    chance, (title, names) = random.Random(seed), LANGUAGES[language]
    groups = [group for name in names for group in read_examples(name).values()]
    lines, size, section = [title], 0, 0
    while size < pages * PAGE:
        group, section = chance.choice(groups), section % 99 + 1
        lines.append(f"{section}. {chance.choice(group.headings or ['General']).upper()}")
        for number in range(1, chance.randint(3, 8)):
            lines.append(
                f"{section}.{number}. {' '.join(chance.choices(group.clauses, k=chance.randint(1, 4)))}"
            )
            size += len(lines[-1])
    return DocumentText.of_lines("\n".join(lines))


def letter(seed: int) -> DocumentText:
    """Ten pages of numbered example clauses, none of them twice."""
    lines = [
        line
        for path in sorted(LETTER_EXAMPLES.glob("*.en.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]
    clauses = [line for line in lines if line[:1].isalpha()]
    random.Random(seed).shuffle(clauses)
    return DocumentText.of_lines("\n".join(f"{n}. {line}" for n, line in enumerate(clauses, 1))[: 10 * PAGE])


def milliseconds(text: DocumentText, kind: Kind = Kind.CONTRACT) -> float:
    terms = read_terms(text)
    started = process_time()
    analyse(text, kind, terms, Circumstances())
    return (process_time() - started) * 1000


def main() -> int:
    collect_rarely()  # As in a worker.
    met = True
    print(f"First call, which loads the models: {milliseconds(contract('Russian', 1, 0)):.0f} ms")
    for language in LANGUAGES:
        median = statistics.median(milliseconds(contract(language, 10, seed)) for seed in range(1, 22))
        long = milliseconds(contract(language, 1000, 0))
        print(f"{language}: 10 pages {median:.1f} ms (median of 21), 1,000 pages {long:.0f} ms")
        met &= median < TARGET_MS and long / 100 < LINEAR * median
    median = statistics.median(milliseconds(letter(seed), Kind.MSL) for seed in range(11))
    print(f"A master side letter: 10 pages {median:.1f} ms (median of 11)")
    repeated = {
        run: DocumentText.of_lines("SUPPLY AGREEMENT\n" + run * (10 * PAGE // len(run))) for run in RUNS
    }
    slowest = max((milliseconds(text), run) for run, text in repeated.items())
    print(f"Slowest 10 pages of one repeated fragment: {slowest[0]:.0f} ms, {slowest[1]!r}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Peak memory: {peak:.0f} MB")
    return 0 if met and peak < TARGET_MB else 1


if __name__ == "__main__":
    sys.exit(main())
