"""Builds an investor's election form from redacted wordings, and lists what prevents issuing it."""

from datetime import date, timedelta
from hashlib import sha256

from contract_assets.features.mfn.rules.eligibility import Eligibility, Outcome
from contract_assets.features.mfn.rules.redaction import Redactor, is_russian
from contract_assets.holdings.position import Cited, cite
from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message


class Item(Frozen):
    number: int
    category: str
    wording: str


class Form(Frozen):
    """The content of the DOCX. It has no ids, labels or reasons, which could reveal other investors."""

    fund: str
    investor: str
    language: str
    issued_on: date
    deadline: date | None
    items: tuple[Item, ...]


class Line(Frozen):
    """An item of a form, with the details that only the fund's staff may see."""

    item: Item
    source: Cited
    right: int | None  # The MFN clause under which it is offered.
    doubts: tuple[str, ...]  # Words in the wording that may name somebody.


class Preview(Frozen):
    form: Form
    lines: tuple[Line, ...]
    obstacles: tuple[Message, ...]  # The form can be issued only when there are none.
    code: str  # A hash of the form. Issuing requires it, so a form that changed after its preview is refused.


def preview(fund: Eligibility, redactor: Redactor, investor: int, deadline: date | None = None) -> Preview:
    book, verdicts, rights = fund.book, fund.verdicts(investor), fund.rights(investor)
    lines = []
    for number, verdict in enumerate((v for v in verdicts if v.outcome is Outcome.YES), 1):
        clause = verdict.grant.clause
        redacted = redactor.redact(clause)
        item = Item(number=number, category=clause.category, wording=redacted.text)
        right = verdict.right.id if verdict.right else None
        lines.append(Line(item=item, source=cite(book, clause), right=right, doubts=redacted.doubts))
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
    obstacles += [doubt_of(line.source.label, line.doubts) for line in lines if line.doubts]
    if not rights:
        obstacles.append(Message("mfn.no_right"))
    elif not lines:
        obstacles.append(Message("mfn.nothing_to_elect"))
    elif deadline is None:
        obstacles.append(Message("mfn.no_period"))
    elif deadline < fund.day:
        obstacles.append(Message("mfn.deadline_past"))
    code = sha256(form.model_dump_json().encode()).hexdigest()[:8]
    return Preview(form=form, lines=tuple(lines), obstacles=tuple(obstacles), code=code)


def doubt_of(label: str, doubts: tuple[str, ...]) -> Message:
    return Message("mfn.may_name_somebody", label=label, words=doubts)
