"""The particulars of a протокол: read from the contract, with what a person has typed in their place."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from contract_assets.analysis.models import OurSide
from contract_assets.features.negotiation.rules.opening import city_of, subject_of
from contract_assets.features.negotiation.rules.party_names import as_a_subject
from contract_assets.features.negotiation.rules.protocol_form import BLANK, Caption, Signatory
from contract_assets.features.negotiation.rules.recital import recital_of, roles_left_out
from contract_assets.features.negotiation.rules.signatories import completed, with_signers
from contract_assets.language.case_endings import end_of_phrase, stems
from contract_assets.language.folding import fold_case
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms

if TYPE_CHECKING:
    from contract_assets.analysis.reading.sides import Side

DATES = {"date": "dated", "agreement_date": "agreement_dated"}  # A particular's name, and its field.
OF_THE_PROTOCOL = ("subject", "city", *DATES, "preamble")
OF_A_PARTY = ("name", "representative", "authority", "position", "signer")  # Stored as "1.name".
_IN_THE_OPENING = ("name", "representative", "authority")


class Particular(Frozen):
    value: str


def caption_of(text: DocumentText, terms: Terms, we: OurSide, *, confirmed: bool) -> Caption:
    from contract_assets.analysis.playbook.contract import Contract

    contract = Contract(text, terms, we, {})
    # The first two names come from the terms, where a reviewer may have corrected them.
    names = [terms.party_a, terms.party_b, *(party.name for party in terms.parties[2:])]
    by_name = {side.party.name: side for side in contract.sides if side.party}
    unclaimed = [side for side in contract.sides if not side.party or side.party.name not in names]
    parties, written = [], []
    for name in names:
        side = by_name.get(name or "") or (unclaimed.pop(0) if unclaimed else None)
        if side and not side.has_role and (headed := _role_nearby(text, side, unclaimed)):
            unclaimed.remove(headed)
            sides = [side, headed]
        else:
            sides = [side] if side else []
        role = next((each.label for each in sides if each.has_role), None)
        is_ours = any(each in contract.ours for each in sides) or name in we.names
        parties.append(Signatory(name=name and as_a_subject(name), role=role, is_ours=is_ours))
        written.append(side.party.spans[0].quote if side and side.party and side.party.spans else "")
    language = "en" if contract.language == "en" else "ru"
    parties = with_signers(text, parties, written)
    preamble = recital_of(text, parties, written) if language == "ru" else None
    parties += [Signatory(role=it, is_ours=it in we.names) for it in roles_left_out(preamble or "", parties)]
    return Caption(
        language=language,
        document_form=terms.document_form,
        contract_type=terms.contract_type,
        number=terms.contract_number,
        day=terms.contract_date,
        own_name=contract.own_name,
        subject=subject_of(text, terms, language),
        city=city_of(text),
        parties=tuple(parties),
        preamble=preamble,
        confirmed=confirmed,
    )


def _role_nearby(text: DocumentText, side: "Side", roles: Sequence["Side"]) -> "Side | None":
    """The role of a party that has none beside its name.

    It heads the party's details, «Реквизиты Продавца: ООО…», or ends its long half of the preamble.
    """
    start = side.party.spans[0].start if side.party and side.party.spans else 0
    word = fold_case(text.text[max(start - 40, 0) : start]).rstrip(": \n").rpartition(" ")[2]
    half, side_ends, _ = fold_case(text.text[start : start + 4000]).partition("с одной стороны")
    for role in (role for role in roles if role.has_role and not role.party):
        label = fold_case(role.label)
        if end_of_phrase(word, stems(label), 0) or (side_ends and label in half[-40:]):
            return role
    return None


def edited(caption: Caption, typed: Mapping[str, str]) -> Caption:
    parties = []
    for number, party in enumerate(caption.parties, 1):
        own: dict[str, str | None] = {
            n: typed[f"{number}.{n}"] for n in OF_A_PARTY if f"{number}.{n}" in typed
        }
        if "representative" in own:  # Another person signs, so nothing of the first one's name is kept.
            own = {"position": None, "signer": None, "acting": ""} | own
        parties.append(completed(party.model_copy(update=own)) if own else party)
    update: dict[str, object] = {name: typed[name] for name in ("subject", "city") if name in typed}
    # The contract's words would contradict a party's typed name, representative or authority.
    unnamed = {f"{number}.name" for number, party in enumerate(caption.parties, 1) if not party.name}
    is_retyped = any(key.endswith(_IN_THE_OPENING) for key in typed.keys() - unnamed)
    update["preamble"] = typed.get("preamble") or (None if is_retyped else caption.preamble)
    update |= {field: date.fromisoformat(typed[name]) for name, field in DATES.items() if name in typed}
    return caption.model_copy(update=update | {"parties": tuple(parties), "edited": tuple(typed)})


def particulars_of(caption: Caption) -> dict[str, str]:
    """Each particular that this form of протокол has, by its key. An unknown one is empty."""
    values = {name: getattr(caption, DATES.get(name, name)) for name in OF_THE_PROTOCOL}
    for number, party in enumerate(caption.parties, 1):
        values |= {f"{number}.{name}": getattr(party, name) for name in OF_A_PARTY}
    unused = ("city", "preamble", "representative", "authority") if caption.language == "en" else ()
    return {key: str(value or "") for key, value in values.items() if not key.endswith(unused)}


def blanks_in(caption: Caption) -> list[str]:
    """The keys of the particulars that the file leaves blank. Who signs in English is filled in by hand."""
    blanks = ["subject"] * ("__" in caption.subject) + ["city"] * (
        caption.language == "ru" and not caption.city
    )
    worded = ("representative", "authority") if caption.preamble else ()
    for number, party in enumerate(caption.parties, 1):
        is_represented = caption.language == "ru" and not party.in_person
        needed = ("name", "representative", "authority", "signer") if is_represented else ("name",)
        empty = (name for name in needed if "__" in (getattr(party, name) or BLANK))
        blanks += [f"{number}.{name}" for name in empty if name not in worded]
    return blanks
