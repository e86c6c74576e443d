"""Decides which stored contract a citation means. Anything short of proof is left to a person."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from contract_assets.amendments.models import Citation, Identity, Match, Matched
from contract_assets.amendments.titles import title_words
from contract_assets.language.folding import fold
from contract_assets.language.name_matching import Likeness, closest
from contract_assets.language.names import may_be_one_party, split_name
from contract_assets.language.patterns import lazy
from contract_assets.language.transliteration import to_latin
from contract_assets.messages import Message

_LOOKALIKES = str.maketrans("авекмнорстух", "abekmhopctyx")
_PARTS = lazy(r"\d+|[^\W\d_]+")
_MOST_OFFERED = 10
_LONG_NAME = 4  # Words.
_STEM = 6  # Letters.
_COMMON_NUMBER = 3  # A number of so few characters is borne by many contracts.


class _Comparison(NamedTuple):
    """How a contract agrees with a citation. None means that one of the two does not say."""

    number: bool | None
    date: bool | None
    title: bool | None
    parties: int | None  # How many are shared, up to two.
    has_stranger: bool  # Whether each names a party that the other lacks.
    is_rare_number: bool

    @property
    def is_exact(self) -> bool:
        if False in (self.number, self.date) or self.has_stranger:
            return False
        if self.number and self.date:
            return bool(self.parties) or (self.is_rare_number and self.title is not False)
        is_named = bool(self.date) or bool(self.number and self.is_rare_number)
        return self.parties == 2 and is_named and self.title is not False

    @property
    def is_probable(self) -> bool:
        if self.number and self.date:
            return self.parties != 0 or self.is_rare_number
        if self.number is False or self.parties == 0:
            return False
        if self.date is False:  # A slip of the pen, or a contract that was signed on two days.
            return bool(self.number) and self.parties == 2
        if self.number:
            return self.parties == 2 or not self.has_stranger or self.title is not False
        if self.date:
            return self.parties == 2 or (self.title is not False and bool(self.parties or self.title))
        return self.title is not False and bool(self.parties) and not self.has_stranger

    @property
    def strength(self) -> int:
        """Contracts that are equally strong cannot be told apart."""
        agreed = sum(
            weight * bool(each) for weight, each in ((3, self.number), (3, self.date), (1, self.title))
        )
        return 10 * self.is_exact + agreed + 2 * (self.parties or 0) - 2 * (self.date is False)


def match(base: Citation, candidates: Mapping[str, Identity]) -> Matched:
    """Match a citation against contracts, given by their ids. Their order makes no difference."""
    wanted = keys(base)
    compared = {key: _compare(base, each) for key, each in candidates.items() if wanted & keys(each)}
    ranked = sorted(compared, key=lambda key: (-compared[key].strength, key))
    likely = [key for key in ranked if compared[key].is_exact or compared[key].is_probable]
    if not likely:
        near = tuple(key for key in ranked if compared[key].parties == 2)[:_MOST_OFFERED]
        why = _reasons(compared[near[0]], base, candidates[near[0]]) if near else ()
        return Matched(match=Match.NONE, candidates=near, reasons=(Message("amendments.no_base"), *why))
    best, offered = compared[likely[0]], tuple(likely[:_MOST_OFFERED])
    reasons = tuple(_reasons(best, base, candidates[likely[0]]))
    if (equals := sum(compared[key].strength == best.strength for key in likely)) > 1:
        several = Message("amendments.several_bases", count=equals)
        return Matched(match=Match.AMBIGUOUS, candidates=offered, reasons=(several, *reasons))
    is_sure = best.is_exact and not any(compared[key].is_exact for key in likely[1:])
    found = Match.EXACT if is_sure else Match.PROBABLE
    return Matched(match=found, document=likely[0], candidates=offered, reasons=reasons)


def keys(identity: Identity) -> set[str]:
    """Short keys for an index. A citation can only match a contract with which it shares one."""
    found = {f"day {day}" for day in (identity.date, identity.start_date) if day}
    found |= {f"tax {tax_id}" for tax_id in identity.tax_ids}
    found |= {f"name {to_latin(''.join(split_name(name).words))[:4]}" for name in identity.parties}
    return found | ({f"number {_plain(identity.number)}"} if identity.number else set())


def _plain(number: str) -> str:
    """«17/26-А» and "17-26 A" are one number."""
    parts = _PARTS.findall(fold(number).text.translate(_LOOKALIKES))
    return "-".join(part.lstrip("0") or "0" for part in parts)


def _compare(base: Citation, contract: Identity) -> _Comparison:
    cited, own = title_words(base.title), title_words(contract.title)
    days = {contract.date, contract.start_date} - {None}
    shared = max(
        sum(is_among(name, contract.parties) for name in base.parties),
        len(set(base.tax_ids) & set(contract.tax_ids)),
    )
    fewest = min(len(base.parties), len(contract.parties), 2)
    # A start that differs proves nothing, since a contract may be cited by the day it was signed.
    can_differ = contract.date is not None
    return _Comparison(
        number=_plain(base.number) == _plain(contract.number) if base.number and contract.number else None,
        date=(True if base.date in days else False if can_differ else None) if base.date else None,
        title=2 * len(cited & own) >= min(len(cited), len(own)) + 0.5 if cited and own else None,
        parties=min(shared, 2) if fewest or shared else None,
        has_stranger=shared < fewest,
        is_rare_number=len(_plain(base.number or "")) > _COMMON_NUMBER,
    )


def is_among(name: str, names: tuple[str, ...]) -> bool:
    """Whether a party is one of these, however each is spelled."""
    return closest(name, names)[0] >= Likeness.SIMILAR or any(
        may_be_one_party(name, other)
        or closest(other, [name])[0] >= Likeness.SIMILAR
        or _has_a_slip(name, other)
        for other in names
    )


def _has_a_slip(one: str, other: str) -> bool:
    """Whether two long names differ only in the ending of one word: "Finance" and "Financial"."""
    first, second = split_name(one), split_name(other)
    if (
        len(first.words) != len(second.words)
        or len(first.words) < _LONG_NAME
        or first.numbers != second.numbers
    ):
        return False
    differing = [pair for pair in zip(first.words, second.words, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and differing[0][0][:_STEM] == differing[0][1][:_STEM]


def _reasons(compared: _Comparison, base: Citation, contract: Identity) -> Iterator[Message]:
    day = contract.date or contract.start_date
    stated = {
        "number": (compared.number, base.number, contract.number),
        "date": (compared.date, base.date and Message.day(base.date), day and Message.day(day)),
        "title": (compared.title, base.title, contract.title),
    }
    for name, (agrees, cited, own) in stated.items():
        what = Message(f"amendments.its_{name}")
        if agrees is None:
            if cited and name != "title":
                yield Message("amendments.unchecked", what=what, cited=cited)
        elif agrees:
            yield Message("amendments.agrees", what=what, cited=cited or "")
        else:
            yield Message("amendments.differs", what=what, cited=cited or "", own=own or "")
    shared = {None: "unknown", 0: "differ", 1: "one", 2: "agree"}[compared.parties]
    yield Message(f"amendments.parties_{shared}")
