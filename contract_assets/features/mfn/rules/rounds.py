"""Where each investor stands in a round of elections, and which forms are ready to be issued."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256

from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import Line, Preview, preview
from contract_assets.features.mfn.rules.issued import Issued, Progress, Round
from contract_assets.features.mfn.rules.redaction.redactor import Redactor
from contract_assets.language.frozen import Frozen


class Seat(Frozen):
    """One investor in a round. It has either a form or a preview of one."""

    investor_id: int
    investor: str
    progress: Progress
    issued: Issued | None = None
    preview: Preview | None = None


class Offer(Frozen):
    """One wording of the forms that are yet to be issued, and who is offered it."""

    line: Line
    investors: tuple[str, ...]


class RoundState(Frozen):
    round: Round
    on: date  # The date of the forms that are yet to be issued.
    seats: tuple[Seat, ...]
    code: str  # A hash of the forms that are ready. Issuing them all requires it.

    def seated(self, *progress: Progress) -> list[Seat]:
        return [seat for seat in self.seats if seat.progress in progress]

    @property
    def offers(self) -> list[Offer]:
        """Each wording once, so that a person can read all the forms in one go."""
        lines: dict[int, tuple[Line, list[str]]] = {}
        for seat in self.seats:
            for line in seat.preview.lines if seat.preview else ():
                lines.setdefault(line.source.id, (line, []))[1].append(seat.investor)
        ordered = sorted(lines.values(), key=lambda it: (not it[0].doubts, it[0].item.category))
        return [Offer(line=line, investors=tuple(names)) for line, names in ordered]


def round_state(fund: Eligibility, redactor: Redactor, round_: Round, today: date) -> RoundState:
    """A closed round has only its forms. An open one also has each other investor with an MFN clause."""
    forms = {it.investor_id: it for it in fund.book.forms if it.round == round_ and not it.void}
    seats = []
    for key, investor in fund.book.investors.items():
        if key in forms:
            progress, issued, shown = forms[key].progress(round_.closed_on or today), forms[key], None
        elif round_.closed_on is None and fund.rights(key):
            shown, issued = preview(fund, redactor, key, round_.deadline), None
            progress = _readiness(shown)
        else:
            continue
        seats.append(
            Seat(investor_id=key, investor=investor.name, progress=progress, issued=issued, preview=shown)
        )
    ready = (seat.preview for seat in seats if seat.preview and seat.progress is Progress.READY)
    return RoundState(round=round_, on=fund.day, seats=tuple(seats), code=_code_of(ready))


def _readiness(shown: Preview) -> Progress:
    if [obstacle.code for obstacle in shown.obstacles] == ["mfn.nothing_to_elect"]:
        return Progress.NOTHING_TO_ELECT
    return Progress.NOT_READY if shown.obstacles else Progress.READY


def _code_of(previews: Iterable[Preview]) -> str:
    return sha256(" ".join(shown.code for shown in previews).encode()).hexdigest()[:8]
