"""Finds a size, a rank or a type that seems to pick out investors, and that no test has read.

However its sentence is built, such a clause must not go to everybody.
"""

from collections.abc import Iterator, Sequence

from contract_assets.analysis.builtin.side_letters.criteria import EXCEPT, MEMBER, Criterion
from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.prose import MODAL, Range
from contract_assets.language.patterns import lazy

_CLOSING = r"\b(?:first|initial) clos(?!\w* of an?\b)|\bперв\w+ закрыти"
_HINT = lazy(
    r"(?i)(?:[$€£] ?\d|\d ?(?:million|billion|млн|млрд)|\d ?% (?:совокупн|общ))"
    rf"|\b(?:largest|biggest|крупнейш\w+)|{_CLOSING}"
)
_WHICH_OF_THEM = lazy(
    rf"(?i)\b(?:{MEMBER}|anyone|those),? [^.;]{{0,40}}?\b(?:that|which|who|whose|котор\w+|чь\w+|чей)\b"
)
_MEMBER = lazy(rf"(?i)\b{MEMBER}\b")
_ANOTHER_SUBJECT = lazy(
    rf"(?i)\b(?:{MEMBER}|you|we|it|nothing|the (?:general|manager|partnership|fund\b|aifm)"
    r"|генеральн|управляющ|партн[её]рств)"
)
_UNLESS_IT_IS = lazy(r"(?i)(?:unless|if) it is [^,]{1,100}")
_AN_AFFILIATE = lazy(
    r"(?i)\b(?:affiliat|associates?\b|common (?:control|management)|same group|аффилир|связанн)\w*"
)
_WHETHER = lazy(r"(?i)\b(?:whether|regardless|irrespective|even if|(?:al)?though|зависим\w+ от)\b")
_EXCEPT = lazy(rf"(?i)\b{EXCEPT}\b")
_A_NATION = lazy(r"(?<=[a-z] )[A-Z][a-z]+ ")
_TWO_WAYS = lazy(r"(?i)\b(?:either|both|alternatively|либо)\b")
_A_CLOSING = lazy(f"(?i){_CLOSING}")
_HOME = r"(?:domicil|resid|organi[sz]ed|incorporated|established|based|located|учрежд|зарегистрир|резидент)"
# These pick out investors wherever they stand.
_SURE_HINT = lazy(
    rf"(?i)\b(?:whichever (?:\w+ )?{MEMBER}|{MEMBER},? (?:\w+ ){{0,3}}(?:rank|{_HOME})"
    rf"|(?:{EXCEPT}|(?:leaving|setting) aside|with the exception)"
    rf" (?:[\w'’]+ ){{0,5}}(?:affiliat|employee|аффилир)"
    r"|top (?:\w+ ){1,3}by\b|(?:who|which) (?:shall|will) have no\b)"
)
_NO_KIND = (
    r"(?:each|every|any|all|an?|the|no|such|other|limited|electing|acceding|our|if|where|when|to|for|defaulting|underlying|requesting|participating)\b"
    r"|кажд|люб|друг|ин[оы]|остальн|проч|ограничен|генеральн|управляющ|так|соответствующ"
)
_ANY_MEMBER = (
    rf"(?:{MEMBER}|(?<!\w{{4}}ий )(?<!\w{{4}}ый )(?:партн[её]р|товарищ)(?:ы|и|у|ам)?|anyone|those of you)"
)
_QUALIFIER = (
    rf"(?:wh(?:o|ose|ich|om)|that(?= (?:is|are|was|were|has|have|had|do|does|did|also|\w+(?:ed|s))\b)"
    rf"|{EXCEPT}|\w{{3,}}(?:ed|ing)(?= (?:in|on|by|as|at|under|before|after|through|from|outside)\b)"
    r"|(?:не )?\w+(?:ющ|ящ|вш)\w{2,5}|(?:\w+ )?котор\w+|чь\w+|чей|из)"
)
_ANOTHER_NAME = r"(?-i:(?!(?:the |this )?(?:Partnership|Company|Fund\b(?! [IVX]))\b)(?:the )?[A-Z])"
_IS_OR_DID = (
    r"(?:(?:is|are|was|were) (?!(?:not )?(?:requir|oblig|ask|entitl|excus|unable|in default|an? default))"
    r"|(?:has|have) (?:its|your|an?) |came |joined |invested |subscribed |committed |явля|вступил|имеет )"
)
# Words that may say which investors are meant: after them, before them, or in an opening "if".
_QUALIFIED = lazy(
    rf"(?i)\b{_ANY_MEMBER}(?: (?:of|in) (?:the |this )?\w+| фонда| товарищества)?,? \(?{_QUALIFIER}\b"
    rf"|^(?:for )?\w+s (?:of|in|from) {_ANOTHER_NAME}\w+ \w+ (?=the |shall|will|may)"
    rf"|(?:^|\b(?:the|our|to|for|all|each|any) )(?!{_NO_KIND})"
    rf"(?:(?-i:[A-Z])[\w.-]+|\w+ing|(?:first|last) \w+) (?-i:{MEMBER})\b"
    rf"|\b(?!{_NO_KIND})[а-яё]{{3,}}(?:ым|им|ому|ые|ие|ий|ый) {_ANY_MEMBER}\b"
    rf"|^(?:if|where|если) (?:you|(?:an? |the |any )?{MEMBER}) {_IS_OR_DID}"
)
_WITHIN_A_PART = lazy(
    r"(?i)\b(?:in|of|within|for) (?:each|its|their) (?:compartment|class|sub-fund|series|tier)"
)
_REACH = 60
_LONGEST_SUBJECT = 120


def strays_in(words: str, criteria: Sequence[Criterion]) -> Iterator[Range]:
    for place in (*_hints(words), *_beside(words, criteria)):
        if not any(test.start < place.end and place.start < test.end for test in criteria):
            yield place


def _beside(words: str, criteria: Sequence[Criterion]) -> Iterator[Range]:
    """In a sentence that sets tests, whatever else could be a test is taken for one.

    In one that sets none, so are any words that qualify its investors.
    """
    if not criteria:
        yield from (Range(*found.span()) for found in _QUALIFIED.finditer(words))
        return
    verb, last = MODAL.search(words), criteria[-1].end
    if verb and last <= verb.start():
        start, end = 0, verb.start()
    else:  # The description follows the verb, and opens with the word for an investor.
        members = [found.start() for found in _MEMBER.finditer(words, 0, criteria[0].start)]
        start, end = max(members, default=0), last + _REACH
    if len(criteria) == 1:
        yield from (Range(*found.span()) for found in _TWO_WAYS.finditer(words, 0, last))
    for pattern in (TYPE_WORDS, _AN_AFFILIATE, _A_CLOSING, _WITHIN_A_PART):
        yield from (Range(*found.span()) for found in pattern.finditer(words, start, end))
    for found in _EXCEPT.finditer(words, start, end):
        if not any(0 <= test.start - found.end() < _REACH for test in criteria):
            yield Range(*found.span())
    for found in _A_NATION.finditer(words):  # "German pension schemes"
        if any(test.start == found.end() and test.test.investor_types for test in criteria):
            yield Range(found.start(), found.end() - 1)
    yield from (Range(*found.span()) for found in _WHETHER.finditer(words, 0, last))


def _hints(words: str) -> Iterator[Range]:
    verb = MODAL.search(words)
    yield from (Range(*found.span()) for found in _SURE_HINT.finditer(words))
    for found in _HINT.finditer(words):
        clauses = _WHICH_OF_THEM.finditer(words, 0, found.start())
        is_described = any(not MODAL.search(words, it.start(), found.start()) for it in clauses)
        is_rank = found[0].lower().startswith(("larg", "big", "круп"))
        if is_described or (is_rank and _MEMBER.search(words, found.end(), found.end() + _REACH)):
            yield Range(*found.span())
    subject = words[: min(verb.start() if verb else len(words), _LONGEST_SUBJECT)]
    if (verb or words.endswith(".")) and not _ANOTHER_SUBJECT.search(subject):  # "Insurers need no consent"
        yield from (Range(*found.span()) for found in TYPE_WORDS.finditer(subject))
    if opening := _UNLESS_IT_IS.match(words):
        yield Range(*opening.span())
