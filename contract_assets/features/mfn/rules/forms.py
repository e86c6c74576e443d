"""Builds an investor's election form from redacted wordings, and lists what prevents issuing it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from hashlib import sha256

from contract_assets.features.mfn.rules.eligibility import Eligibility, Verdict
from contract_assets.features.mfn.rules.grounds import Outcome
from contract_assets.features.mfn.rules.issued import Form, Item
from contract_assets.features.mfn.rules.redaction.redactor import Redactor
from contract_assets.features.mfn.rules.redaction.words import is_russian
from contract_assets.holdings.models import Clause
from contract_assets.holdings.position import Cited, cite
from contract_assets.language.clause_numbers import CITING, NUMBER
from contract_assets.language.frozen import Frozen
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message, in_language

_REFERENCE = lazy(rf"(?:[Tt]his )?{CITING} (?P<number>{NUMBER})\b(?! of| Соглашения| Договора)")


class Part(Frozen):
    """One clause of an item: the benefit, or a burden that comes with it."""

    source: Cited
    wording: str
    doubts: tuple[str, ...]  # Words in the wording that may give somebody away.


class Line(Frozen):
    """An item of a form, with the details that only the fund's staff may see."""

    item: Item
    source: Cited
    right: int | None  # The MFN clause under which it is offered.
    doubts: tuple[str, ...]  # Those of all its parts.
    parts: tuple[Part, ...]

    @property
    def burdens(self) -> tuple[Part, ...]:
        return self.parts[1:]

    @property
    def labels(self) -> str:
        return "\n".join(part.source.label for part in self.parts)


class Preview(Frozen):
    form: Form
    lines: tuple[Line, ...]
    obstacles: tuple[Message, ...]  # The form can be issued only when there are none.
    code: str  # A hash of the form. Issuing requires it, so a form that changed after its preview is refused.


def preview(fund: Eligibility, redactor: Redactor, investor: int, deadline: date | None = None) -> Preview:
    book, verdicts, rights = fund.book, fund.verdicts(investor), fund.rights(investor)
    offered = (verdict for verdict in verdicts if verdict.outcome is Outcome.YES)
    lines = [_line(fund, redactor, number, verdict) for number, verdict in enumerate(offered, 1)]
    periods = {book.parameters[right.id].days if right.id in book.parameters else None for right in rights}
    if deadline is None and len(periods) == 1 and (days := periods.pop()):
        deadline = fund.day + min(timedelta(days=days), date.max - fund.day)
    form = Form(
        fund=book.name,
        investor=book.investors[investor].name,
        language="ru" if rights and is_russian(rights[0].wording) else "en",
        issued_on=fund.day,
        deadline=deadline,
        items=tuple(line.item for line in lines),
    )
    undecided = sum(verdict.outcome is Outcome.NEEDS_DECISION for verdict in verdicts)
    obstacles = [Message("mfn.undecided", number=undecided)] if undecided else []
    obstacles += [doubt_of(it.source.label, it.doubts) for line in lines for it in line.parts if it.doubts]
    if not rights:
        obstacles.append(Message("mfn.no_right"))
    elif not lines:
        obstacles = obstacles or [Message("mfn.nothing_to_elect")]
    elif deadline is None:
        obstacles.append(Message("mfn.no_period"))
    elif deadline < fund.day:
        obstacles.append(Message("mfn.deadline_past"))
    code = sha256(form.model_dump_json().encode()).hexdigest()[:8]
    return Preview(form=form, lines=tuple(lines), obstacles=tuple(obstacles), code=code)


def doubt_of(label: str, doubts: tuple[str, ...]) -> Message:
    return Message("mfn.may_name_somebody", label=label, words=doubts)


def _line(fund: Eligibility, redactor: Redactor, number: int, verdict: Verdict) -> Line:
    benefit = verdict.grant.clause
    clauses = [benefit, *fund.offers.burdens(benefit)]
    parts = tuple(
        Part(source=cite(fund.book, clause), wording=redacted.text, doubts=redacted.doubts)
        for clause, redacted in zip(clauses, map(redactor.redact, clauses), strict=True)
    )
    wording = "\n".join(part.wording for part in parts)
    return Line(
        item=Item(number=number, category=benefit.category, wording=_joined(wording, clauses)),
        source=parts[0].source,
        right=verdict.right.id if verdict.right else None,
        doubts=tuple(doubt for part in parts for doubt in part.doubts),
        parts=parts,
    )


def _joined(wording: str, clauses: Sequence[Clause]) -> str:
    """The clauses of one item have lost their numbers, so "paragraph 4" becomes "[this item]"."""
    numbers = {clause.number for clause in clauses}

    def replaced(found: re.Match[str]) -> str:
        mark = in_language(Message("mfn.this_item"), "ru" if is_russian(wording) else "en")
        return mark if found["number"] in numbers else found[0]

    return _REFERENCE.sub(replaced, wording) if len(clauses) > 1 else wording
