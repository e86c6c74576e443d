"""Typing a протокол's city, date or signatories in place of those read from the contract."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.analysis.models import OurSide
from contract_assets.features.negotiation.acts.entering import lock
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.rules.captions import DATES, OF_A_PARTY, Particular, particulars_of
from contract_assets.features.negotiation.rules.protocol_form import Caption
from contract_assets.features.negotiation.rules.recital import LONGEST_RECITAL
from contract_assets.features.negotiation.rules.words import same_words
from contract_assets.features.negotiation.tables import protocol_particulars
from contract_assets.language.names import may_be_one_party
from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, facts
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.messages import Message

_LONGEST = 500
_OPENINGS = {"representative": "в лице ", "authority": "на основании "}  # The form has these words itself.


def set_particular(
    db: Connection, act: Act, name: str, value: str | None, we: OurSide, party: str | None = None
) -> None:
    """With None or an empty value, go back to the contract's words.

    A party's particular is named "2.authority", or "authority" with the party's name, role or number.
    """
    document = lock(db, act)
    caption = protocols.protocol_of(db, document.id, we).caption
    key = f"{_number_of(caption, party)}.{name}" if name in OF_A_PARTY else name
    if key not in (shown := particulars_of(caption)):
        names = list(dict.fromkeys(key.rpartition(".")[2] for key in shown))
        raise ReviewRefused(
            "invalid_field", Message("negotiation.unknown_particular", name=name, names=names)
        )
    typed = _checked(key, value or "")
    if typed == shown[key] or not (typed or key in caption.edited):
        return
    stored = Particular(value=typed) if typed else None
    facts.append(db, protocol_particulars, document.id, key, stored, act.reviewer)
    values = {"machine_value": shown[key] or None, "person_value": typed or None}
    decisions.log(db, document, act.reviewer, "set_particular", subject=key, **values)


def _number_of(caption: Caption, party: str | None) -> int:
    """Our own party, unless another is named."""
    numbered = list(enumerate(caption.parties, 1))
    found = [number for number, it in numbered if it.is_ours]
    if party is not None:
        exact = [
            n for n, it in numbered if any(same_words(party, w or "") for w in (str(n), it.role, it.name))
        ]
        found = exact or [n for n, it in numbered if it.name and may_be_one_party(party, it.name)]
    if len(found) != 1:
        parties = [f"{number} ({it.role or it.name or '—'})" for number, it in numbered]
        raise ReviewRefused("invalid_party", Message("negotiation.which_party", parties=parties))
    return found[0]


def _checked(key: str, value: str) -> str:
    typed = one_line(value).removeprefix(_OPENINGS.get(key.rpartition(".")[2], ""))
    most = _LONGEST
    if key == "preamble":
        typed, most = "\n".join(filter(None, map(one_line, value.splitlines()))), LONGEST_RECITAL
    if len(typed) > most:
        raise ReviewRefused("invalid_value", Message("negotiation.particular_length", most=most))
    if not typed or key not in DATES:
        return typed
    try:
        return date.fromisoformat("-".join(part.zfill(2) for part in reversed(typed.split(".")))).isoformat()
    except ValueError:
        raise ReviewRefused("invalid_value", Message("negotiation.not_a_date", value=typed)) from None
