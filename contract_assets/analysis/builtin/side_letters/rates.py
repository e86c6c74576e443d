"""Reads an investor's management fee and carried interest as numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from contract_assets.language.numerals import trailing_number
from contract_assets.language.patterns import lazy

_HIGHEST_FEE = 4  # Per cent a year. "Reduced by 25%" is a share of the fee, and gives no rate.
_CARRY_RANGE = (5, 35)
_REACH = 300
_LONGEST_CLAUSE = 6000

_UNIT = (
    r"(?:(?P<points>basis points?|bps?\b|базисн\w+ пункт\w*|б\. ?п\.)|%|per ?cent(?:age points?)?|процент\w*)"
)
_IN_FIGURES = lazy(
    rf"(?i)(?<![\d.,/])(?P<figure>\d{{1,3}}(?:[.,]\d{{1,4}})?)\)?(?: \([^()]{{2,60}}\))? ?{_UNIT}"
)
_IN_WORDS = lazy(rf"(?i)(?<=[a-zа-я]) {_UNIT}(?!\.? \(\d)")
_AND_A_PART = lazy(r" and (?:(?:a|one)[ -](?:(?P<half>half)|(?P<quarter>quarter))|three[ -]quarters)$")
_A_PART_OF = lazy(
    r"\b(?:(?:(?:a|one)[ -])?(?:(?P<half>half)|(?P<quarter>quarter))|\w+(?:ths?|rds?|ters)) of $"
)
_PARTS = {"half": "0.5", "quarter": "0.25", None: "0.75"}
_FEE = r"(?:fees?\b|charge|priority profit share|general partner['’]s share(?! of)|за управление|вознагражд)"
_CARRY = (
    r"(?:carried interest|carry\b|promote\b|(?:performance|incentive) (?:fee|allocation)|profits"
    r"|share of distributions|за успех)"
)
_OTHER_RATE = r"(?:hurdle|preferred return|catch.up|escrow|clawback|guarant|доходност|offset|credited)"
_SUBJECT = lazy(rf"(?i)(?P<carry>{_CARRY})|(?P<other>{_OTHER_RATE})")
_LESS = r"(?:reduc|discount|rebat|abate|refund|pay back|lower|decreas|скидк|сниж|уменьш)\w*"
_FEE_OR_LESS = lazy(rf"(?i)(?P<less>{_LESS}(?: (?:in|of|on|to) (?:\w+ ){{0,3}}{_FEE})?)|{_FEE}")
_IN_WORDS_TOO = r"(?:(?!the |you |it |each )[a-z -]{3,50}(?:\. )?\()?"  # "by fifteen (15) basis points"
_THEN = rf":? (?:\(?[a-z]{{1,3}}\) )?{_IN_WORDS_TOO}$"
_BY = lazy(rf"(?i)\b(?:by(?: a further| an additional)?|на|less|minus){_THEN}")
_TO = lazy(rf"(?i)\b(?:to|до|at|rate of){_THEN}")
_REPLACED = lazy(
    rf"(?i)\b(?:(?:instead|place|lieu) of|rather than|and not|opposed to|(?:else|others) pays?|from|вместо|с)"
    rf"(?: the| standard| usual| rate| of)*{_THEN}"
)
# references to "80%" and "20%" shall be read as ...
_IS_SUBSTITUTED = lazy(
    r"[\"”]?(?: and \S+)?(?: in [\w .()]{1,40}?)? (?:shall be|will be|is|are|were) "
    r"(?:read|replaced|construed|deemed|(?:a )?references?|to(?= [\"“]))\b"
)
_IS_CHANGED = lazy(rf"(?i)[^%\d]{{0,50}}\b{_LESS} (?:to|by|до|на)\b")
_IS_LESS = lazy(
    r"(?i)\)?\.?(?: per annum| a year)? (?:management )?(?:fee )?(?:reduction|discount|rebate|lower|less"
    r"|break|step.down|saving|cut|concession|below|(?:taken |knocked )?off|deducted)\b"
)
_OF_AN_UNKNOWN_THING = lazy(r"(?i) (?:fee )?+(?!rate|management|annual|per\b|shall|is\b|on\b)\w")
_IN_POINTS = lazy(r"(?i)percentage point|процентн\w+ пункт")  # Only a difference is measured in them.
_OF_SOMETHING_ELSE = lazy(r"(?i)\)?(?: or more)? of (?:the )?(?:aggregate|total|all|any)\b")
_WAIVED = lazy(
    r"(?i)\b(?:(?:bear|pay|charged) no|not (?:bear|pay|be charged) (?:any|a|the)|^no) management fees?\b"
    r"|management fees?\b[^.;]{0,60} waived(?: in full| entirely|\.)|за управление[^.;]{0,40} не взимается"
)
_FOR_A_TIME = lazy(
    r"(?i)\b(?:(?:for|during|in) the (?:first|initial) (?!clos)|until\b|thereafter|^after\b|holiday"
    r"|anniversary|successor fund"
    r"|(?:after|following) the (?:\w+ of the )?(?:investment|commitment) period|co-?invest|в течение перв)"
)

# The rate stays, and at most the sum on which it is charged changes.
_SAME_RATE = lazy(
    r"(?i)\b(?:during|before) and after the \w+ period|\band (?:thereafter|after the \w+ period),? (?=on|of)"
    r"|(?<=capital )thereafter|until the \w+ is (?:dissolved|wound up)"
)


class Figure(NamedTuple):
    percent: Decimal
    start: int
    end: int


class Rate(NamedTuple):
    name: str  # The field of `Traits`.
    value: Decimal
    start: int
    end: int


def find_figures(words: str) -> Iterator[Figure]:
    """The percentages and basis points, in figures or in words, in the order of the text."""
    numbers = [(Decimal(f["figure"].replace(",", ".")), f.start(), f) for f in _IN_FIGURES.finditer(words)]
    for found in _IN_WORDS.finditer(words):
        part = _AND_A_PART.search(words, max(found.start() - 25, 0), found.start())
        end = part.start() if part else found.start()
        if not (number := trailing_number(words[:end].lower(), end)):
            continue
        value, start = number[0] + Decimal(_PARTS[part.lastgroup] if part else 0), number[1]
        if not (share := _A_PART_OF.search(words, max(start - 30, 0), start)):
            numbers.append((value, start, found))
        elif share.lastgroup:  # "One-half of one percent". Rarer parts give no figure.
            numbers.append((value * Decimal(_PARTS[share.lastgroup]), share.start(), found))
    for value, start, found in sorted(numbers, key=lambda number: number[1]):
        yield Figure(value / 100 if found["points"] else value, start, found.end())


def find_rates(words: str, category: str) -> list[Rate]:
    """The standing rates that a clause on fees or carry sets. Two values for one rate give neither."""
    if category not in ("fee_discount", "carry") or "respectively" in words:
        return []
    words = words[:_LONGEST_CLAUSE]
    rates = defaultdict(list)
    for figure in find_figures(words):
        if (name := _name_of(figure, words, category)) and not _is_for_a_time(words, figure.start):
            rates[name].append(rate_of(name, figure))
        elif name:
            return []
    if not rates and (waived := _WAIVED.search(words)) and not _is_for_a_time(words, waived.start()):
        return [Rate("fee_rate", Decimal(0), *waived.span())]
    if "fee_rate" in rates:  # "Reduced by 0.25% to 1.75%" is one change.
        rates.pop("fee_reduction", None)
    return [same[0] for same in rates.values() if len({rate.value for rate in same}) == 1]


def rate_of(name: str, figure: Figure) -> Rate:
    """A figure as one of the rates. A reduction is counted in basis points, and the others in per cent."""
    value = figure.percent * 100 if name == "fee_reduction" else figure.percent
    return Rate(name, Decimal(f"{value.normalize():f}"), figure.start, figure.end)


def _name_of(figure: Figure, words: str, category: str) -> str | None:
    lead, tail = _sentence_before(words, figure.start), words[figure.end : figure.end + _REACH]
    if _REPLACED.search(lead) or _IS_SUBSTITUTED.match(tail) or _OF_SOMETHING_ELSE.match(tail):
        return None
    if lead.endswith(" of ") and _IS_CHANGED.match(tail):  # "The fee of 2% is lowered to ..."
        return None
    if figure.percent > _HIGHEST_FEE:
        subjects = [found.lastgroup for found in _SUBJECT.finditer(lead)]
        subjects += [found.lastgroup for found in _SUBJECT.finditer(tail[:20]) if found.start() < 3]
        is_carry = subjects[-1] == "carry" if subjects else category == "carry"
        in_range = _CARRY_RANGE[0] <= figure.percent <= _CARRY_RANGE[1]
        return "carry_rate" if is_carry and in_range and not _BY.search(lead) else None
    nouns = list(_FEE_OR_LESS.finditer(lead))
    if category == "carry" and (not re.search(r"(?i)management fee|за управление", lead) or not nouns):
        return None
    if lead.endswith("exceeds "):  # "Refund so much of the fee as exceeds 1%"
        return "fee_rate"
    if _BY.search(lead) or _IS_LESS.match(tail) or _IN_POINTS.search(words, figure.start, figure.end + 8):
        return "fee_reduction"
    if lead.endswith((" a ", " the ")) and _OF_AN_UNKNOWN_THING.match(tail):  # "a 20 basis point holiday"
        return None
    if (
        not nouns
        or not nouns[-1]["less"]
        or re.match(
            r"(?: from \S+)? (?:to|до)\b(?! (?:you|it|each|the \w+[ ,](?!rate)))", lead[nouns[-1].end() :]
        )
    ):
        return "fee_rate"
    is_noun = not nouns[-1][0].endswith(("ed", "ся"))  # "a rebate at the rate of", but "reduced ... to"
    return "fee_rate" if _TO.search(lead) and not is_noun else "fee_reduction"


def _sentence_before(words: str, offset: int) -> str:
    return re.split(r"(?<!cent)\. (?=[A-ZА-Я])", words[max(offset - _REACH, 0) : offset])[-1]


def _is_for_a_time(words: str, offset: int) -> bool:
    rest = re.split(r"\. (?=[A-ZА-Я])|, provided|;", words[offset : offset + _REACH])[0]
    return bool(_FOR_A_TIME.search(_SAME_RATE.sub("", _sentence_before(words, offset) + rest)))
