"""A name that may be a party's, and the tools that describe the words around it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from contract_assets.language.scan import Place, Scan, Wording

_LEAD = 60  # How many characters before a name a cue may take.


@dataclass(slots=True, eq=False)
class Mention:
    """One place where a document writes a name."""

    name: str
    place: Place
    core: str  # What all spellings of the name share.
    form: str = ""  # What tells namesakes apart, such as the legal form. Empty if it is not stated.
    features: dict[str, float] = field(default_factory=dict)

    def may_be(self, other: "Mention") -> bool:
        """Whether both can be one party: the same name, with no legal forms that differ."""
        return self.core == other.core and (self.form == other.form or not (self.form and other.form))

    def is_like(self, other: "Mention") -> bool:
        """Whether both names begin alike, as those in one group of companies do."""
        return self.core[:5] == other.core[:5]

    def overlaps(self, other: "Mention") -> bool:
        return self.place.start < other.place.end and other.place.start < self.place.end


class Cues:
    """Named patterns for the words beside a name. The name of the one that matches is a feature.

    The patterns must have no capturing groups.
    """

    def __init__(self, patterns: Mapping[str, str], reach: int = _LEAD) -> None:
        self._names, self._reach = ["", *patterns], reach
        # An empty group tells which matched. It comes last, so that a first letter can rule a pattern out.
        choice = "|".join(f"(?:{pattern})()" for pattern in patterns.values())
        self._opening, self._closing = Wording(choice), Wording(choice, frame=r"(?<![^\W\d](?=\w))...$")

    def before(self, scan: Scan, offset: int) -> str:
        """The longest cue that ends at an offset, or an empty string."""
        cue = scan.search(self._closing, offset - self._reach, offset)
        return self._names[cue.lastindex or 0] if cue else ""

    def after(self, scan: Scan, offset: int) -> str:
        """The first cue that begins at an offset, or an empty string."""
        cue = scan.match(self._opening, offset)
        return self._names[cue.lastindex or 0] if cue else ""


def merged(stretches: Iterable[tuple[int, int]], scan: Scan) -> list[Place]:
    """Stretches of the text in order, cut between words, with those that overlap joined."""
    joined: list[Place] = []
    for start, end in sorted(stretches):
        space = scan.folded.find(" ", end, end + 40)
        end = min(max(space, end), len(scan.text))
        if joined and start <= joined[-1].end:
            joined[-1] = Place(joined[-1].start, max(end, joined[-1].end))
        else:
            joined.append(Place(scan.folded.rfind(" ", 0, max(start, 0)) + 1, end))
    return joined


def is_in_brackets(scan: Scan, offset: int) -> bool:
    floor = max(offset - 150, 0)
    return scan.folded.rfind("(", floor, offset) > scan.folded.rfind(")", floor, offset)


def opens_line(scan: Scan, offset: int) -> bool:
    """Whether a line or a table's cell begins at an offset."""
    return not offset or scan.text.endswith(("\n", "| "), 0, offset)


def ends_line(scan: Scan, offset: int) -> bool:
    return offset == len(scan.text) or scan.text.startswith(("\n", " |", ".\n", ",\n"), offset)
