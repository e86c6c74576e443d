"""What an election form says: only what its investor may see."""

from datetime import date, timedelta
from hashlib import sha256

from contract_assets.features.mfn.rules.answers import Cited, cite
from contract_assets.features.mfn.rules.eligibility import Eligibility, Outcome
from contract_assets.features.mfn.rules.redaction import Redactor, is_russian
from contract_assets.language.frozen import Frozen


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
    doubts: tuple[str, ...]


class Preview(Frozen):
    form: Form
    lines: tuple[Line, ...]
    obstacles: tuple[str, ...]  # While there is one, the form is not issued.
    code: str  # Issuing asks for it, so that what is issued is what was seen.


def preview(fund: Eligibility, redactor: Redactor, investor: int, deadline: date | None = None) -> Preview:
    book, verdicts, rights = fund.book, fund.verdicts(investor), fund.rights(investor)
    lines = []
    for number, verdict in enumerate((v for v in verdicts if v.outcome is Outcome.YES), 1):
        clause = verdict.grant.clause
        redacted = redactor.redact(clause)
        lines.append(
            Line(
                item=Item(number=number, category=clause.category, wording=redacted.text),
                source=cite(book, clause),
                right=verdict.right.id if verdict.right else None,
                doubts=redacted.doubts,
            )
        )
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
    obstacles = [f"Terms that need a decision: {undecided}."] if undecided else []
    obstacles += [doubt_of(line.source.label, line.doubts) for line in lines if line.doubts]
    if not rights:
        obstacles.append("The investor has no MFN clause on this date.")
    elif not lines:
        obstacles.append("There is nothing that the investor may elect.")
    elif deadline is None:
        obstacles.append("Its MFN terms give no single period in calendar days. Give the deadline.")
    elif deadline < fund.day:
        obstacles.append("The deadline is before the form's date.")
    code = sha256(form.model_dump_json().encode()).hexdigest()[:8]
    return Preview(form=form, lines=tuple(lines), obstacles=tuple(obstacles), code=code)


def doubt_of(label: str, doubts: tuple[str, ...]) -> str:
    return f"The wording of {label} may name somebody ({', '.join(doubts)}). Approve or edit it."
