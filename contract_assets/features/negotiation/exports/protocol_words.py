"""The set phrases of a протокол разногласий, a протокол согласования and their English counterparts."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from contract_assets.features.negotiation.rules.opening import written_day
from contract_assets.features.negotiation.rules.protocol_form import (
    BLANK,
    STRUCK,
    AgreedPoint,
    Caption,
    Point,
    Signatory,
)
from contract_assets.features.negotiation.rules.signatories import is_unnamed
from contract_assets.language.own_name import renamed
from contract_assets.language.roles import is_role
from contract_assets.ledger.columns import today

_GENITIVES = (
    (re.compile(r"(?<=тел)ь$"), "я"),
    (re.compile(r"(?<=в)ец$"), "ца"),
    (re.compile(r"(?:(?<=[щчн]ик)|(?<=ор)|(?<=ент)|(?<=ист)|(?<=ект)|(?<=иа[тр])|(?<=ал)|(?<=анк))$"), "а"),
    (re.compile(r"(?<=^Сторон)а(?= \d$)"), "ы"),
)
_ADJECTIVE = re.compile(r"(\w+)(?:ый|(?<=к)ий) ")  # «Генеральный подрядчик»
_BETWEEN = re.compile(r"(?i)между(?:(:\s)|\s)")
_A_LIST = re.compile(
    r"^\w+(?: \w+)?(?::| [—–-]) |\.\n[А-ЯЁ]|^\w+:\n"
)  # «Заказчик — …», or several sentences.
_OF_THE_CONTRACT = (
    "Протокол является неотъемлемой частью Договора и составлен по одному экземпляру для каждой из Сторон."
)


class Phrases(NamedTuple):
    """All the text of the file, ready to be laid out."""

    title: str
    subject: str
    draft: str
    place: str
    day: str
    opening: str
    signatures: list[tuple[str, ...]]  # A role, a name, a position, then the lines to sign on.
    columns: tuple[str, ...] = ()
    rows: Sequence[tuple[str, ...]] = ()
    closing: tuple[str, ...] = ()


def of_protocol(caption: Caption, points: Sequence[Point]) -> Phrases:
    return _with_its_name(caption, _of_protocol(caption, points))


def of_agreement(caption: Caption, points: Sequence[AgreedPoint]) -> Phrases:
    return _with_its_name(caption, _of_agreement(caption, points))


def _with_its_name(caption: Caption, phrases: Phrases) -> Phrases:
    return phrases._replace(
        columns=tuple(renamed(title, caption.own_name) for title in phrases.columns),
        closing=tuple(renamed(line, caption.own_name) for line in phrases.closing),
    )


def _of_protocol(caption: Caption, points: Sequence[Point]) -> Phrases:
    day = caption.dated or today()
    if caption.language == "en":
        return _english(caption, day, "ISSUES LIST", "The following changes are proposed to")._replace(
            columns=("No.", "Clause", "Current wording", "Proposed wording"),
            rows=[
                (point.cited("en"), point.theirs or "None.", _proposed(point, caption)) for point in points
            ],
            closing=(
                "Once the parties have signed this list, the proposed wording replaces the current wording. "
                "The rest of the Agreement is unchanged, and applies so far as it agrees with this list.",
            ),
        )
    ours, theirs = map(_genitive, _sides(caption))
    agreed = f"в редакции {ours}" if ours else "в предлагаемой редакции"
    return _russian(caption, day, "протокол разногласий")._replace(
        columns=("№", "Пункт Договора", *_whose(ours, theirs)),
        rows=[
            (point.cited("ru"), point.theirs or "Отсутствует.", _proposed(point, caption)) for point in points
        ],
        closing=(
            f"1. С момента подписания протокола Сторонами указанные в нём условия действуют {agreed}. "
            "Остальные условия Договора остаются без изменений и применяются в части, "
            "не противоречащей протоколу.",
            f"2. {_OF_THE_CONTRACT}",
        ),
    )


def _of_agreement(caption: Caption, points: Sequence[AgreedPoint]) -> Phrases:
    day, language = caption.agreement_dated or today(), caption.language
    absent, not_added = ("None.", "Not added.") if language == "en" else ("Отсутствует.", "Не включать.")
    rows: list[tuple[str, ...]] = [
        (
            point.cited,
            *(
                words or (absent if point.is_new else STRUCK[language])
                for words in (point.theirs, point.ours)
            ),
            point.agreed or (not_added if point.is_new else STRUCK[language]),
        )
        for point in points
    ]
    if language == "en":
        names = [party and (party.role or party.name) for party in reversed(_sides(caption))]
        whose = (
            [f"{name}’s wording" for name in names] if all(names) else ["Current wording", "Proposed wording"]
        )
        return _english(
            caption, day, "AGREED ISSUES LIST", "The parties settle as follows the issues in"
        )._replace(
            columns=("No.", "Clause", *whose, "Agreed wording"),
            rows=rows,
            closing=(
                "Once the parties have signed this list, the agreed wording applies "
                "and the issues list lapses. "
                "The rest of the Agreement stands as in the draft to which the issues list referred. "
                "Clauses are numbered as in that draft.",
            ),
        )
    earlier = "протокол разногласий" + f" от {written_day(caption.dated, 'ru')}" * bool(caption.dated)
    return _russian(caption, day, "протокол согласования разногласий")._replace(
        columns=("№", "Пункт Договора", *_whose(*map(_genitive, _sides(caption))), "Согласованная редакция"),
        rows=rows,
        closing=(
            "1. С момента подписания настоящего протокола Сторонами указанные в нём условия действуют "
            f"в согласованной редакции, а {earlier} применяется только в части, которая ей не противоречит.",
            "2. Остальные условия Договора действуют в первоначальной редакции, к которой был составлен "
            "протокол разногласий. Номера пунктов приведены по этой редакции.",
            f"3. {_OF_THE_CONTRACT}",
        ),
    )


def _proposed(point: Point, caption: Caption) -> str:
    if point.citation:
        return point.ours
    number = f" {point.number}" * bool(point.number)
    if caption.language == "en":
        return f"Add the following clause{number}:\n“{point.ours}”"
    whole = point.after.annex if point.after and point.after.annex else renamed("Договор", caption.own_name)
    whole = re.sub(r"^Спецификация", "Спецификацию", whole)
    return f"Дополнить {whole} пунктом{number} следующего содержания:\n«{point.ours.removesuffix('.')}»."


def _whose(ours: str | None, theirs: str | None) -> tuple[str, str]:
    return f"Редакция {theirs or 'Договора'}", f"Редакция {ours}" if ours else "Предлагаемая редакция"


def _russian(caption: Caption, day: date, name: str) -> Phrases:
    return Phrases(
        title=name.upper(),
        subject=caption.subject,
        draft="ПРОЕКТ",
        place=caption.city or f"г. {BLANK * 2}",
        day=written_day(day, "ru"),
        opening=_opening(caption, name),
        signatures=[
            (
                party.role or "Сторона",
                party.name or BLANK * 2,
                party.position or "",
                f"{BLANK * 2} / {party.signer or BLANK} /",
                "" if party.in_person else "М. П.",
            )
            for party in caption.parties
        ],
    )


def _opening(caption: Caption, name: str) -> str:
    """The contract's own words for the parties keep their grammar, so the sentence is built around them."""
    this = f"настоящий {name} {caption.subject} (далее — «{renamed('Договор', caption.own_name)}»)"
    *others, last = map(_introduced, caption.parties)
    parties = "".join(f"{words}{',' * (' на основании ' in words)} и " for words in others) + last
    parties = caption.preamble or parties
    if between := _BETWEEN.match(parties):
        lead, parties = f"Н{this[1:]} составлен между{between[1] or ' '}", parties[between.end() :]
    elif caption.preamble and _A_LIST.search(parties):
        lead = f"Н{this[1:]} составили:\n"
    else:
        parties, together = parties.replace("\n", " "), "вместе именуемые «Стороны»"
        return f"{parties[:1].upper()}{parties[1:]}, {together}, составили {this} о нижеследующем."
    return f"{lead}{parties.removesuffix('.')}.\nСтороны договорились о нижеследующем."


def _introduced(party: Signatory) -> str:
    named = (party.name or BLANK) + f" (далее — «{party.role}»)" * bool(party.role)
    authority = f", {party.acting} на основании {party.authority or BLANK}"
    if party.in_person:
        return named + authority * bool(party.authority)
    person = party.representative or BLANK * 2
    return f"{named} в лице {person}" + f" {BLANK * 2}" * is_unnamed(person) + authority


def _english(caption: Caption, day: date, title: str, lead: str) -> Phrases:
    ours, _ = _sides(caption)
    parties = " and ".join(
        (party.name or BLANK) + (f" ({'the ' * is_role(party.role)}“{party.role}”)" if party.role else "")
        for party in caption.parties
    )
    return Phrases(
        title=title,
        subject=caption.subject,
        draft="DRAFT",
        place=f"From: {(ours and ours.name) or BLANK * 2}",
        day=f"Date: {written_day(day, 'en')}",
        opening=renamed(f"{lead} the above agreement (the “Agreement”) between ", caption.own_name)
        + parties
        + "." * (parties[-1] != "."),
        signatures=[
            (
                party.role or "",
                party.name or BLANK * 2,
                "",
                f"By: {BLANK * 2}",
                f"Name: {party.signer or BLANK * 2}",
                f"Title: {party.position or BLANK * 2}",
            )
            for party in caption.parties
        ],
    )


def _sides(caption: Caption) -> tuple[Signatory | None, Signatory | None]:
    """Our party and the counterparty. Each is None unless exactly one party fits."""
    ours, theirs = ([p for p in caption.parties if p.is_ours is wanted] for wanted in (True, False))
    return ours[0] if len(ours) == 1 else None, theirs[0] if ours and len(theirs) == 1 else None


def _genitive(party: Signatory | None) -> str | None:
    """A party's role in the genitive, «Покупателя». If it cannot be declined, the role in quotes."""
    if party is None:
        return None
    role = (party.role or "").capitalize()
    adjective = _ADJECTIVE.match(role)
    lead, role = (f"{adjective[1]}ого ", role[adjective.end() :]) if adjective else ("", role)
    for ending, genitive in _GENITIVES:
        if ending.search(role) and role.rstrip(" 123").isalpha():
            return lead + ending.sub(genitive, role, count=1)
    return f"стороны «{party.role}»" if party.role else party.name
