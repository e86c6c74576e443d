"""The chosen parties in their places, each with its role. A template's blank keeps its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from contract_assets.language.roles import Capacity, capacity_of, roles
from contract_assets.language.scan import Found, Place, Scan, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.parties.choice import choose, find_mentions
from contract_assets.prescreen.parties.mention import Mention
from contract_assets.prescreen.parties.roles import role_of

_LONGEST_CLAUSE = 700
_FEWEST_USES = 3  # Of a role, to show that the contract is written in its terms.
_BLANK = r"(?:_{3}|\[[^\]]{0,60}\]|\.{4})"
_SIDE = r"(?:с одной стороны|з аднаго боку)"
# What stands before the second party when the first is a blank.
_AFTER_A_BLANK = Wording(
    ru=rf"(?:{_BLANK}.{{0,400}}?)?(?:{_SIDE}[ ,]+(?:и,? )?|(?:именуем|далее)[^;]{{3,300}}?[,\")] и,? )"
    r"(?:(?!заключ)[^\s,]+ ){0,3}$",
    en=rf"between:? ?(?:{_BLANK}|,|\((?![1ai]\)))(?:(?!between).){{0,300}}\band,? (?:the )?$",
)
_MANAGER = Wording(
    r"(?:в лице|от имени котор\w+ \w+) (?:\w+ ){0,3}управляющ\w+ (?:организаци|компани)\w+[ ,:-]+$"
    r"|котор\w+ представляет (?:г-н |г-жа )?$"
)
_CLAUSE_END = Wording(
    ru=r"заключ[иы]л|нижеследующем", en=r"whereas|recitals|witnesseth|as follows|background"
)


class Named(NamedTuple):
    """A party's places in the text. `name` is None for a template's blank; `clause` describes the party."""

    name: Found[str] | None
    clause: Place
    role: Place | None = None
    other_roles: tuple[Place, ...] = ()  # The roles that its other mentions give it.
    rivals: tuple[Found[str], ...] = ()  # The names that it was chosen over.


def read_parties(scan: ContractScan) -> list[Named]:
    """Every party in the order of naming."""
    rankings = _principals(scan, scan.once(choose).parties)
    named = [_named(scan, ranking, [other[0].value for other in rankings]) for ranking in rankings]
    first = named[0].clause.start if named else 0
    blank = scan.search(_AFTER_A_BLANK, first - _LONGEST_CLAUSE, first)
    if blank and len(named) == 1:
        return [Named(None, place_of(blank)), *named]
    if blank and len(named) == 2 and named[1].clause.start > named[0].clause.end:
        return [named[1]._replace(clause=place_of(blank)), named[0]]  # The details fill the blank in.
    return named


def _principals(scan: ContractScan, rankings: list[list[Found[Mention]]]) -> list[list[Found[Mention]]]:
    """Without one who only manages or represents a party, and with "A / B" as one party."""
    kept: list[list[Found[Mention]]] = []
    for best, *rivals in rankings:
        start = best.value.place.start
        if kept and best.value.overlaps(kept[-1][0].value):
            continue
        if kept and len(rankings) > 2 and scan.search(_MANAGER, start - 110, start):
            continue
        kept.append([_with_its_other_name(scan, best), *rivals])
    return kept


def _with_its_other_name(scan: ContractScan, found: Found[Mention]) -> Found[Mention]:
    start, end = found.value.place
    is_paired = scan.language == "en" and scan.text.startswith(" / ", end)
    others = (it for it in scan.once(find_mentions) if it.place.start == end + len(" / ") and it.form)
    if not (is_paired and (other := next(others, None))):
        return found
    place, name = Place(start, other.place.end), f"{found.value.name} / {other.name}"
    return found._replace(value=replace(found.value, name=name, place=place), places=(place,))


def ranked_for(scan: ContractScan, index: int) -> Sequence[Found[str]]:
    """The names that were considered for the party at an index, likeliest first."""
    if index < len(scan.parties) and (name := scan.parties[index].name):
        return (name, *scan.parties[index].rivals)
    return [_as_text(each) for each in scan.once(choose).rest]


def unclear_roles(scan: ContractScan) -> list[Place]:
    """The words that leave in doubt which of two parties has which role."""
    if len(scan.parties) != 2:
        return []
    first, second = scan.parties
    doubts = [*_contradictions(scan, first, second), *_contradictions(scan, second, first)]
    if first.name and second.name and not first.role and not second.role and _is_written_in_roles(scan):
        doubts += [*first.name.places, *second.name.places]
    return sorted(set(doubts))


def _contradictions(scan: Scan, party: Named, other: Named) -> Iterator[Place]:
    """Where a party is given the other's role, or the opposite of its own."""
    own, others = (scan.folded[slice(*each.role)] if each.role else "" for each in (party, other))
    for role in filter(None, (party.role, *party.other_roles)):
        words = scan.folded[slice(*role)]
        capacities = {capacity_of(words), capacity_of(own)}
        if capacity_of(words) and (words == others or capacities == set(Capacity)):
            yield from filter(None, (role, party.role))


def _is_written_in_roles(scan: Scan) -> bool:
    head = scan.text[:10_000]
    used = (roles(capacity, languages=(scan.language or "en",)) for capacity in Capacity)
    return all(any(head.count(role) >= _FEWEST_USES for role in listed) for listed in used)


def _named(scan: ContractScan, ranking: Sequence[Found[Mention]], parties: Sequence[Mention]) -> Named:
    best, mentions = ranking[0].value, scan.once(find_mentions)
    others = [party for party in parties if party is not best]
    starts = [mention.place.start for mention in mentions if any(map(mention.may_be, others))]

    def clause(name: Place) -> Place:
        end = min(name.end + _LONGEST_CLAUSE, len(scan.text), *(at for at in starts if at >= name.end))
        closing = scan.search(_CLAUSE_END, name.end, end)
        return Place(name.start, closing.start() if closing else end)

    own = [best, *(each for each in mentions if each.may_be(best) and not each.overlaps(best))]
    given = [
        role
        for each in own
        if (each is best or _is_introduced(each))
        and (role := role_of(scan, each.place, clause(each.place).end))
    ]
    name, *rivals = map(_as_text, ranking)
    return Named(name, clause(best.place), next(iter(given), None), tuple(given[1:]), tuple(rivals))


def _is_introduced(mention: Mention) -> bool:
    cues = ("labelled", "role follows", "signatory follows", "described", "defined")
    return any(map(mention.features.get, cues))


def _as_text(found: Found[Mention]) -> Found[str]:
    return Found(found.value.name, found.places, confidence=found.confidence)
