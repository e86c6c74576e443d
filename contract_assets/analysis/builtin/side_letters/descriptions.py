"""Finds the words that narrow a clause to some investors and that no test accounts for.

A condition is trusted only when every word of the investor's description is part of a test or is harmless.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from contract_assets.analysis.builtin.side_letters.criteria import EXCEPT, MEMBER, Criterion
from contract_assets.analysis.builtin.side_letters.cues import DATA
from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.prose import MODAL, Range
from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.analysis.builtin.side_letters.strays import strays_in
from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.patterns import any_of, lazy

_QUANTIFIER = r"(?:each|every|any|all|an?|no|those|only|to|for|benefit of|кажд\w+|люб\w+|все\w*)"
_PARTICIPLE = r"(?:\w{3,}ed (?:in|on|by|as|at|under|before|after|outside)|resident|having|holding|committing)"
_SAYS_THAT = r"that (?:(?:the|it|no|neither|an?) |(?-i:[A-Z]))"  # "certify to each bank that the Fund ..."
_SUBJECT_TO_LAW = (
    r"(?<!, )subject to(?! (?:section|clause|paragraph|this|the (?:terms|limit|cond|partnership)))"
)
_NARROWS = (
    rf",? \(?(?:(?:(?!{_SAYS_THAT})that|which|who|whose|{EXCEPT}|{_PARTICIPLE}|{_SUBJECT_TO_LAW})\b"
    r"|not being\b|(?:\w+ )?котор\w+|чь\w+|чей|\w+(?:ющ|вш)\w{2,5}\b)"
)
_MEMBER = rf"(?:^|\b{_QUANTIFIER} |\b(?=инвестор))(?:[\w.-]+ ){{0,2}}?(?:{MEMBER}|those|one)"
_DESCRIBED = lazy(
    rf"(?i){_MEMBER}(?={_NARROWS})|^(?:{_QUANTIFIER} )?(?:\w+ )?{MEMBER}(?= (?:with|of|in|from|between|at) )"
)
_IF_IT_IS = lazy(
    rf"(?i)^(?:if|where) (?:you|(?:an?|the|any) (?:\w+ )?{MEMBER})(?= (?:is|are|was|were) (?:an?|not an?"
    rf"|subject) )"
)
_ONLY_TO = lazy(
    r"(?i)\b(?:(?:appl\w+|available) only|only (?:appl\w+|available)|not apply) (?:to(?! the extent)|if"
    r"|where)\b"
)
_TO_THOSE_WITH = lazy(
    rf"(?i)\b(?:to|for) (?:{_QUANTIFIER} )?{MEMBER}(?= with (?!respect|regard|effect|the same|each|every"
    rf"|its))"
)
_SOME = lazy(rf"(?i)\b(?:selected|certain|designated|specified|отдельн\w+) {MEMBER}\b|\bиз \w+ инвесторов")
_MENTIONS_MEMBER = lazy(rf"(?i)\b(?:{MEMBER}|you|your|those|one)\b")
_LAST_WORD = "(?:Trust|System|Plan|Scheme|Authority|Foundation|Endowment|Bank|Ltd|LLC|Inc)"
_NAME = rf"(?:[A-Z][\w'’&.-]* ){{1,6}}{_LAST_WORD}\.?"
_BY_NAME_OR_TYPE = lazy(
    rf"^{_NAME} (?:may|shall)|\b(?:give|offer|grant|send) {_NAME}"
    rf"|\bto (?:all |each |every )?(?i:{TYPE_WORDS.pattern.removeprefix('(?i)')})"
)
_GOES_ON = lazy(rf"(?i),? \(?(?:{EXCEPT}|(?:and|or|but) (?:that|which|who|whose|is|are|has|have))\b")
_ONLY_IF = lazy(r"(?i)\b(?:provided that|only if|so long as|if) (?:it|such \w+)(?= (?:is|has|holds|also)\b)")
_ADDS_A_TEST = lazy(r"(?i)\b(?:if|unless|provided that|long as) (?:it|its|their|such|the)\b[\w' ]{0,30}$")
_TOKEN = lazy(r"[^\W_]+(?:['’]s)?|[;:]|\.(?= |$)")
_WHAT_IS_SAID = lazy(_SAYS_THAT)
_WORDS = read_yaml((DATA / "descriptions.yaml").read_bytes())
_OPENERS = frozenset(_WORDS["openers"].split())
_HARMLESS = frozenset(_WORDS["harmless"].split())
# A wish to use the right narrows nothing, and a default is a trait.
_NARROWS_NOTHING = lazy(
    r"(?i)(?:\b(?:that|which|who|and|if it|unless it) )?(?:\b(?:is|are) (?:not )?(?:an? "
    r"|in )default\w*(?: \w*"
    r"(?:partner|investor))?|\b(?:so )?(?:requests?|asks|elects|wishes)(?: (?:it|one|them|so|in writing))*"
    r"(?= shall| will| may|[,.])|\bcountersigns?(?: this letter| below)?"
    r"|\badmitted to the \w+(?= shall| may))"
    r"|\b(?:other than|except|excluding) (?:an?|any) defaulting \w+|\bnon-defaulting"
    r"|\b(?:that|which|who|if the investor) (?:meets|satisfies) the (?:(?:relevant|applicable) conditions?"
    r"|conditions? stated in it)"
    r"|\b(?:that|which|who) (?:wishes|elects|chooses) to [\w ]{1,60}?(?= shall| may)"
    r"|,? (?:and )?(?:in (?:view|light|recognition)|by reason|because) of (?:that|such|its) status"
    r"|\bof (?:any|whatever) (?:tier|class|size)|, only the highest \w+ [\w ]{1,30}(?=\.)"
    r"|\(?\b(?:within the meaning of|as defined in) (?:section [\w()]+ of )?erisa\)?"
    rf"|^(?:whether|regardless|irrespective) [^.;]{{1,150}}?,(?= {_QUANTIFIER} {MEMBER} (?:shall|will|may))"
    r"|, (?:regardless|irrespective) of (?:the|its) (?:size|amount)[\w ]{0,30},"
    r"|\bhas notified the general partner(?: in writing)? that it"
)
_AFFILIATES = r"(?:affiliat\w+|associates|related (?:investors|parties)|аффилированн\w+(?: лиц\w*)?)"
WITH_AFFILIATES = lazy(
    r"(?i)(?:\b(?:alone or |when |taken )*(?:together|aggregated|combined|counted|collectively|taken|added)"
    r" (?:with|to)|\b(?:including|counting|plus)"
    r"|\bс уч[её]том|\b(?:вместе|совместно|в совокупности|суммарно) с|\band(?= (?:its|their) aff))"
    rf" (?:\w+ ){{0,5}}?{_AFFILIATES}"
)
_NO_GROUP = any_of(_WORDS["no_group"].split())
_NAMED_GROUP = lazy(
    r"(?:^|\b(?i:each|every|any|all|an?|to) )"
    rf"(?P<term>(?!{_NO_GROUP} )"
    r"(?:[A-Z][\w-]+ ){1,2}?(?<!General )(?<!Limited )(?:Limited )?(?:Investor|Partner|Holder|LP))s?\b"
    r"(?!,? (?:[IVX]+|Fund|L\.?P|LLC|\d+)\b)"
    r"|\b(?P<tier>Tiers? (?:\d|[A-Z]\w*))\b"
)
_SUBJECT = lazy(
    rf"(?i)(?:each|every|any|all|an?) (?P<group>(?P<kind>(?:(?!{MEMBER}|electing"
    rf"|defaulting)[\w.-]+ ){{1,2}}?)"
    rf"(?:{MEMBER}|{TYPE_WORDS.pattern.removeprefix('(?i)')}))(?= (?:shall|will|may|that|which|whose|with)\b)"
)
_DEFINED = r"(?:[\"“'‘]|\((?:an?|the) ){}s?[\"”'’)]"


def without_asides(words: str) -> str:
    """The sentence with blanks in place of the words that narrow nothing, so that offsets stay."""
    for pattern in (_NARROWS_NOTHING, WITH_AFFILIATES):
        words = pattern.sub(lambda found: " " * len(found[0]), words)
    return words


def unread_in(words: str, criteria: Sequence[Criterion], letter: str) -> Iterator[Range]:
    """The words that narrow a sentence's investors beyond these tests. `letter` is the whole text."""
    patterns = (_DESCRIBED, _IF_IT_IS, _ONLY_TO, _ONLY_IF, _TO_THOSE_WITH)
    openings = [found for pattern in patterns for found in pattern.finditer(words)]
    openings += filter(None, (_GOES_ON.match(words, test.end) for test in criteria))
    for opening in openings:
        is_within_test = any(test.start < opening.end() < test.end for test in criteria)
        if not is_within_test and (place := _unread(words, opening, criteria)):
            yield place
    for place in _groups(words, letter, has_tests=bool(criteria)):
        if not any(test.start < place.end and place.start < test.end for test in criteria):
            yield place
    yield from strays_in(words, criteria)
    for one, other in pairwise(criteria):
        gap = words[one.end : other.start]
        adds_a_test = _ADDS_A_TEST.search(gap) and len(list(find_figures(gap))) < 2
        if _has_other_words(gap) and not adds_a_test:
            yield Range(one.start, other.end)


def _groups(words: str, letter: str, *, has_tests: bool) -> Iterator[Range]:
    """The words that pick out some investors with no description, and that the letter does not define."""
    for found in _NAMED_GROUP.finditer(words):  # "Each Strategic Investor", "Tier 2"
        if not (found["term"] and _is_defined(found["term"], letter)):
            yield Range(*found.span(found.lastgroup or 0))
    subject = _SUBJECT.match(words)  # "Each foreign Investor", "Any Norwegian bank"
    if subject and _has_other_words(subject["kind"]) and not _is_defined(subject["group"], letter):
        yield Range(*subject.span("kind"))
    yield from (Range(*found.span()) for found in _SOME.finditer(words))
    if has_tests:  # "... 10 and 20 basis points for $50m and $100m respectively"
        yield from (Range(*found.span()) for found in re.finditer("respectively", words))
    elif not _MENTIONS_MEMBER.search(words) and (named := _BY_NAME_OR_TYPE.search(words)):
        yield Range(*named.span())


def says_more(label: str, criteria: Sequence[Criterion]) -> bool:
    """Whether a label, such as "Swiss pension funds", holds more than these tests."""
    edges = [0, *(edge for test in criteria for edge in test[:2]), len(label)]
    return any(_has_other_words(label[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True))


def _is_defined(term: str, letter: str) -> bool:
    return bool(re.search(_DEFINED.format(re.escape(term.removesuffix("s"))), letter))


def _has_other_words(words: str) -> bool:
    tokens = {
        token.lower() for token in _TOKEN.findall(words) if token not in ";:." and not token.isdecimal()
    }
    return bool(tokens - _HARMLESS - _OPENERS)


def _unread(words: str, opening: re.Match[str], criteria: Sequence[Criterion]) -> Range | None:
    verb = MODAL.search(words)
    is_subject = verb is not None and opening.end() <= verb.start()
    end = verb.start() if verb and is_subject else len(words)
    if opening.re.pattern == _IF_IT_IS.pattern or words[: opening.end()].lower().startswith(
        ("for ", "as ", "with ", "in ")
    ):
        end = min(end, (words + ", the ").find(", the ", opening.end()))
    # In the subject every word counts. Elsewhere a description ends, after a test, at the first other word.
    awaits_test = True
    for token in _TOKEN.finditer(words, opening.end(), end):
        word = token[0].lower()
        if any(test.start < token.end() and token.start() < test.end for test in criteria):
            awaits_test = False
        elif word in ";:." or (not awaits_test and _WHAT_IS_SAID.match(words, token.start())):
            break
        elif word in _OPENERS:
            awaits_test = (
                awaits_test or word not in ("with", "is", "are") or _follows_and(words, token.start())
            )
        elif word not in _HARMLESS and not word.isdecimal():
            return Range(opening.start(), end) if awaits_test or is_subject else None
    return None


def _follows_and(words: str, offset: int) -> bool:
    return words.endswith((" and ", " or "), 0, offset)
