"""The set phrases of a протокол разногласий and of an issues list. Unknown values become blanks."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from contract_assets.features.negotiation.rules.protocol_form import BLANK, Caption, Point, Signatory
from contract_assets.language.months import written_date
from contract_assets.prescreen.values import DocumentForm

_TO_A_CONTRACT = {
    "supply": "договору поставки",
    "services": "договору оказания услуг",
    "works": "договору подряда",
    "lease": "договору аренды",
    "sale": "договору купли-продажи",
    "loan": "договору займа",
    "licence": "лицензионному договору",
    "agency": "агентскому договору",
    "employment": "трудовому договору",
    "nda": "соглашению о конфиденциальности",
}
_TO_A_FORM = {DocumentForm.ADDENDUM: "дополнительному соглашению", DocumentForm.ANNEX: "приложению"}
_GENITIVES = (
    (re.compile(r"(?<=тел)ь$"), "я"),
    (re.compile(r"(?<=в)ец$"), "ца"),
    (re.compile(r"(?:(?<=[щчн]ик)|(?<=ор)|(?<=ент)|(?<=иа[тр])|(?<=ал))$"), "а"),
)
_NO_DATE_RU = f"«___» {BLANK} 20___ г."


class Phrases(NamedTuple):
    """All the text of the file, ready to be laid out."""

    title: str
    subject: str
    draft: str
    place: str
    day: str
    opening: str
    columns: tuple[str, str, str, str]
    rows: list[tuple[str, str, str]]
    closing: tuple[str, ...]
    signatures: list[tuple[str, ...]]  # A role, a name, then the lines to fill in.


def phrases_of(caption: Caption, points: Sequence[Point]) -> Phrases:
    return (_english if caption.language == "en" else _russian)(caption, points)


def _russian(caption: Caption, points: Sequence[Point]) -> Phrases:
    ours, theirs = _sides(caption)
    name = _TO_A_CONTRACT.get(caption.contract_type or "", "договору")
    name = _TO_A_FORM.get(caption.document_form or DocumentForm.CONTRACT, name)
    subject = f"к {name} № {caption.number or BLANK} от {_day_ru(caption.day)}"
    parties = ", и ".join(
        f"{party.name or BLANK}{f' (далее — «{party.role}»)' if party.role else ''} "
        f"в лице {BLANK * 2}, действующего на основании {BLANK}"
        for party in caption.parties
    )
    our_role, their_role = _genitive(ours), _genitive(theirs)
    agreed = f"в редакции {our_role}" if our_role else "в предлагаемой редакции"
    return Phrases(
        title="ПРОТОКОЛ РАЗНОГЛАСИЙ",
        subject=subject,
        draft="ПРОЕКТ",
        place=f"г. {BLANK * 2}",
        day=_NO_DATE_RU,
        opening=f"{parties}, вместе именуемые «Стороны», составили настоящий протокол разногласий "
        f"{subject} (далее — «Договор») о нижеследующем.",
        columns=(
            "№",
            "Пункт Договора",
            f"Редакция {their_role or 'Договора'}",
            f"Редакция {our_role}" if our_role else "Предлагаемая редакция",
        ),
        rows=[
            (point.citation.written("ru"), point.theirs or "", point.ours)
            if point.citation
            else (
                "Новый пункт",
                "Отсутствует.",
                f"Дополнить Договор пунктом следующего содержания:\n«{point.ours.removesuffix('.')}».",
            )
            for point in points
        ],
        closing=(
            f"1. С момента подписания протокола Сторонами указанные в нём условия действуют {agreed}. "
            "Остальные условия Договора остаются без изменений.",
            "2. Протокол является неотъемлемой частью Договора и составлен по одному экземпляру "
            "для каждой из Сторон.",
        ),
        signatures=[
            (party.role or "Сторона", party.name or BLANK * 2, f"{BLANK * 2} / {BLANK} /", "М. П.")
            for party in caption.parties
        ],
    )


def _english(caption: Caption, points: Sequence[Point]) -> Phrases:
    ours, _ = _sides(caption)
    dated = written_date(caption.day, "en") if caption.day else BLANK
    parties = " and ".join(
        (party.name or BLANK) + (f" (the “{party.role}”)" if party.role else "") for party in caption.parties
    )
    return Phrases(
        title="ISSUES LIST",
        subject=f"Agreement No. {caption.number or BLANK} dated {dated}",
        draft="DRAFT",
        place=f"From: {(ours and ours.name) or BLANK * 2}",
        day=f"Date: {BLANK * 2}",
        opening=f"The following changes are proposed to the above agreement (the “Agreement”) "
        f"between {parties}" + "." * (not parties.endswith(".")),
        columns=("No.", "Clause", "Current wording", "Proposed wording"),
        rows=[
            (point.citation.written("en"), point.theirs or "", point.ours)
            if point.citation
            else ("New clause", "None.", f"Add the following clause:\n“{point.ours}”")
            for point in points
        ],
        closing=(
            "Once the parties have signed this list, the proposed wording replaces the current wording. "
            "The rest of the Agreement is unchanged.",
        ),
        signatures=[
            (
                party.role or "Party",
                party.name or BLANK * 2,
                *(f"{line}: {BLANK * 2}" for line in ("By", "Name", "Title")),
            )
            for party in caption.parties
        ],
    )


def _sides(caption: Caption) -> tuple[Signatory | None, Signatory | None]:
    """Our party and the counterparty. Each is None unless exactly one party fits."""
    ours, theirs = ([p for p in caption.parties if p.is_ours is wanted] for wanted in (True, False))
    return ours[0] if len(ours) == 1 else None, theirs[0] if ours and len(theirs) == 1 else None


def _genitive(party: Signatory | None) -> str | None:
    """A party's role in the genitive, «Покупателя». If it cannot be declined, the party's name."""
    if party is None:
        return None
    if party.role and party.role.isalpha():
        for ending, genitive in _GENITIVES:
            if ending.search(party.role):
                return ending.sub(genitive, party.role, count=1)
    return party.name


def _day_ru(day: date | None) -> str:
    return written_date(day, "ru", "«dd» MMMM y г.") if day else _NO_DATE_RU
