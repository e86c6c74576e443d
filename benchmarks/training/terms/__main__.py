"""Fits the rankers of the parties and then of the other terms, and prints how they do on documents left out.

Usage: python -m benchmarks.training.terms FOLDER [--labels SET FILE ...]

FOLDER holds a folder for each labelled set, with its gold.jsonl. Our own corpus and written cases are added.
"""

import argparse
from pathlib import Path

from benchmarks.training.terms import parties, values
from benchmarks.training.terms.labelled import labelled
from benchmarks.training.terms.outcomes import tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--labels",
        nargs=2,
        action="append",
        default=[],
        metavar=("SET", "FILE"),
        help="more labels for a set's documents, as JSON lines that each name their `file`",
    )
    arguments = parser.parse_args()
    try:
        documents = labelled(arguments.folder, [(name, Path(file)) for name, file in arguments.labels])
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(*tables([*parties.fit_all(documents), *values.fit_all(documents)]), sep="\n")


if __name__ == "__main__":
    main()
