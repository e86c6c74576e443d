"""Proposes and scores the English mentions of a contract."""

import re
from collections.abc import Iterator

from contract_assets.amendments.citations.mention import HEAD, Mention, number_at
from contract_assets.amendments.titles import title_words
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording

_NEXT_TO = 40  # From a date to the name in "on May 1, 2020 entered into a Lease".
_LONGEST_GAP = 400  # From an English name to its date, past the parties.

_ENGLISH_NOUN = Wording(
    r"\b(?:(?:sub-?)?(?:agreement|contract|lease|licen[cs]e)|note|indenture|guaranty|plan|deed"
    r"|statement of work|purchase order|memorandum of understanding|(?:offer|side|engagement) letter)\b"
    r"(?! (?:(?:[\w&-]+ ){0,2}?(?:agreement|contract)\b|price|sum\b|documents|year|fee|term\b))"
)
_NOT_IN_A_NAME = (
    r"(?!(?:the|this|that|an?|to|certain|said|whereas|amendment|addendum|exhibit|no|such|re|its|their"
    r"|into)\b)"
)
_CAPITALISED = lazy(rf"(?:\b(?i:{_NOT_IN_A_NAME})[A-Z][\w&/'’-]*,?\s(?:(?:and|of|for|&)\s)?){{0,9}}$")
_IN_SMALL_LETTERS = Wording(rf"(?<=\b)(?:{_NOT_IN_A_NAME}[a-z-]+ ){{0,4}}$")
_SAYS_WHEN = Wording(
    r"(?:\bdated?|\bmade|\binto|\bexecuted|\bsigned|\beffective|\bon|\bof|\bas at)"
    r"(?: (?:as|of|on|the|this|and|effective|or|about|for|reference|purposes))*[ :,|]*$"
)
_A_LABEL = Wording(r" (?:dated?|no\.?|number) ?[:|]")
_THE = Wording(r"\b(?:the|an?|certain|their|your) $")
_HAS_ITS_OWN_DAY = Wording(
    r".{0,300}?\bis (?:made|effective|entered into|dated)(?: \w+){0,3}? (?:on|as of|this|upon)\b"
)
_OPENING_DAY = Wording(
    r"(?:[.;:)]|whereas,?|that|recitals?|background)(?: on| effective| as of| or about| the)+ $"
)
_ASIDE = Wording(r"\([^()]{0,250}\)")
_OWN_NAME = Wording(r"\bthis (?:[\w.#,&'-]+ ){0,14}$")
_SETS_APART = Wording(r"\b(?:amends?|modifies|supplements|certain|is|are|under|between|of|into)\b")
_OWN_DAY = Wording(
    r"\b(?:is|shall be) (?:hereby |deemed )?(?:made|entered|dated|effective|executed)"
    r"|\bthis (?:\w+ )?(?:amendment|addendum)|\(this\b|\"(?:\w+ )?(?:amendment|addendum)[^\"]{0,8}\""
    r"|\b(?:amendment|addendum) (?:effective )?date|\bas amended (?:by|on)\b|\bwhereas\b|\btherefore\b"
)
_AN_AMENDMENT = Wording(r"\b(?:amendment|addendum)(?: (?:no\.?|number|#) ?\w+| \w+)? (?:to|of) (?:the )?$")
_EARLIER = Wording(
    r"\b(?:certain|parties to|party to|entered into|executed|signed|amends?|amending|modif\w+|supplements"
    r"|made to|refer to|under|pursuant to|terminat\w+(?: of)?|restates?(?: in its entirety)?|extend)"
    r"(?: (?:the|an?|that|terms|of|our))* $"
)
_DEFINED = Wording(r"[^()]{0,250}\([^()]{0,200}\"[\w ]{0,40}(?:agreement|contract|lease|licen[cs]e)[.,]?\"")
_MADE_THEN = Wording(
    r",? [^;]{0,200}?(?:entered into|executed|signed|concluded) (?:an?|the|that certain) (?:\S+ ){0,3}$"
)


def english_mentions(scan: Scan, own_title: str | None) -> Iterator[Mention]:
    """Each name of an agreement, with the date that is said to be its own."""
    days, nouns = find_dates(scan, 0, HEAD), list(scan.every(_ENGLISH_NOUN, 0, HEAD))
    titles = [_english_title(scan, noun) for noun in nouns]
    in_heading = next((title for title in titles if scan.before(_AN_AMENDMENT, title.start)), None)
    headed = title_words(scan.written(*in_heading)) if in_heading else frozenset()
    headed = title_words(own_title) or headed
    dated = [(title, _english_day(scan, title, days)) for title in titles]
    earliest = min((day.value for _, day in dated if day), default=None)
    is_first = True
    for title, day in dated:
        own = scan.search(_OWN_NAME, title.start - 130, title.start)
        is_own = bool(own and not scan.says(_SETS_APART, own[0]))
        if is_own and not scan.before(_AN_AMENDMENT, title.start):
            continue
        is_earlier = bool(scan.before(_EARLIER, title.start))
        words, number = title_words(scan.written(*title)), number_at(scan, title.end)
        of_amendment = bool(scan.before(_AN_AMENDMENT, title.start))
        if day and of_amendment and not _dates_the_base(scan, title, day, days):
            day = None
        score = (
            3 * bool(day)
            + bool(day and day.value == earliest)
            + bool(day and is_first)
            + bool(number)
            + 1.5 * is_earlier
            + 0.5 * of_amendment
            + bool(scan.match(_DEFINED, title.end, title.end + 600) and day)
            + (3 * len(words & headed) / len(words | headed) if headed else 0.5 * bool(words and is_earlier))
            - 3.5 * bool(headed and words and not words & headed)
        )
        is_first = is_first and not day
        yield Mention(title, number, day, score - title.start / HEAD, of_amendment)


def _dates_the_base(scan: Scan, title: Place, day: DateMention, days: list[DateMention]) -> bool:
    """After "Amendment to the Lease", a date is the lease's only if the amendment has a later one."""
    later = (other for other in days if other.value > day.value and other.start < day.end + _LONGEST_GAP)
    defined = scan.match(_DEFINED, title.end, day.end + 80)
    return (
        any(later)
        or bool(scan.match(_HAS_ITS_OWN_DAY, day.end, scan.sentence(day.start).end))
        or bool(defined and not scan.says(_OWN_DAY, defined[0]))
    )


def _english_title(scan: Scan, noun: re.Match[str]) -> Place:
    floor = max(noun.start() - 120, 0)
    if scan.match(_A_LABEL, noun.end()):
        floor = max(floor, scan.line(noun.start()).start)
    if scan.text[noun.start()].isupper():
        name = _CAPITALISED.search(scan.text, floor, noun.start())
    else:
        name = scan.search(_IN_SMALL_LETTERS, floor, noun.start())
    return Place(name.start() if name else noun.start(), noun.end())


def _english_day(scan: Scan, title: Place, days: list[DateMention]) -> DateMention | None:
    for day in days:
        is_in_name = day.end + 1 == title.start and scan.before(_THE, day.start)
        opens_recital = (
            day.end <= title.start
            and (title.start - day.end < _NEXT_TO or scan.before(_OPENING_DAY, day.start))
            and title.start < scan.sentence(day.start).end
        )
        if is_in_name or (opens_recital and scan.match(_MADE_THEN, day.end, title.start)):
            return day
        if title.end <= day.start <= title.end + _LONGEST_GAP:
            gap = scan.folded[title.end : day.start]
            plain = _ASIDE.pattern().sub("", gap)
            if "(" in gap and scan.says(_SAYS_WHEN, gap) is None and plain != gap:
                continue  # A date within brackets.
            is_near = len(plain) < 40 or scan.sentence(title.end - 1).end > day.start
            other = scan.says(_ENGLISH_NOUN, plain)
            is_its = scan.says(_SAYS_WHEN, plain) and not other and not scan.says(_OWN_DAY, gap)
            return day if is_near and is_its else None
    return None
