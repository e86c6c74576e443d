"""Where each investor stands in a round of elections, and which forms are ready to be issued."""

from collections import defaultdict
from datetime import date

from contract_assets.features.mfn.rules.forms import Drafter, Offer, Outline, code_of
from contract_assets.features.mfn.rules.issued import Issued, Progress, Round
from contract_assets.features.mfn.rules.questions import Question, questions
from contract_assets.language.frozen import Frozen


class Seat(Frozen):
    """One investor in a round. It has either a form or the outline of one."""

    investor_id: int
    investor: str
    progress: Progress
    issued: Issued | None = None
    outline: Outline | None = None


class Offered(Frozen):
    """One wording of the forms that are yet to be issued, and who is offered it."""

    offer: Offer
    investors: tuple[str, ...]


class RoundState(Frozen):
    round: Round
    on: date  # The date of the forms that are yet to be issued.
    seats: tuple[Seat, ...]
    offers: tuple[Offered, ...]  # Each wording once, those with a doubt first.
    questions: tuple[Question, ...]  # Those for which some of the forms wait.
    code: str  # A hash of the forms that are ready. Issuing them all requires it.

    def seated(self, *progress: Progress) -> list[Seat]:
        return [seat for seat in self.seats if seat.progress in progress]


def round_state(drafter: Drafter, round_: Round, today: date) -> RoundState:
    """A closed round has only its forms. An open one also has each other investor with an MFN clause."""
    fund, seats, offered = drafter.fund, [], defaultdict(list)
    forms = {it.investor_id: it for it in fund.book.forms if it.round == round_ and not it.void}
    for key, investor in fund.book.investors.items():
        if key in forms:
            progress = forms[key].progress(round_.closed_on or today)
            seats.append(Seat(investor_id=key, investor=investor.name, progress=progress, issued=forms[key]))
        elif round_.closed_on is None and fund.rights(key):
            outline = drafter.outline(key, round_.deadline)
            progress = _readiness(outline)
            seats.append(Seat(investor_id=key, investor=investor.name, progress=progress, outline=outline))
            for clause in outline.clauses:
                offered[clause].append(investor.name)
    offers = [Offered(offer=drafter.offer(key), investors=tuple(names)) for key, names in offered.items()]
    offers.sort(key=lambda it: (not any(part.doubts for part in it.offer.parts), it.offer.category))
    ready = [seat.model_dump_json() for seat in seats if seat.progress is Progress.READY]
    code = code_of("\n".join([fund.book.name, str(fund.day), *ready, *(it.offer.wording for it in offers)]))
    asked = questions(fund.book, {key for seat in seats if seat.outline for key in seat.outline.in_doubt})
    return RoundState(
        round=round_, on=fund.day, seats=tuple(seats), offers=tuple(offers), questions=tuple(asked), code=code
    )


def _readiness(outline: Outline) -> Progress:
    if [obstacle.code for obstacle in outline.obstacles] == ["mfn.nothing_to_elect"]:
        return Progress.NOTHING_TO_ELECT
    return Progress.NOT_READY if outline.obstacles else Progress.READY
