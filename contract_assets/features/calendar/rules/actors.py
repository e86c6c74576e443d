"""Finds the party that a deadline is for: by the statement's grammar, by its list, or by what it is about."""

import re
from bisect import bisect_left
from typing import NamedTuple

from contract_assets.analysis.reading.deeds import is_agent
from contract_assets.analysis.reading.lexicon import Words
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.statement import Statement
from contract_assets.analysis.reading.subjects import Naming
from contract_assets.features.calendar.rules.modality import Governed
from contract_assets.features.calendar.rules.roles import actor_by_role
from contract_assets.features.calendar.rules.sentence import Timing
from contract_assets.language.scan import Place

_PASSIVE = re.compile(
    r"(?!обязу|абавяз|рассчит|отчит|расплач)\w+(?:тся|цца)\b|(?:долж|павин)\w+ быть|подлеж|срок|начало"
    r"|окончание"
    r"|(?:shall|should|will|must|may|can) (?:\w+ )?be |is |are |due|payable"
)
# "The Investor will receive a report": its subject is the one who is owed.
_RECEIVES = re.compile(
    r"(?:shall|will) (?:also )?(?:receive|be (?:sent|offered|given|provided|furnished|notified|told|informed"
    r"|reimbursed|paid|excused))"
)
_TO = re.compile(r"(?:\bto (?:the )?|на (?:\w+ ){0,2}счет |в адрес )$")
_FROM = re.compile(r"\b(?:sent|delivered|due|paid) from (?:the )?$")
_OBJECT = re.compile(r"\b(?:to|of|by|from|with|for|on|upon|against|notif\w+|gives?|pays?) (?:the )?$")
_RELATIVE = re.compile(r"\b(?:that|which) (?:the )?$")
_NEW_CLAUSE = re.compile(r",| и ")
# "If the Buyer asks, the report shall be sent": a thing, not the party, is this verb's subject.
_THING_ACTS = re.compile(r"(?:,| and) (?:the|such|an?|all|any) [\w -]{1,40} $")
_RECEIPT = re.compile(r"'s receipt|receipt (?:of [\w ]{1,20})?by|получения (?:\w+ )?\w+(?:ом|ем|ой)\b")
_THE_LATTER = re.compile(r"\bпоследн(?:ий|яя|ее) ")
_ACCEPTANCE = "акцепт"


class Actor(NamedTuple):
    naming: Naming  # It has no length if the words that name the party are not known.
    is_owed: bool = False  # The words name only the party for whom it is done.


def actor_of(statement: Statement, timing: Timing, governed: Governed, lead_in: Place | None) -> Actor | None:
    clause = _Clause(statement, timing, governed)
    if naming := clause.in_condition() or clause.agent() or clause.subject():
        return Actor(naming, naming.is_subject and bool(_RECEIVES.match(clause.folded, clause.verb)))
    if naming := clause.addressee():
        return Actor(naming, is_owed=True)
    if listed := clause.of_list(lead_in):
        return listed
    reading = statement.reading
    by_role = actor_by_role(reading.scan, reading.sides, statement.place, timing.place, lead_in)
    if (
        naming := clause.option_holder()
        or (by_role and Naming(by_role[0], *by_role[1], False))
        or clause.receiver()
    ):
        return Actor(naming)
    if timing.is_notice and (naming := clause.giver()):
        return Actor(naming)
    if governed.condition is not None and {naming.side for naming in statement.namings} == {EACH}:
        return Actor(statement.namings[0])  # "If a breach is not cured within ten days, either party may…"
    return clause.payee()


class _Clause:
    """The part of a statement that holds one deadline."""

    def __init__(self, statement: Statement, timing: Timing, governed: Governed) -> None:
        self._statement, self._when, self._governed = statement, timing.place, governed
        self.folded, self.verb = statement.reading.scan.folded, (governed.verb or timing.place).start
        aside = timing.aside
        self._named = [n for n in statement.namings if not (aside and aside.start <= n.start < aside.end)]
        self._is_english = statement.reading.scan.language == "en"
        self._is_passive = bool(_PASSIVE.match(self.folded, self.verb)) or governed.verb is None

    def in_condition(self) -> Naming | None:
        """Who has the time in «если Заказчик не возразит в течение…», "if Buyer fails to cure within…"."""
        if (start := self._governed.condition) is None:
            return None
        before = [naming for naming in reversed(self._named) if naming.start < self._when.start]
        if self._is_english:
            last = next((n for n in before if self._is_agent(n) or self._may_be_subject(n)), None)
            return last and self._jointly(last)
        after = [naming for naming in self._named if naming.start > self._when.start and naming.is_subject]
        own = [n for n in before if n.start > start and (n.is_subject or self._is_agent(n))]
        end = self.folded.find(",", self._when.end + 2, self._statement.place.end)
        return next(iter(own), None) or next((n for n in after if end < 0 or n.start < end), None)

    def agent(self) -> Naming | None:
        """Who acts in a passive: «оплачивается Покупателем», «передача Продавцом», "paid by the Buyer"."""
        if not self._is_passive or " received by " in self.folded[self.verb : self.verb + 25]:
            return None
        # A party in the deadline's own words does something else: «после подписания акта Заказчиком».
        agents = [
            n for n in self._named if self._is_agent(n) and not self._when.start < n.start < self._when.end
        ]
        after = [
            n
            for n in agents
            if n.start > self.verb and self._words(self.verb, n.start) <= (10 if self._is_english else 5)
        ]
        if self._is_english:
            return self._jointly(after[0]) if after else None
        first = [n for n in agents if self._words(self._statement.place.start, n.start) == 1]
        beside = [n for n in agents if n.start < self.verb and self._words(n.end, self.verb) <= 1]
        return next(
            iter([n for n in after if self._words(self.verb, n.start) <= 3] + first + beside + after), None
        )

    def subject(self) -> Naming | None:
        """The party of an active verb, as the statement's reading gives it."""
        statement, verb = self._statement, self.verb
        earlier = [naming for naming in self._named if naming.is_subject and naming.start < verb]
        if self._is_english and self._governed.verb:  # "…shares that the Fund does not take, and shall have"
            earlier = [
                n for n in earlier if not (self._follows(_RELATIVE, n) and "," in self.folded[n.end : verb])
            ]
        if latter := _THE_LATTER.search(self.folded, statement.place.start, verb):
            return next((n for n in reversed(self._named) if n.start < latter.start()), None)
        if self._is_passive:
            # «Поставщик выставляет счёт, и оплата производится…»: this verb has a subject of its own.
            parting = _THING_ACTS if self._is_english else _NEW_CLAUSE
            return earlier[-1] if earlier and self._is_own(earlier[-1], parting) else None
        if earlier and self.folded.endswith(", а ", 0, earlier[-1].start):  # «…, а Поставщик — отгрузить»
            return earlier[-1]
        first = next((n for n in self._named if n.start < verb and self._may_be_subject(n)), None)
        if self._is_english and not earlier and statement.modals:  # "A party that receives a notice shall…"
            return None if first and self._follows(_RELATIVE, first) else first
        at = bisect_left(statement.starts, verb)
        at += any(modal.words.start == at for modal in statement.modals)
        if earlier and not self._is_own(earlier[-1], _THING_ACTS):
            return None
        side = statement.deed(Words(at, at + 1)).who
        if earlier and side not in (EACH, *(naming.side for naming in earlier)):
            return earlier[-1]  # The reading took the subject of the clause that names the event.
        return self._mention(side, earlier) if side else None

    def addressee(self) -> Naming | None:
        """The recipient in a passive: «Акт передаётся Заказчику», "shall be paid to the Seller"."""
        for naming in self._named if self._is_passive else ():
            words, first = (
                self._words(self.verb, naming.start),
                self.folded[naming.start : naming.end].split()[0],
            )
            is_dative = 0 < words <= 3 and first[-1] in "ую"
            if naming.side is not EACH and (
                is_dative or (self._is_english and 0 < words <= 8 and self._follows(_TO, naming))
            ):
                return naming
        return None

    def of_list(self, lead_in: Place | None) -> Actor | None:
        """The party of the words that open its list or its schedule."""
        reading = self._statement.reading
        opener = reading.at(lead_in.end - 1) if lead_in else None
        has_own_subject = self._is_english and self._statement.modals and not self._is_passive
        if not opener or has_own_subject or not (opener.modals or self._governed.verb is None):
            return None
        subjects = [naming for naming in opener.namings if naming.is_subject]
        if naming := next(reversed(subjects or [n for n in opener.namings if is_agent(opener, n)]), None):
            return Actor(naming, bool(_RECEIVES.search(self.folded, naming.end, opener.place.end)))
        return None

    def option_holder(self) -> Naming | None:
        """For «срок для акцепта», the party that the contract first says may accept."""
        if _ACCEPTANCE not in self.folded[self.verb : self._when.start]:
            return None
        for statement in self._statement.reading.statements:
            at = self.folded.find(_ACCEPTANCE, *statement.place)
            if subjects := [n for n in statement.namings if n.is_subject and n.start < at] if at >= 0 else []:
                return subjects[-1]
        return None

    def giver(self) -> Naming | None:
        """Who gives a notice that no verb asks for: "until terminated by either party on 60 days' notice"."""
        before = [naming for naming in self._named if naming.start < self._when.start]
        return next((n for n in reversed(before) if self._is_agent(n) or n.side is EACH), None)

    def receiver(self) -> Naming | None:
        """Whoever receives a thing has the time that runs from its receipt."""
        within = (naming for naming in self._named if self._when.start < naming.start < self._when.end)
        return next(
            (n for n in within if _RECEIPT.search(self.folded, max(n.start - 36, 0), n.end + 11)), None
        )

    def payee(self) -> Actor | None:
        """The party in «на счёт Продавца» or "notice to the Seller"."""
        named = (n for n in self._named if n.side is not EACH and self._follows(_TO, n))
        return next((Actor(naming, is_owed=True) for naming in named), None)

    def _mention(self, side: Side, earlier: list[Naming]) -> Naming:
        opener = self._statement.opener
        mentions = [*reversed(earlier), *(opener.namings if opener else ()), *self._named]
        return next((naming for naming in mentions if naming.side == side), Naming(side, 0, 0, False))

    def _is_own(self, subject: Naming, parting: re.Pattern[str]) -> bool:
        return not parting.search(self.folded, subject.end, self.verb)

    def _is_agent(self, naming: Naming) -> bool:
        if self._is_english:
            return self._follows(_FROM, naming) or self.folded.endswith(("by ", "by the "), 0, naming.start)
        if self.folded.endswith("силами ", 0, naming.start):
            return True
        return is_agent(self._statement, naming) and not self.folded.endswith(
            ("ого ", "ом "), 0, naming.start
        )

    def _may_be_subject(self, naming: Naming) -> bool:
        return not (self._follows(_OBJECT, naming) or self.folded.startswith("'", naming.end))

    def _jointly(self, naming: Naming) -> Naming:
        pairs = (sorted((naming, other), key=lambda each: each.start) for other in self._named)
        joined = (self.folded[one.end : other.start].removesuffix("the ") for one, other in pairs)
        return naming._replace(side=EACH) if " and " in joined else naming

    def _follows(self, words: re.Pattern[str], naming: Naming) -> bool:
        return words.search(self.folded, max(naming.start - 40, 0), naming.start) is not None

    def _words(self, start: int, end: int) -> int:
        return len(self.folded[start:end].split())
