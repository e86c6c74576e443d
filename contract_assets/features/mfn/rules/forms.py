"""Builds an investor's election form from redacted wordings, and lists what prevents issuing it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.grounds import OUTCOMES, Ground, Outcome
from contract_assets.features.mfn.rules.issued import Form, Item
from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.mfn.rules.questions import Question, questions
from contract_assets.features.mfn.rules.redaction.redactor import Redactor
from contract_assets.features.mfn.rules.redaction.words import is_russian
from contract_assets.holdings.models import Clause
from contract_assets.holdings.position import Cited, cite
from contract_assets.language.clause_numbers import CITING, NUMBER
from contract_assets.language.frozen import Frozen
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message, in_language

_MOST_LABELS = 10
_REFERENCE = lazy(rf"(?:[Tt]his )?{CITING} (?P<number>{NUMBER})\b(?! of| Соглашения| Договора)")


class Part(Frozen):
    """One clause of an item: the benefit, or a burden that comes with it."""

    source: Cited
    wording: str
    doubts: tuple[str, ...]  # Words in the wording that may give somebody away.


class Offer(Frozen):
    """A term as every form words it, with the clauses that it is made of."""

    category: str
    wording: str
    parts: tuple[Part, ...]

    @property
    def source(self) -> Cited:
        return self.parts[0].source

    @property
    def labels(self) -> str:
        return "\n".join(part.source.label for part in self.parts)


class Line(Frozen):
    """An item of a form, with the details that only the fund's staff may see."""

    item: Item
    source: Cited
    right: int | None  # The MFN clause under which it is offered.
    doubts: tuple[str, ...]  # Those of all its parts.
    offer: Offer


class Outline(Frozen):
    """What an investor's form would hold, without the words."""

    clauses: dict[int, int | None]  # Each item's clause in order, with the MFN clause that offers it.
    in_doubt: tuple[int, ...]  # The clauses that it would hold, if a person said that they may be offered.
    language: str
    deadline: date | None
    obstacles: tuple[Message, ...]  # The form can be issued only when there are none.


class Preview(Frozen):
    form: Form
    lines: tuple[Line, ...]
    obstacles: tuple[Message, ...]
    questions: tuple[Question, ...]  # Those for which the form waits.
    code: str  # A hash of the form. Issuing requires it, so a form that changed after its preview is refused.


class Drafter:
    """Drafts the forms of one day. It words each term once, however many forms have it."""

    def __init__(self, fund: Eligibility, redactor: Redactor) -> None:
        self.fund, self._redactor = fund, redactor
        self.offer, self._doubts = cache(self._offer), cache(self._doubts_in)

    def outline(self, investor: int, deadline: date | None = None) -> Outline:
        fund, verdicts = self.fund, self.fund.verdicts(investor, noes=False)
        rights, parameters = fund.rights(investor), fund.book.parameters
        outcomes = [OUTCOMES[verdict.ground] for verdict in verdicts]
        offered = (it for it, outcome in zip(verdicts, outcomes, strict=True) if outcome is Outcome.YES)
        clauses = {it.grant.clause.id: it.right.id if it.right else None for it in offered}
        periods = {parameters[right.id].days if right.id in parameters else None for right in rights}
        if deadline is None and len(periods) == 1 and (days := periods.pop()):
            deadline = fund.day + min(timedelta(days=days), date.max - fund.day)
        doubted = [it.grant.clause for it in verdicts if it.ground is Ground.BAR_UNCONFIRMED]
        in_doubt = tuple(dict.fromkeys(key for clause in doubted for key in fund.offers.in_doubt(clause)))
        undecided = outcomes.count(Outcome.NEEDS_DECISION) - len(doubted)
        obstacles = [Message("mfn.undecided", number=undecided)] if undecided else []
        obstacles += [may_be_barred(fund.book, in_doubt)] if in_doubt else []
        obstacles += [doubt for key in clauses for doubt in self._doubts(key)]
        if not rights:
            obstacles.append(Message("mfn.no_right"))
        elif not clauses:
            obstacles = obstacles or [Message("mfn.nothing_to_elect")]
        elif deadline is None:
            working = [
                n for right in rights if right.id in parameters and (n := parameters[right.id].business_days)
            ]
            obstacles.append(
                Message("mfn.business_days", number=max(working)) if working else Message("mfn.no_period")
            )
        elif deadline < fund.day:
            obstacles.append(Message("mfn.deadline_past"))
        language = "ru" if rights and is_russian(rights[0].wording) else "en"
        return Outline(
            clauses=clauses,
            in_doubt=in_doubt,
            language=language,
            deadline=deadline,
            obstacles=tuple(obstacles),
        )

    def preview(self, investor: int, deadline: date | None = None) -> Preview:
        book, outline, lines = self.fund.book, self.outline(investor, deadline), []
        for number, (key, right) in enumerate(outline.clauses.items(), 1):
            offer = self.offer(key)
            item = Item(number=number, category=offer.category, wording=offer.wording)
            doubts = tuple(doubt for part in offer.parts for doubt in part.doubts)
            lines.append(Line(item=item, source=offer.source, right=right, doubts=doubts, offer=offer))
        form = Form(
            fund=book.name,
            investor=book.investors[investor].name,
            language=outline.language,
            issued_on=self.fund.day,
            deadline=outline.deadline,
            items=tuple(line.item for line in lines),
        )
        code = code_of(form.model_dump_json())
        asked = tuple(questions(book, outline.in_doubt)) if outline.in_doubt else ()
        return Preview(form=form, lines=tuple(lines), obstacles=outline.obstacles, questions=asked, code=code)

    def _offer(self, key: int) -> Offer:
        benefit = self.fund.book.clauses[key]
        clauses = [benefit, *self.fund.offers.burdens(benefit)]
        parts = tuple(
            Part(source=cite(self.fund.book, clause), wording=redacted.text, doubts=redacted.doubts)
            for clause, redacted in zip(clauses, map(self._redactor.redact, clauses), strict=True)
        )
        wording = _joined("\n".join(part.wording for part in parts), clauses)
        return Offer(category=benefit.category, wording=wording, parts=parts)

    def _doubts_in(self, key: int) -> list[Message]:
        return [doubt_of(part.source.label, part.doubts) for part in self.offer(key).parts if part.doubts]


def code_of(content: str) -> str:
    return sha256(content.encode()).hexdigest()[:8]


def doubt_of(label: str, doubts: tuple[str, ...]) -> Message:
    return Message("mfn.may_name_somebody", label=label, words=doubts)


def may_be_barred(book: Book, keys: Sequence[int]) -> Message:
    labels = [book.label(book.clauses[key]) for key in keys[:_MOST_LABELS]]
    return Message("mfn.may_be_barred", labels=[*labels, *["…"] * (len(keys) > _MOST_LABELS)])


def _joined(wording: str, clauses: Sequence[Clause]) -> str:
    """The clauses of one item have lost their numbers, so "paragraph 4" becomes "[this item]"."""
    numbers = {clause.number for clause in clauses}

    def replaced(found: re.Match[str]) -> str:
        mark = in_language(Message("mfn.this_item"), "ru" if is_russian(wording) else "en")
        return mark if found["number"] in numbers else found[0]

    return _REFERENCE.sub(replaced, wording) if len(clauses) > 1 else wording
