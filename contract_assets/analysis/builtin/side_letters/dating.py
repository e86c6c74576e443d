"""Finds the day from which a letter applies, and whether it replaces an earlier letter.

A letter cites the dates of the partnership agreement, the subscription and earlier letters. A date counts
only where the words give it to the letter itself.
"""

from collections.abc import Iterator
from enum import IntEnum, auto

from contract_assets.analysis.builtin.side_letters.outline import is_sentence
from contract_assets.analysis.builtin.side_letters.prose import Prose, Range
from contract_assets.analysis.builtin.side_letters.references import THIS_LETTER
from contract_assets.analysis.builtin.side_letters.statements import Statement
from contract_assets.analysis.letter_terms import LetterDate, Restatement
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan

_REACH = 400  # How many characters before a date may say whose it is.
_LONGEST_LABEL = 30
_BRACKETS = lazy(r" ?\([^()]*\)")
_ANOTHER_MATTER = lazy(
    r"(?i)\b(?:agreements?|lpa|deed|memorandum|letters?|subscri\w+|admi\w+|closing|formed|draft|born|expir\w+"
    r"|until|terminat\w+|commit\w+|договор\w*|соглашени\w+|правил\w*|письм\w+|проект)\b"
)
_ON = r"(?: (?:as|of|at|on|from|and|with|the|this|с|со|от))*[ :,]*$"
_MADE = r"\b(?:dated?|made|entered into|executed|delivered|given|signed|done|заключено|составлено|подписано)"
_EFFECTIVE = r"\b(?:effective(?: date)?|effect|in(?:to)? force|applies|apply|вступает в силу|действует)"
_SAYS_MADE = lazy(rf"(?i)(?:{_MADE}(?:.{{0,200}} (?:on|as of))?| of| от){_ON}")
_MAKES = lazy(r"(?i)\b(?:makes?|gives?|signs?|executes?|issues?|enters? into) $")
_SAYS_EFFECTIVE = lazy(rf"(?i){_EFFECTIVE}{_ON}")
_ASIDE = lazy(r", which [^,]{0,200},")
_THIS_LETTER = lazy(THIS_LETTER)
_TITLE = lazy(
    r"(?i)(?:(?!partnership|subscription)[a-z]+ ){0,4}(?:side (?:letter|agreement)|letter agreement"
    r"|deed poll)\b"
)
_OPENS_AS_MADE = lazy(rf"(?i)(?:(?:circulated|issued|{_MADE})(?: [^,]{{0,60}})? on|{_MADE}){_ON}")
_LETTER_FOLLOWS = lazy(
    rf"(?i),? (?:{THIS_LETTER}|[^.]{{0,80}}\b(?:agree|undertake)s?(?: as follows| to the following|:))"
)
# What may stand before a date on a line of its own: "Dated:", "As of", "Luxembourg,", «г. Минск».
_LABEL = lazy(
    r"(?i)(?:.*\b(?:dated?|дата)(?: as of)?|as of|version of|(?:исх\.? )?№ ?\S+ от|[^\d:]{0,40}[,|]"
    r"|г\. ?[\w -]{2,25}|the)?[\W_]*"
)
_UNDATED_SIGNATURE = lazy(r"(?im)\b(?:dated?|дата):?[ \[]*(?:_{3}|[●•]|$)(?!.*\b\d{1,2}\b)")
_LAST_SIGNED = lazy(r"(?i)\b(?:last|later|latest)\b.{0,30}\b(?:below|sign)")

_REPLACES = lazy(r"(?i)\b(?:restate[sd]?|supersede[sd]?|replace[sd]?|заменяет|отменяет|новой редакции)\b")
_IS_REPLACED = lazy(r"(?i),? (?:that|the \w+) letter (?:is|shall be) (?:replaced|superseded) by this")
_HAS_ENDED = lazy(
    r"(?i)the (?:original|prior|existing|previous|earlier) (?:side )?letter (?:is|shall be) (?:hereby )?"
    r"(?:superseded|replaced|(?:amended and )?restated)\b(?! (?:only|to the extent|in part))"
)
_EARLIER_LETTER = lazy(
    r"(?i)\b(?:(?:original|prior|existing|previous|earlier) (?:side )?letter\b"
    r"|(?:side letter|letter(?: agreement)?)\b[^.;]{0,120}?\b(?:dated|(?:of|on) (?=\d|[A-Z]\w+ \d|$))"
    r"|письм\w+[^.;]{0,60}? от\b)"
)
_IN_PART = lazy(
    r"(?i)\b(?:paragraph|section|clause|пункт)\w* \d[\w.()]* (?:of|письма|is|shall)|\b(?:not|nothing|не)\b"
    r"|to the extent|(?:any|all) (?:prior|previous|earlier)"
)
_RESTATED_TITLE = lazy(
    r"(?i)(?:re: |.{0,90} [-–—] )?(?:\w+ )?(?:amended (?:and|&) )?restated (?:master )?(?:side letter|letter)"
)
_OTHER_PAPER = lazy(r"(?i)(?:partnership|subscription) agreement|agreement of limited|\blpa\b")


class _Source(IntEnum):
    """Where a letter gives its date. The first wins."""

    EFFECTIVE = auto()
    STATED = auto()
    HEAD = auto()
    SIGNATURE = auto()


def find_date(prose: Prose, statements: list[Statement]) -> LetterDate | None:
    """The letter's own date. None if it is blank or missing, or if the letter gives two."""
    found = list(_own_dates(prose, statements))
    if not found:
        return None
    best = min(source for source, _ in found)
    days = [day for source, day in found if source is best]
    if best is _Source.SIGNATURE:
        if _LAST_SIGNED.search(prose.text) and _UNDATED_SIGNATURE.search(prose.text, _body(statements).end):
            return None
    elif len({day.value for day in days}) > 1:
        return None
    day = max(days, key=lambda day: day.value)  # A letter binds once the last party has signed.
    return LetterDate(value=day.value, spans=prose.spans([Range(day.start, day.end)]))


def find_restatement(prose: Prose) -> Restatement | None:
    """The words by which the letter replaces an earlier one. Replacing a paragraph of it does not count."""
    places = [
        sentence
        for line in prose.lines
        if _REPLACES.search(prose.words(line))
        for sentence in prose.sentences(Range(line.start, line.end))
        if _restates(prose.words(sentence))
    ]
    places += [
        Range(line.start, line.end)
        for line in prose.lines[:12]
        if _RESTATED_TITLE.match(prose.words(line)) and not is_sentence(prose.words(line))
    ]
    if not places:
        return None
    earlier = (day for day in find_dates(prose.text) if _is_of_earlier_letter(prose, day))
    if day := next(earlier, None):
        return Restatement(dated=day.value, spans=prose.spans([places[0], Range(day.start, day.end)]))
    return Restatement(spans=prose.spans(places[:1]))


def checked_date(prose: Prose, place: Range) -> LetterDate | None:
    """The date in words that a model gives as the letter's, unless the text gives it to something else."""
    days = find_dates(prose.text, *place)
    if len(days) != 1 or days[0].end > place.end + len(" года"):
        return None
    lead = _BRACKETS.sub("", prose.text[max(days[0].start - _REACH, 0) : days[0].start].rpartition("\n")[2])
    if _ANOTHER_MATTER.search(_THIS_LETTER.split(lead)[-1]):
        return None
    return LetterDate(value=days[0].value, spans=prose.spans([Range(days[0].start, days[0].end)]))


def _restates(words: str) -> bool:
    if _IS_REPLACED.search(words) or _HAS_ENDED.match(words):
        return True
    rest = _THIS_LETTER.sub("", words.removeprefix("It "))
    verbs = (found for found in _REPLACES.finditer(rest) if not _is_in_a_title(rest, found.end()))
    return rest != words and any(verbs) and bool(_EARLIER_LETTER.search(rest)) and not _IN_PART.search(rest)


def _is_in_a_title(words: str, end: int) -> bool:
    """Whether "restated" belongs to a name, as in "the Amended and Restated Partnership Agreement"."""
    return words[:end].lower().endswith("restated") and not words.startswith((" in ", " by ", " and "), end)


def _is_of_earlier_letter(prose: Prose, day: DateMention) -> bool:
    lead = _THIS_LETTER.sub("", _BRACKETS.sub("", prose.text[max(day.start - 150, 0) : day.start]))
    named = list(_EARLIER_LETTER.finditer(lead.rpartition("\n")[2]))
    if not named or _OTHER_PAPER.search(named[-1].string, named[-1].start()):
        return False
    return len(named[-1].string) - named[-1].end() <= len(" as of the ")


def _body(statements: list[Statement]) -> Range:
    """The letter's terms, between its front matter and its signatures."""
    terms = [statement for statement in statements if not statement.is_formal] or statements
    return Range(terms[0].start, terms[-1].whole.end) if terms else Range(0, 0)


def _own_dates(prose: Prose, statements: list[Statement]) -> Iterator[tuple[_Source, DateMention]]:
    text, body = prose.text, _body(statements)
    for day in find_dates(Scan(text)):
        first = text.rfind("\n", 0, day.start) + 1
        rest = text[day.end : day.end + _REACH].partition("\n")[0]
        *_, sentence = prose.sentences(Range(max(first, day.start - _REACH), day.end))
        lead = _ASIDE.sub("", _BRACKETS.sub("", text[sentence.start : day.start]))
        if source := _given_in_words(lead, rest, is_in_body=body.start <= day.start < body.end):
            yield source, day
        elif _stands_alone(text[first : day.start], rest) or _is_made_on(lead):
            above = text[text.rfind("\n", 0, max(first - 1, 0)) + 1 : first]
            if day.start < body.start and not _is_cited_above(above, lead):
                yield _Source.HEAD, day
            elif day.start >= body.end or _is_made_on(lead):
                yield _Source.SIGNATURE, day


def _given_in_words(lead: str, rest: str, *, is_in_body: bool) -> _Source | None:
    """Reads "This letter is dated ..." and "With effect from ..., this letter"."""
    if lead.lower() in ("from ", "with effect from ", "as of ") and _IS_REPLACED.match(rest):
        return _Source.EFFECTIVE
    named = [*_THIS_LETTER.finditer(lead)] or ([] if is_in_body else [*filter(None, [_TITLE.match(lead)])])
    between = lead[named[-1].end() :] if named else lead
    if _ANOTHER_MATTER.search(between) and not (named and _REPLACES.search(between)):
        return None
    if _SAYS_EFFECTIVE.search(between):
        is_subject = bool(named) and (not is_in_body or named[-1].start() < len("12.1 "))
        is_label = not is_in_body and len(lead) < _LONGEST_LABEL and len(rest) < 2
        return _Source.EFFECTIVE if is_subject or is_label or _LETTER_FOLLOWS.match(rest) else None
    is_active = named and _MAKES.search(lead, 0, named[-1].start()) and between in (" on ", " as of ")
    is_made = named and (is_active or _SAYS_MADE.search(between)) and not _ANOTHER_MATTER.search(between)
    return _Source.STATED if is_made else None


def _stands_alone(lead: str, rest: str) -> bool:
    is_last = len(rest.strip(" .]_")) < 3 or rest.lstrip().startswith(("|", "г. ", "№"))
    return is_last and bool(_LABEL.fullmatch(lead)) and not _ANOTHER_MATTER.search(lead)


def _is_made_on(lead: str) -> bool:
    return bool(_OPENS_AS_MADE.match(lead)) and not _ANOTHER_MATTER.search(lead.lower().replace("a deed", ""))


def _is_cited_above(above: str, lead: str) -> bool:
    """Whether a line such as "dated 3 May 2026" goes on from a subject line that names another paper."""
    return bool(_OTHER_PAPER.search(above[-45:])) and lead.lower().startswith("dated") and ":" not in lead
