"""The lines of the benchmarks' table, and the one way in which any table is printed."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

HEADINGS = ("Row", "Work", "Small, or baseline", "Large, or ours", "Ratio", "Peak MB", "Target", "Met")


class Line(NamedTuple):
    """`small` and `large` are the two things compared: two sizes, or a baseline and ours."""

    work: str
    small: str = ""
    large: str = ""
    ratio: float | None = None
    megabytes: str = ""
    target: str = ""
    is_met: bool | None = None
    cost: float | None = None  # Set for one of a feature's many calls.

    def cells(self) -> list[str]:
        ratio = "" if self.ratio is None else f"{self.ratio:.{2 if self.ratio < 1 else 1}f}"
        met = {None: "", True: "yes", False: "NO"}[self.is_met]
        return [self.work, self.small, self.large, ratio, self.megabytes, self.target, met]


def worth_showing(lines: list[Line]) -> list[Line]:
    """Of a feature's calls, the one that costs most and those that miss the target."""
    most = max((line.cost or 0 for line in lines), default=0)
    return [line for line in lines if line.cost in (None, most) or line.is_met is False]


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.{int(seconds < 0.01)}f} ms" if seconds < 1 else f"{seconds:.1f} s"


def against(work: str, theirs: float, ours: float, target: float | None = None, megabytes: float = 0) -> Line:
    """Our seconds beside a baseline's. The target is for their ratio."""
    judged = (str(target), ours / theirs <= target) if target else ()
    peak = f"{megabytes:.0f}" if megabytes else ""
    return Line(work, duration(theirs), duration(ours), ours / theirs, peak, *judged)


def at_most(work: str, figure: float, target: float, shown: Callable[[float], str] = duration) -> Line:
    return Line(work, large=shown(figure), target=shown(target), is_met=figure <= target)


def print_cells(cells: Iterable[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_headings(*headings: str, texts: int = 1) -> None:
    """The first `texts` columns hold words, and the others figures."""
    print_cells(headings)
    print(f"|{'---|' * texts}{'---:|' * (len(headings) - texts)}")


def print_columns(columns: Mapping[str, Mapping[str, object]]) -> None:
    print_headings("", *columns)
    for row in next(iter(columns.values())):
        print_cells([row, *(column[row] for column in columns.values())])
