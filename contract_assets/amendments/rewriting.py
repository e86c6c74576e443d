"""Puts into a contract's text the rate, deadline, party or number that an amendment gives in plain words."""

from contextlib import suppress

from contract_assets.amendments import phrases
from contract_assets.amendments.conformed import Piece, Sourced
from contract_assets.amendments.deadlines import old_deadlines
from contract_assets.amendments.models import Change
from contract_assets.amendments.new_terms import PER
from contract_assets.amendments.parties import COMPANY
from contract_assets.amendments.patchwork import Patchwork
from contract_assets.amendments.placing import Outline, UnplacedError, find_words, number_of
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.money import find_amounts
from contract_assets.language.names import name_key
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.messages import Message
from contract_assets.prescreen.values import Party

_PERIODS = (
    r"месяц|месячн|month",
    r"\bгод|ежегодн|year|annu",
    r"квартал|quarter",
    r"\bчас|hour",
    r"сутки|день|\bda(?:y|ily)",
    r"недел|week",
)
_PERIOD = Wording("|".join(f"({each})" for each in _PERIODS))
_BY_A_DAY = {"ru": "не позднее ", "be": "не пазней за ", "en": "by "}
_UNKNOWN = "—"
_LONGEST_NUMBER = 40  # Characters.


def put_rate(draft: Patchwork, index: int, sourced: Sourced, total: int | None) -> str:
    """The new sum takes the old one's place if there is no doubt which that is. Otherwise it is noted beside.

    `total` is where the text gives the contract's total.
    """
    change, scan = sourced.change, Scan(draft.text)
    stating = _stating_rate(scan, _clause(draft, change), change)
    others = [each for each in stating if total is None or not each.start <= total < each.end]
    if stating and not others and not change.clause:
        raise UnplacedError(Message("amendments.may_be_total"))
    if not others:
        return ""
    sentence, *more = others
    old, *rest = find_amounts(scan.text[slice(*sentence)])
    periods = {each.lastindex for each in scan.every(_PERIOD, *sentence)}
    asked = Scan(change.spans[0].quote)
    wanted = {
        each.lastindex
        for each in asked.every(_PERIOD, 0, len(asked.text))
        if not _is_a_year(asked, each.start())
    }
    if more or rest or not change.new or (periods and not wanted <= periods):
        draft.mark(sentence.start + old.end, index)
        return ""
    end, new = sentence.start + old.end, _new(index, sourced)
    if scan.match(PER, end) and (amounts := find_amounts(new.text)):  # The contract's own "a month" stays.
        new = new._replace(text=new.text[: amounts[0].end])
    return _put(draft, Place(sentence.start + old.start, end), [new])


def _is_a_year(scan: Scan, at: int) -> bool:
    return scan.folded[max(at - 5, 0) : at].strip().isdecimal()


def _stating_rate(scan: Scan, within: Place, change: Change) -> list[Place]:
    """The sentences that give a sum for the rent or the price that a change names."""
    named = Scan(change.old.quote if change.old else "")
    is_rent, found = named.search(phrases.A_RENT, 0, len(named.folded)), []
    for name in scan.every(phrases.A_RENT if is_rent else phrases.A_CHARGE, *within):
        sentence = scan.sentence(name.start())
        is_same = (is_rent or name[0][:3] == named.folded[:3]) and not scan.search(phrases.OWED, *sentence)
        if is_same and find_amounts(scan.text[name.start() : sentence.end]):
            found.append(sentence)
    return list(dict.fromkeys(found))


def put_deadline(draft: Patchwork, index: int, sourced: Sourced) -> str:
    """The new day or period takes the place of the only one that the contract gives for the same thing."""
    change, scan = sourced.change, Scan(draft.text)
    name = change.old.quote if change.old else ""
    found = old_deadlines(scan, _clause(draft, change), name)
    if len(found) == 1:
        [old], new = found, _new(index, sourced)
        if old.is_day == bool(change.value):
            return _put(draft, old.place, [new])
        if old.phrase:
            return _put(draft, old.phrase, [Piece(_BY_A_DAY[scan.language or "en"], change=index), new])
    raise UnplacedError(Message("amendments.no_deadline", name=name))


def put_party(draft: Patchwork, index: int, sourced: Sourced, old: Party) -> None:
    """The new name stands wherever the old one did. Another company does not inherit its tax ids."""
    change = sourced.change
    names = {each[0] for each in COMPANY.finditer(draft.text.text) if name_key(each[0]) == name_key(old.name)}
    swaps = [(name, _new(index, sourced)) for name in (old.name, *sorted(names))]
    for kind in ("inn", "ogrn", "unp") if change.successor else ():
        if number := getattr(old, kind):
            swaps.append((number, Piece(getattr(change.successor, kind) or _UNKNOWN, change=index)))
    text, places = draft.text.text, dict[Place, Piece]()
    for words, new in swaps:
        with suppress(UnplacedError):
            for place in find_words(text, Place(0, len(text)), words):
                if not any(place.start < other.end and other.start < place.end for other in places):
                    places[place] = new
    for place in sorted(places, reverse=True):
        draft.put(place, [places[place]])


def put_number(draft: Patchwork, index: int, change: Change) -> None:
    """The clause and its sub-clauses take the new number. A deleted clause gives its number up."""
    outline, text, number = Outline(draft.text), draft.text.text, change.value or ""
    place = _clause(draft, change)
    taken = outline.find(change.model_copy(update={"clause": number}))
    if taken and taken.words_start < taken.end:
        raise UnplacedError(Message("amendments.number_taken", clause=number))
    edits = [(Place(taken.start, taken.end), Piece(""))] if taken else []
    levels = number_of(change.clause or "")
    for start in (
        place.start,
        *(line.start for line in draft.text.paragraphs if place.start < line.start < place.end),
    ):
        marker = marker_at(text[start : start + _LONGEST_NUMBER])
        if marker and start == place.start:
            old, new = marker.label, number if marker.is_decimal else number.rpartition("(")[2].rstrip(")")
        elif marker and marker.is_decimal and number_of(marker.label)[: len(levels)] == levels:
            old, new = ".".join(marker.label.split(".")[: len(levels)]), number
        else:
            continue
        at = text.index(old, start + len(marker.word))
        edits.append((Place(at, at + len(old)), Piece(new, change=index)))
    for words, piece in sorted(edits, key=lambda each: each[0], reverse=True):
        draft.put(words, [piece] if piece.text else [])


def _clause(draft: Patchwork, change: Change) -> Place:
    """The clause that a change names, or else the whole text."""
    if not change.clause:
        return Place(0, len(draft.text.text))
    if not (clause := Outline(draft.text).find(change)):
        raise UnplacedError(Message("amendments.no_clause", clause=change.clause))
    return Place(clause.start, clause.end)


def _new(index: int, sourced: Sourced) -> Piece:
    new = sourced.change.new
    if not new:
        raise UnplacedError(Message("amendments.no_wording"))
    return Piece(new.quote, sourced.document, new.start, index)


def _put(draft: Patchwork, place: Place, new: list[Piece]) -> str:
    """The full stop of «2026 г.» may also end its sentence."""
    text = draft.text.text
    ends_sentence = text[place.end - 1] == "." and text[place.end : place.end + 1] in ("", "\n")
    has_stop = new[-1].text.endswith(".")
    end = place.end + (has_stop and text.startswith(".", place.end)) - (ends_sentence and not has_stop)
    return draft.put(Place(place.start, end), new)
