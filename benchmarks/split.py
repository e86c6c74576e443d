"""Splits the real sets into a part to tune on and a fifth that is set aside for measuring.

    python -m benchmarks.split DATA OUT

It writes OUT/tuning/SET and OUT/held-out/SET, with links to the documents and their share of the labels.
"""

import argparse
import json
import re
import zlib
from pathlib import Path
from typing import Any

SETS = ("cuad", "nda", "licences", "amendments", "ru", "ru-forms")
_RU_SEED = 521  # Picked from the files' kinds alone, for a fifth with filled contracts, offers and forms.


def filer_hash(file: str) -> int:
    """The same for all contracts of one filer, whose name opens the file's."""
    return zlib.crc32(re.sub(r"^\d+-", "", file)[:8].encode())


def is_held_out(set_name: str, label: dict[str, Any]) -> bool:
    """Documents of one source, or of one filer, stay together. Other sets have one source, and go by file."""
    if set_name == "ru":
        return zlib.crc32(label["source"].encode(), _RU_SEED) % 5 == 0
    if set_name == "amendments":
        return zlib.crc32(label["file"].partition("-")[0].encode()) % 5 == 0
    return filer_hash(label["file"]) % 5 == 0


def split(folder: Path, out: Path) -> None:
    labels = map(json.loads, _lines(folder / "gold.jsonl"))
    parts = {each["file"]: "held-out" if is_held_out(folder.name, each) else "tuning" for each in labels}
    for part in ("tuning", "held-out"):
        (target := out / part / folder.name).mkdir(parents=True)
        for file in (file for file in parts if parts[file] == part):
            (target / file).symlink_to((folder / file).resolve())
        for listing in folder.glob("*.jsonl"):
            kept = (line for line in _lines(listing) if parts[json.loads(line)["file"]] == part)
            (target / listing.name).write_text("".join(f"{line}\n" for line in kept), "utf-8")


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").split("\n") if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    for name in SETS:
        split(arguments.data / name, arguments.out)


if __name__ == "__main__":
    main()
