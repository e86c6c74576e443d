"""Times each feature at two sizes, and each target, and prints one table.

    python -m benchmarks [ROW…] [--data FOLDER] [--keep FOLDER]
    python -m benchmarks TOOL [ITS ARGUMENTS]

A feature is timed in CPU time, through its commands, its API and its pages. Its row shows the call that costs
most, and any that misses the target. The exit status is 1 if a target is missed or a row breaks.
"""

import argparse
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path
from pkgutil import resolve_name

from benchmarks.entries import ROWS, TOOLS
from benchmarks.shared.table import HEADINGS, Line, print_cells, print_headings, worth_showing


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="all of them by default")
    add("--list", action="store_true", help="name the rows and the tools")
    add("--all-calls", action="store_true", help="show every call of a feature")
    add("--data", type=_folder, help="the real sets: amendments/, cuad/, ru/ and ru-forms/")
    add("--released", type=_folder, help="a small home of version 0.1.0, for `migration`")
    add("--keep", type=Path, help="a folder in which the homes are built once, and kept")
    add("--documents", type=int, default=10_000, help="of the large archive; the small one has a tenth")
    add("--database", choices=("sqlite", "postgres"), default="sqlite", help="of the features' homes")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}; --list names them")
    if options.documents < 500:
        parser.error("--documents must be 500 or more")
    return options


def _folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {name}")
    return Path(name).resolve()


def _print_entries() -> None:
    for title, entries in {"Rows": ROWS, "Tools, each with its own --help": TOOLS}.items():
        print(f"{title}:", *(f"  {name:16}{entry.about}" for name, entry in entries.items()), sep="\n")


def _lines_of(name: str, bench) -> list[Line]:
    """A row that breaks keeps the lines that it had, and does not stop the others."""
    lines = []
    try:
        lines += resolve_name(f"benchmarks.{ROWS[name].function}")(bench)
    except Exception as error:
        traceback.print_exc()
        lines.append(Line(f"It broke: {type(error).__name__}", is_met=False))
    return lines


def _print_table(options: argparse.Namespace) -> bool:
    import tests.conftest  # noqa: F401  It clears the environment and sets the dummy keys.
    from benchmarks.shared.homes import Bench
    from contract_assets.system.garbage_collector import collect_rarely

    collect_rarely()  # As the product's own processes do.
    is_met, took = True, []
    with ExitStack() as stack:
        folder = Path(options.keep or stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(folder, options.data, options.released, options.documents, options.database, stack)
        print_headings(*HEADINGS, texts=2)
        for name in options.rows or ROWS:
            began = time.monotonic()
            lines = _lines_of(name, bench)
            for line in lines if options.all_calls else worth_showing(lines):
                print_cells([name, *line.cells()])
            is_met &= all(line.is_met is not False for line in lines)
            took.append(f"{name} {time.monotonic() - began:.0f}")
    print(f"\nSeconds that the rows took: {', '.join(took)}", file=sys.stderr)
    return is_met


def main() -> int | None:
    if len(sys.argv) > 1 and (tool := TOOLS.get(sys.argv[1])):
        sys.argv[:2] = [f"python -m benchmarks {sys.argv[1]}"]
        return resolve_name(f"benchmarks.{tool.function}")()
    options = _options()
    return _print_entries() if options.list else int(not _print_table(options))


if __name__ == "__main__":
    sys.exit(main())
