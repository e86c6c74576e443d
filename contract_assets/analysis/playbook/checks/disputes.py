"""Compares the court and the governing law with where the parties are."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, country_of
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.statement import Statement
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Stems, Wording

_REGIONS = Path(__file__).parents[2] / "data" / "regions.yaml"
_COURT = Wording(r"\bсуд(?:а|е|у|ом)? (?=г\b|гор|респ|\w+(?:ой|ого)\b|\w+-|москв|санкт)")
# «г. Орска», «Минской области»: the start of the name of a place that is not among the regions.
_TOWN = Wording(r"(?:г\.?|города) ?(\w{4})|(\w{4})\w*ой области")
_OF_A_PLACE = (
    r"[А-ЯЁ][\w-]*|[-–]|гор(?:ода|\.)|г\.(?:[А-ЯЁ][\w-]*)?|и|област[иь]|края|округа|автономного|республики"
    r"|по месту(?: \w+){1,4}?"
)
_SEAT = lazy(
    rf"\b[Сс]уд(?:а|е|у|ом)? (?:общей юрисдикции )?(?P<seat>(?:(?:{_OF_A_PLACE}) ){{0,9}}?(?:{_OF_A_PLACE}))"
    r"(?=\.?$|,? (?:в соответствии|согласно|в порядке|в установленном|с соблюдением))"
)
_NAMED = lazy(r"(?i)(?:[сц]к|районн|международн|коммерческ)\w+ (?:арбитражн\w+ )?$")
_LONGEST_SEAT = 50
_REACH = 400  # How far after a party's name its address may stand.


@check()
def counterparty_forum(contract: Contract) -> Iterator[Hit]:
    for statement in contract.reading.saying("at_its_seat", "named_forum"):
        if statement.has("dispute", "court") and not statement.is_heading:
            host = _named_host(statement) or _host_by_place(contract, statement)
            if host or statement.has("at_its_seat"):
                seat = _seat_in(contract, statement)
                yield Hit((statement.place,), contract.other(host), figure=seat, is_fine=host is None)


def _seat_in(contract: Contract, statement: Statement) -> Place | None:
    """The words that say where the court is, if nothing of its name follows and it has no other name."""
    seat = _SEAT.search(contract.scan.text, *statement.place)
    return (
        Place(*seat.span("seat"))
        if seat and not _NAMED.search(contract.scan.text[: seat.start()][-25:])
        else None
    )


def _named_host(statement: Statement) -> Side | None:
    """The party in «по месту нахождения Поставщика»."""
    ends = {words.end + gap for words in statement.find("at_its_seat") for gap in (0, 1)}
    hosts = (n.side for n in statement.namings if statement.words_of(n).start in ends and n.side is not EACH)
    return next(hosts, None)


@cache
def _regions() -> dict[str, list[str]]:
    regions: dict[str, list[str]] = read_yaml(_REGIONS.read_bytes())
    return regions


def _host_by_place(contract: Contract, statement: Statement) -> Side | None:
    """The one party that is based in the court's town or region: by its address, or else by its tax id."""
    scan = contract.scan
    if not statement.has("dispute") or not (court := scan.search(_COURT, *statement.place)):
        return None
    seat = Place(court.end(), min(court.end() + _LONGEST_SEAT, statement.place.end))
    words = " " + scan.folded[slice(*seat)].replace(".", " ")
    codes = [code for code, names in _regions().items() if any(f" {name}" in words for name in names)]
    names = [name for code in codes for name in _regions()[code]]
    if not names and (town := scan.match(_TOWN, seat.start)):
        names = [town[1] or town[2]]
    hosts = _with_address_in(contract, Stems(",".join(names)), statement.place.end) if names else set()
    hosts = hosts or {s for s in contract.sides if s.party and s.party.inn and s.party.inn[:2] in codes}
    return hosts.pop() if len(hosts) == 1 else None


def _with_address_in(contract: Contract, names: Stems, start: int) -> set[Side]:
    scan = contract.scan
    numbers = {
        n: side for side in contract.sides if side.party for n in (side.party.inn, side.party.unp) if n
    }
    owners = [
        (tax_id.start, numbers[tax_id.number]) for tax_id in contract.tax_ids if tax_id.number in numbers
    ]
    hosts = set()
    for offset in scan.offsets(names, start)[:20]:
        near = [(abs(at - offset), side) for at, side in owners[:20] if abs(at - offset) < _REACH]
        if near and "банк" not in scan.folded[slice(*scan.line(offset))]:
            hosts.add(min(near, key=lambda owner: owner[0])[1])
        elif len(contract.terms.parties) == 1 and not owners:  # A form has only its author's address.
            hosts.update(side for side in contract.sides if side.party)
    return hosts


@check(rests_on_absence=True)
def no_governing_law(contract: Contract) -> Iterator[Hit]:
    """Reports a missing choice of law, in an English contract or one between two countries."""
    countries = {country_of(party) for party in contract.terms.parties} - {None}
    is_foreign = any(party.name.isascii() for party in contract.terms.parties)
    if contract.chosen_law:
        yield Hit(_choice_of_law(contract), is_fine=True)
    elif choice := next(contract.reading.saying("chooses_law"), None):
        yield Hit((choice.place,), is_fine=True)
    elif contract.language == "en" or len(countries) > 1 or (countries and is_foreign):
        yield Hit()


@check()
def foreign_governing_law(contract: Contract) -> Iterator[Hit]:
    if contract.chosen_law and (places := _choice_of_law(contract)):
        for side in contract.sides:
            if country := country_of(side.party):
                yield Hit(places, side, is_fine=country == contract.chosen_law)


def _choice_of_law(contract: Contract) -> tuple[Place, ...]:
    spans = contract.terms.evidence.get("governing_law", ())[:1]
    return tuple(contract.quote_at(Place(span.start, span.end)) for span in spans)
