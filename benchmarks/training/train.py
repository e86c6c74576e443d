"""Rebuild the built-in engine's weights for contracts.

    python -m benchmarks.training.train CUAD_FOLDER [--hold-out] [--output FILE]

The folder holds CUAD v1's contracts (The Atticus Project, CC BY 4.0) and a gold.jsonl of their clauses,
in the shape that benchmarks/accuracy/clauses.py describes.
"""

import argparse
from pathlib import Path

from benchmarks.accuracy.clauses import is_held_out, read_labelled
from benchmarks.training.cuad_model import Trainer, corpus_of
from benchmarks.training.topic_models import train_cyrillic, train_english
from contract_assets.analysis.builtin import weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hold-out", action="store_true", help="leave out the fifth that is for measuring")
    parser.add_argument("--output", type=Path, default=weights.BUNDLED)
    args = parser.parse_args()
    documents = list(read_labelled(args.folder, lambda file: not (args.hold_out and is_held_out(file))))
    corpus = corpus_of(documents)
    weights.save(args.output, Trainer(corpus).model(), train_english(corpus), train_cyrillic())
    print(
        f"{args.output}: trained on {len(documents)} contracts, version {weights.load(args.output).version}"
    )


if __name__ == "__main__":
    main()
