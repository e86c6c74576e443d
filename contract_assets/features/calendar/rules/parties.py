"""Reads from a sentence who must act (the debtor) and for whom (the creditor)."""

import re
from functools import cached_property
from typing import NamedTuple

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.reading.sides import EACH, Side, read_sides
from contract_assets.analysis.reading.subjects import Naming, Namings
from contract_assets.features.calendar.rules.models import EACH_PARTY, OTHER_PARTY
from contract_assets.features.calendar.rules.roles import actor_by_role
from contract_assets.language.roles import roles
from contract_assets.language.scan import Place, Scan
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import Party

_SPONSORS = roles("manager", "fund")
_INVESTORS = roles("investor")
_DEFINED_AFTER_NAME = re.compile(r"""[^()\n]{0,120}\((?:the |далее\W{1,3})?["“«]([^"”»]{2,30})["”»]""")
# The endings of the instrumental case, which marks who acts in a passive sentence.
_INSTRUMENTAL = ("ом", "ем", "ам", "цей", "ой", "ей", "ами", "им")
_PASSIVE = re.compile(r"\w+(?:тся|цца)\b|(?:должн|долж|подлеж|павин)\w+|(?:shall|will|must) be|is |are ")
_IMPERSONAL = re.compile(r"(?!обязу|абавяз|рассчит|отчит|расплач)\w+(?:[еиюяа]тся|[ею]цца)\b")
# "The Investor will receive a report": its subject is the one who is owed.
_RECEIVES = re.compile(
    r"(?:shall|will) (?:also )?(?:receive|be (?:sent|offered|given|provided|furnished|notified|told|informed"
    r"|reimbursed|paid|excused))"
)
_TO = re.compile(r"\bto (?:the )?$")
_BY = re.compile(r"\bby (?:the )?$")
_PREPOSITION = re.compile(r"\b(?:с|со|з|перед|между|за|над) $")


class Who(NamedTuple):
    debtor: str | None = None
    creditor: str | None = None
    place: Place | None = None


class Parties:
    """Finds who owes a duty and to whom: a contract's parties, or a side letter's fund and investor."""

    def __init__(self, scan: Scan, kind: Kind, terms: Terms, investor: str | None) -> None:
        self._scan, self._investor, self._is_letter = scan, investor, kind is not Kind.CONTRACT
        self._corrected = _corrected_names(terms)
        if self._is_letter:
            self._investors = [*_INVESTORS, *_called(scan, investor)]
            self._sides = tuple(map(Side, dict.fromkeys((*_SPONSORS, *self._investors))))
        else:
            self._sides = read_sides(scan, terms.parties)
        self._namings = Namings(scan, self._sides)

    def of(self, sentence: Place, verb: int, lead_in: Place | None, aside: Place | None) -> Who:
        """The debtor and creditor of the verb. Parties in `aside`, a subordinate clause, are ignored."""
        named = [
            n for n in self._namings.between(*sentence) if not (aside and aside.start <= n.start < aside.end)
        ]
        actor = self._agent(named, verb) or self._subject(named, verb)
        if actor is None and lead_in and not self._is_passive(verb):
            actor = self._subject(self._namings.between(*lead_in), lead_in.end)
        if actor is None:
            addressee = self._addressee(named, verb)
            if addressee or not (by_role := actor_by_role(self._scan, self._sides, sentence, verb)):
                return self._owed_to(addressee)
            actor = Naming(by_role[0], *by_role[1], is_subject=False)
        if actor.is_subject and _RECEIVES.match(self._scan.folded, verb):
            return self._owed_to(actor)
        place = Place(actor.start, actor.end)
        if actor.side is EACH:
            return Who(EACH_PARTY, OTHER_PARTY, place)
        others = [naming.side for naming in named if naming.side not in (actor.side, EACH)]
        return Who(self._name(actor.side), self._creditor(actor.side, others), place)

    @cached_property
    def names(self) -> tuple[str, ...]:
        named = (side for side in self._sides if not self._is_letter or side.label in self._scan.text)
        return tuple(dict.fromkeys(map(self._name, named)))

    def _owed_to(self, owed: Naming | None) -> Who:
        if owed is None or owed.side is EACH:
            return Who()
        others = [side for side in self._sides if side != owed.side]
        return Who(self._name(others[0]) if len(others) == 1 else None, self._name(owed.side))

    def _addressee(self, named: list[Naming], verb: int) -> Naming | None:
        """The recipient in a passive sentence: «Акт передаётся Заказчику», "shall be paid to the Seller"."""
        folded = self._scan.folded
        for naming in named if self._is_passive(verb) else ():
            between = folded[verb : naming.start]
            is_dative = len(between.split()) == 1 and folded[naming.end - 1] in "ую"
            if is_dative or (len(between.split()) <= 5 and _TO.search(between)):
                return naming
        return None

    def _is_passive(self, verb: int) -> bool:
        return bool(_PASSIVE.match(self._scan.folded, verb))

    def _agent(self, named: list[Naming], verb: int) -> Naming | None:
        """Who acts in a passive sentence: «оплачивается Покупателем», "shall be paid by the Buyer"."""
        if not self._is_passive(verb) or " received by " in self._scan.folded[verb : verb + 25]:
            return None
        folded = self._scan.folded
        for naming in named:
            before = folded[max(naming.start - 8, 0) : naming.start]
            is_agent = folded[naming.start : naming.end].endswith(_INSTRUMENTAL) or _BY.search(before)
            # A party far from the verb does something else: «после подписания акта Заказчиком».
            is_beside = len(folded[min(verb, naming.end) : max(verb, naming.start)].split()) <= (
                5 if before.isascii() else 1
            )
            is_of_the_subject = before.isascii() and naming.start < verb  # "Invoices issued by the Supplier".
            if is_agent and is_beside and not is_of_the_subject and not _PREPOSITION.search(before):
                return naming
        return None

    def _subject(self, named: list[Naming], verb: int) -> Naming | None:
        """The nearest subject before the verb, unless it belongs to an earlier clause of the sentence."""
        folded = self._scan.folded
        subjects = [naming for naming in named if naming.is_subject and naming.start < verb]
        if subjects and folded[subjects[-1].start].isascii():
            between = re.sub(r",[^,]*,|\([^()]*\)", "", folded[subjects[-1].end : verb])
            if "," in between and not re.search(r"\b(?:and|it) (?:\w+:)?$", between):
                return None
        elif subjects and _IMPERSONAL.match(folded, verb):
            # «Поставщик выставляет счёт, и оплата производится…»: this verb has a subject of its own.
            between = folded[subjects[-1].end : verb]
            if "," in between or " и " in between:
                return None
        return subjects[-1] if subjects else None

    def _creditor(self, debtor: Side, named: list[Side]) -> str | None:
        if self._is_letter:
            owes_investor = debtor.label not in self._investors
            if owes_investor and self._investor:
                return self._investor
            facing = [side for side in named if (side.label in self._investors) == owes_investor]
        else:
            facing = [side for side in self._sides if side != debtor] if len(self._sides) == 2 else named
        return self._name(facing[0]) if len(set(facing)) == 1 else None

    def _name(self, side: Side) -> str:
        if self._is_letter:
            return self._investor if self._investor and side.label in self._investors else side.label
        if side.party is None:
            return side.label
        name = self._corrected.get(side.party, side.party.name)
        return name if side.label == side.party.name else f"{name} ({side.label})"


def _corrected_names(terms: Terms) -> dict[Party, str]:
    """The corrected names of the first two parties. Corrections change only `party_a` and `party_b`."""
    first_two, written = (terms.party_a, terms.party_b), {party.name for party in terms.parties}
    return {
        party: name
        for party, name in zip(terms.parties, first_two, strict=False)
        if name and name not in written and party.name not in first_two
    }


def _called(scan: Scan, investor: str | None) -> list[str]:
    """The term that a letter defines for its investor: Lake Arden Teachers (the "System")."""
    mentions = re.finditer(re.escape(investor), scan.text[:5000], re.IGNORECASE) if investor else ()
    defined = (_DEFINED_AFTER_NAME.match(scan.text, mention.end()) for mention in mentions)
    return [term[1] for term in defined if term and term[1] not in _SPONSORS][:1]
