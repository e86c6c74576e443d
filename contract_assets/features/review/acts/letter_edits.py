"""Puts a confirmed side letter right in one act: it is withdrawn, changed and confirmed again."""

from collections.abc import Callable

from sqlalchemy import Connection

from contract_assets.features.review.acts import review
from contract_assets.features.review.queries import elections
from contract_assets.features.review.queries.placement import LetterChoices, Placement, as_confirmed
from contract_assets.ledger import documents
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.messages import Message
from contract_assets.settings import Settings


def amend(
    db: Connection,
    act: Act,
    choices: LetterChoices,
    settings: Settings | None = None,
    change: Callable[[Act], None] = lambda _: None,
) -> review.Confirmed:
    """What `choices` leave out stays as it was. `change` edits the drafts while the letter is withdrawn."""
    document = documents.get(db, act.document_id, lock=True)
    if (before := as_confirmed(db, document)) is None:
        raise ReviewRefused("not_settled", Message("review.not_a_confirmed_letter"))
    said = choices.model_dump(include=set(LetterChoices.model_fields), exclude_defaults=True)
    kept = before.model_dump(exclude={"co_investors"} if choices.investor else set())
    wanted = LetterChoices(**kept | said)
    old, new = (Placement(db, document, it.model_copy(update={"restates": ()})) for it in (before, wanted))
    is_moved = (old.fund.slug, old.letter.investors) != (new.fund.slug, new.letter.investors)
    if is_moved:  # Its new investors have other letters.
        wanted = wanted.model_copy(update={"restates": choices.restates})
    made_under = elections.made_under(db, document.id) if is_moved else []
    review.withdraw(db, act, Message("review.withdrawn_to_correct"), settings, with_elections=True)
    change(act._replace(revision=None))
    confirmed = review.confirm(
        db, document.id, review.Confirmation(reviewer=act.reviewer, **dict(wanted)), settings
    )
    warnings = confirmed.warnings if is_moved else ()
    if made_under:
        warnings += (Message("review.elections_stand", elections=Message.joined(made_under, "; ")),)
    return confirmed.model_copy(update={"warnings": warnings, "restored": (), "conditions": ()})
