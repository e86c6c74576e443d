"""Finds the investors of a letter that is written to several of them by name."""

from collections.abc import Callable, Iterator, Sequence

from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.language.names import name_key
from contract_assets.language.patterns import lazy

Names = Callable[[int, int], list[Range]]  # Finds the names between two offsets.

_OPENING = 5000
_REACH = 900
_TERM = r"[\"“«'‘](?:[\w-]+ ){0,2}(?:investor|subscriber|limited partner|you|plan|scheme|инвестор)"
# (each an "Investor"), (together, the "Investors"), (collectively, the "Investor"), (the "Investors")
_AS_A_GROUP = lazy(
    rf"(?i)\((?:[^()]{{0,20}}\b(?:each|together|collectively|jointly|совместно|вместе"
    rf"|каждый)\b[^()]{{0,40}}?{_TERM}"
    rf"|(?:the |далее\W+){_TERM}[sы][\"”»'’])"
)
_ASIDE = r"(?: ?\([^()]{0,120}\)|, (?:an?|as|acting) [^,()\n]{0,90})*"
_BETWEEN = lazy(rf"{_ASIDE}[,;]?(?:[ \n](?:and|и))?[ \n](?:\(?\w{{1,3}}[.)] )?(?:the )?")
_BEFORE_TERM = lazy(rf"{_ASIDE}[,;]?[ \n]?")
_LAST_WORDS = (
    "Company|Corporation|Limited|Authority|System|Fund|Scheme|Plan|Trust|Foundation|Board|Endowment|[IVX]+"
)
_AND_ANOTHER = lazy(rf"\b(?:{_LAST_WORDS})(?P<link> and (?:the )?)(?=\S+ \S)")
_SALUTATION = lazy(r"(?im)^(?:dear |ladies and gentlemen|уважаем)")
_SPEAKS_TO_SEVERAL = lazy(r"(?i)\b(?:each of you|(?:each|either|neither) investor|the investors)\b")


def several_investors(prose: Prose, names: Names, own_lines: Sequence[Range]) -> list[Range]:
    """The names that the letter defines together, or else those that head its address and sign it."""
    for found in _AS_A_GROUP.finditer(prose.text, 0, _OPENING):
        listed = list(
            _listed_before(prose, names(max(found.start() - _REACH, 0), found.start()), found.start())
        )
        if len(listed) > 1:
            return _distinct(prose, listed[::-1])
    salutation = _SALUTATION.search(prose.text, 0, _OPENING)
    if not salutation or not _SPEAKS_TO_SEVERAL.search(prose.text):
        return []
    later = {name_key(prose.words(line)) for line in own_lines if line.start > salutation.end()}
    address = [line for line in own_lines if line.end < salutation.start()]
    signing = [line for line in address if name_key(prose.words(line)) in later]
    stacked = [a for a in signing if any(1 in (a.start - b.end, b.start - a.end) for b in signing)]
    return _distinct(prose, stacked)


def _listed_before(prose: Prose, names: list[Range], end: int) -> Iterator[Range]:
    """The names of the list that ends at an offset, from the last to the first."""
    link = _BEFORE_TERM
    for name in reversed(names):
        if link.fullmatch(prose.text, name.end, end):
            if prose.text.count("(", name.end, end) == prose.text.count(")", name.end, end):
                yield from reversed(_two_companies(prose, name))
                end, link = name.start, _BETWEEN
        elif end - name.end > _REACH // 3:
            return


def _two_companies(prose: Prose, name: Range) -> list[Range]:
    """Cuts "Alder Bank and Birch Trust" in two. "Police and Fire Pension Fund" is one name."""
    parts, start = [], name.start
    for found in _AND_ANOTHER.finditer(prose.text, *name):
        parts.append(Range(start, found.start("link")))
        start = found.end()
    return [*parts, Range(start, name.end)]


def _distinct(prose: Prose, places: list[Range]) -> list[Range]:
    return list({name_key(prose.words(place)): place for place in places}.values())
