"""Fits the prescreen's rankers, writes their weights, and prints how they do under cross-validation.

Usage: python -m benchmarks.training.terms FOLDER

FOLDER holds a folder for each labelled set, with its gold.jsonl. Our own corpus and written cases are added.
"""

import argparse
from pathlib import Path

from benchmarks.training.terms import values
from benchmarks.training.terms.labelled import labelled

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("folder", type=Path)
folder = parser.parse_args().folder
if not any(folder.glob("*/gold.jsonl")):
    parser.error(f"{folder} holds no labelled set: no folder in it has a gold.jsonl")
for line in values.fit_all(list(labelled(folder))):
    print(line, flush=True)
