"""Finds the contract that a document names as its base: every mention is proposed, and the best is chosen."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.amendments.titles import title_words
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording

HEAD = 9000  # Characters within which the base is named: a cover page and a list of parties may come first.
_LONGEST_GAP = 400  # From an English name to its date, past the parties.

_CYRILLIC_NAME = Wording(
    r"\b(?:(?!настоящ|данн|указанн|действующ|заключ|гэт)[а-я-]+(?:[ое]му|[ое]го|ым|ый|ой|ий|аму|ага) ){0,2}"
    r"(?P<noun>(?:суб)?(?:договор|контракт|дагавор|кантракт)(?:у|а|ом|ам|е)?|дамов[аеыу]"
    r"|(?:соглашени|пагадненн)(?:е|я|ю|ем|и))\b"
)
_NOT_ITS_SUBJECT = (
    r"от|ад|к|да|г|б|между|памиж|далее|далей|город|номер|ооо|ип|общество|(?:заключ|настоящ|следующ)\w+"
)
_SUBJECT = Wording(
    rf"(?:,?[ -](?!(?:{_NOT_ITS_SUBJECT}|о (?:ниже)?следующем)\b)[а-я']+\b(?<!ть)(?<!тся)){{0,25}}"
)
_PLAIN_SUBJECT = Wording(r"(?:[ -](?!(?:с|со|в|и|на \w+ срок)\b)[а-я']+\b){0,8}")
_NUMBER_SIGN = r"(?:№|#|\bn[oоe°º]?(?:\b\.?|(?=\d))|\bnumber\b|\bномер\b)"
_NUMBER = Wording(
    rf"[ ,(]*{_NUMBER_SIGN}:? ?(?:[a-zа-я]{{1,4}} (?=\d))?(?=[\w./-]{{0,30}}\d)[\w./-]{{0,40}}[^\W_]"
)
_SIGN = Wording(rf"[ ,(]*{_NUMBER_SIGN}:? ?")
_NO_NUMBER = Wording(rf" ?(?:{_NUMBER_SIGN} ?(?:_+|б/?н)|б/н)")
_BARE_NUMBER = Wording(r" (?=\S{0,30}\d)[\w./-]{1,30}(?= (?:от|ад) )")
_OF_DAY = Wording(
    r"[ ,(]*(?:\(далее[^()]{0,40}\)[ ,]*)?"
    r"(?:от|ад|(?:заключ[её]нн|подписанн|заключан)\w+(?: [^\d]{0,150}?)?) ?(?=[\d\"])"
)
_CONCLUDED = Wording(r"(?:заключ|подписа)\w+ (?:\w+ ){0,3}$")
_OWN_CYRILLIC = Wording(r"(?:настоящ\w+|данно[ем]\w*|гэт\w+|доп\.?|дополнительн\w+|дадатков\w+) ?$")
_IS_ADDENDUM = Wording(
    r"дополнительн|дадатков|(?:соглашени|пагадненн)\w+ (?:об?|аб) (?:\w+ )?(?:раст|внес|изм|скас)"
)
_BELONGS_TO = Wording(
    r"\b(?:к|да|по|па|в|расторжени[ия]|прекращении|изменении|скасаванни|действия|исполнения|от) $"
)
_AUTHORITY = Wording(r"(?:действ|дзейн|работ)\w+ на (?:основании|падставе) (?:[\w,]+ ){0,4}$")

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
_ASIDE = Wording(r"\([^()]{0,250}\)")
_OWN_NAME = Wording(r"\bthis (?:[\w.#,&'-]+ ){0,14}$")
_SETS_APART = Wording(r"\b(?:amends?|modifies|supplements|certain|is|are|under|between|of)\b")
_OWN_DAY = Wording(
    r"\b(?:is|shall be) (?:hereby |deemed )?(?:made|entered|dated|effective|executed)"
    r"|\bthis (?:\w+ )?(?:amendment|addendum)|\(this\b|\"(?:\w+ )?(?:amendment|addendum)[^\"]{0,8}\""
    r"|\b(?:amendment|addendum) (?:effective )?date|\bas amended (?:by|on)\b|\bwhereas\b"
)
_AN_AMENDMENT = Wording(r"\b(?:amendment|addendum)(?: (?:no\.?|number|#) ?\w+| \w+)? (?:to|of) (?:the )?$")
_EARLIER = Wording(
    r"\b(?:certain|parties to|party to|entered into|executed|signed|amends?|amending|modif\w+|supplements"
    r"|made to|refer to|under|pursuant to|terminat\w+(?: of)?|restates?(?: in its entirety)?|extend)"
    r"(?: (?:the|an?|that|terms|of|our))* $"
)
_DEFINED = Wording(r"[^()]{0,250}\([^()]{0,200}\"[\w ]{0,40}(?:agreement|contract|lease|licen[cs]e)[.,]?\"")
_MADE_THEN = Wording(
    r",? [^.;]{0,200}?(?:entered into|executed|signed|concluded) (?:an?|the|that certain) (?:\S+ ){0,3}$"
)


class Mention(NamedTuple):
    """One place where a contract is named."""

    title: Place
    number: Place | None
    day: DateMention | None
    score: float
    belongs: bool = False  # Whether the document is said to be "to" it.


def find_base(scan: Scan, own_title: str | None = None) -> Mention | None:
    """The likeliest mention, with a number or a date that another mention of the same contract adds.

    `own_title` is that of a restated contract, which is much like its base's.
    """
    mentions = list(_english(scan, own_title) if scan.language == "en" else _cyrillic(scan))
    ranked = sorted((each for each in mentions if each.score > 0), key=lambda each: -each.score)
    if not ranked:
        return None
    best = ranked[0]
    for other in ranked[1:]:
        if _may_be_same(scan, best, other):
            is_fuller = not _words(scan, best) and bool(
                other.day or other.number or (other.belongs and scan.language == "en")
            )
            best = best._replace(
                title=other.title if is_fuller else best.title,
                number=best.number or other.number,
                day=best.day or other.day,
            )
    return best


def _words(scan: Scan, mention: Mention) -> frozenset[str]:
    return title_words(scan.written(*mention.title))


def _may_be_same(scan: Scan, one: Mention, other: Mention) -> bool:
    if one.number and other.number:
        return scan.folded[slice(*one.number)] == scan.folded[slice(*other.number)]
    if one.day and other.day:
        return one.day.value == other.day.value
    first, second = _words(scan, one), _words(scan, other)
    return first <= second or second <= first


def _number_at(scan: Scan, offset: int) -> Place | None:
    number, sign = scan.match(_NUMBER, offset), scan.match(_SIGN, offset)
    if number and sign:
        return Place(sign.end(), number.end())
    bare = scan.match(_BARE_NUMBER, offset)
    return Place(offset + 1, bare.end()) if bare else None


def _cyrillic(scan: Scan) -> Iterator[Mention]:
    """«к договору поставки № 17 от 12 марта 2026 г.», with the number and the date in either order."""
    is_first = True
    for name in scan.every(_CYRILLIC_NAME, 0, HEAD):
        if scan.before(_OWN_CYRILLIC, name.start()) or scan.match(_IS_ADDENDUM, name.start()):
            continue
        end = _subject_end(scan, name)
        number = _number_at(scan, end)
        blank = scan.match(_NO_NUMBER, end)
        after = number.end if number else blank.end() if blank else end
        day = _day_at(scan, after)
        if number and not day and (subject := scan.match(_SUBJECT, after)):
            day = _day_at(scan, subject.end())
        number = number or (_number_at(scan, day.end) if day else None)
        day = day or _day_before(scan, name.start())
        belongs = bool(scan.before(_BELONGS_TO, name.start()))
        if name["noun"].startswith(("согл", "паг")) and not belongs:
            continue
        score = 2 * belongs + 1.5 * bool(day) + 1.5 * bool(number) + 3 * (belongs and is_first)
        if not scan.before(_AUTHORITY, name.start()):
            is_first = is_first and not belongs
            yield Mention(Place(name.start(), end), number, day, score - name.start() / HEAD, belongs)


def _subject_end(scan: Scan, name: re.Match[str]) -> int:
    """A name goes on to the next line only if its number or date follows."""
    subject = scan.match(_SUBJECT, name.end())
    end = subject.end() if subject else name.end()
    if _number_at(scan, end) or _day_at(scan, end) or scan.match(_NO_NUMBER, end):
        return end
    plain = scan.match(_PLAIN_SUBJECT, name.end())
    return min(end, plain.end() if plain else end, scan.line(name.end() - 1).end)


def _day_at(scan: Scan, offset: int) -> DateMention | None:
    word = scan.match(_OF_DAY, offset)
    return next(iter(find_dates(scan, word.end(), word.end() + 3)), None) if word else None


def _day_before(scan: Scan, offset: int) -> DateMention | None:
    """«заключённого 10 февраля 2022 года договора»."""
    days = find_dates(scan, offset - 40, offset)
    return next((day for day in days if day.end + 1 == offset and scan.before(_CONCLUDED, day.start)), None)


def _english(scan: Scan, own_title: str | None) -> Iterator[Mention]:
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
        words, number = title_words(scan.written(*title)), _number_at(scan, title.end)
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
        if is_in_name or (day.end <= title.start and scan.match(_MADE_THEN, day.end, title.start)):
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
