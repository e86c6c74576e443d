"""Patterns for the phrases of MFN clauses, in English and Russian."""

import re

from contract_assets.features.mfn.rules.models import FirstClosing, SizeRule
from contract_assets.language.clause_numbers import BRACKETED, BULLET, LETTER
from contract_assets.language.numerals import SCALE


def _any(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases), re.IGNORECASE)


_COMMITMENT = (
    r"(?:(?:aggregate |capital |total |combined ){0,2}(?:commitment|subscription(?: amount)?|investment)s?"
    r"|commit(?:ted|ting|s)|subscrib(?:ed|ing)|обязательств\w{0,9}+)"
)
_MEMBER = r"(?:investor|limited partner|partner|shareholder|инвестор|товарищ|пайщик)\w*"
_GAP = r"[^.;]{0,80}?"
_SMALLER = r"(?:less(?:er)?|smaller|lower|below|inferior)"
_LARGER = r"(?:greater|larger|higher|bigger|more)"
_SAME = r"(?:(?:equal|identical|equivalent)(?: to)?|like|(?:the )?same(?: size)?(?: as)?)"
_ITEM = rf"(?:{BRACKETED}|(?<=\n)(?:{LETTER}\)|{BULLET}))"

ITEM = re.compile(_ITEM)
OWN_SENTENCE = re.compile(rf"{_ITEM} [A-Z][^.;]{{0,60}}\b(?:shall|will|may|does|waives)\b")
MARKER = re.compile(rf"(?:\b(?:and|or|и|или) ?)?(?<![^\s]){_ITEM}(?= )")
# Separates the items of a list, but not the words of "a legal, tax or regulatory status".
NEXT_ITEM = _any(
    r";",
    r"(?<!legal)(?<!tax)(?<!law)(?<!ERISA)(?<!environmental)(?<!social)"
    r"(?<!equal)(?<!equal to)(?<!regulatory)(?<!regulation)"
    r"(?:,| or | and | и | или )"
    r"(?! ?(?:that|which|whose|ч[еь]\w+|котор\w+|equal|предоставленн\w+|(?:вызва|обусловле|связа)нн\w+)\b)",
)
NEXT_PHRASE = re.compile(r"[,;] ")
NEXT_STATEMENT = _any(r";", r",? and (?=the \w+(?: \w+)? (?:may|shall|will)\b)", r", а ")

EXCLUDING = _any(
    r"(?P<after>(?:may|can|shall) ?not be (?:elected|claimed)|выбору не подлеж\w+|исключа[ею]тся"
    r"|(?:is|are) (?:excluded|carved out|not electable|not \w+ (?:of|for|to) election))",
    r"\b(?:other than|except(?! that)(?: for)?|excluding|save(?! that)(?: for)?|apart from)\b",
    r"\b(?:with the exception|to the exclusion) of\b|исключение составля[ею]т",
    r"\bbut not\b(?! limited)",
    r"\b(?:may|shall|will|can) ?not (?:be entitled to |have the right to )?"
    r"(?:elect|choose|claim|take up|receive|apply to|extend to)\b",
    r"\b(?:shall|will|is) not (?:thereby )?(?:be |become )?entitled to\b",
    r"\b(?:does|do) not (?:apply to|extend to|reach|cover|include)\b",
    r"\b(?:have|has) no (?:such )?right (?:as to|to elect)",
    r"за исключением|\bкроме\b|не распространя\w{1,9} на|не вправе (?:выбрать|требовать)",
)
FILLER = _any(
    r"(?:the benefit of |any of )?(?:the following|any|to)(?: \w+)?|следующ\w+(?: \w+)?",
    r"those|terms|rights|provisions",
    # What its letter bars is offered to nobody.
    r"(?:[\w ]{0,30} )?(?:expressed|stated|designated|marked) (?:to be |as )?(?:non-?|not )electable",
)
ONLY = _any(
    r"(?:appl(?:y|ies) only to|only (?:applies|extends) to|is (?:limited|confined) to|may elect only"
    r"|распространяется только на)(?P<what>[^.;]+)",
)

SIZE_GRANTED = (
    (
        SizeRule.ANY,
        _any(
            rf"(?:regardless of|irrespective of|without regard to|whatever) (?:the |its )?"
            rf"(?:size|amount|quantum|{_COMMITMENT})",
            rf"whether {_LARGER} or {_SMALLER}|of any size|независимо от (?:размера|суммы)",
        ),
    ),
    (
        SizeRule.SAME_OR_SMALLER,  # "equal to or less than", "does not exceed"
        _any(
            rf"{_SAME},? or (?:a )?{_SMALLER}(?: than)?|{_SMALLER}(?: than)?,? or {_SAME}|at most equal",
            rf"{_COMMITMENT}{_GAP}(?:no|not) (?:{_LARGER} than|exceed\w*|in excess of)",
            rf"(?:same as \w+|(?:your|its) size|equally with) or {_SMALLER}|matches or falls short",
            r"рав(?:ен|н\w{1,9}) или мен\w+|мен\w{1,9} или рав\w+|не (?:превыша\w+|больше)",
        ),
    ),
    (
        SizeRule.SMALLER,  # "a smaller Commitment"
        _any(
            rf"(?<!or )(?<!or a ){_SMALLER} {_COMMITMENT}",
            rf"{_COMMITMENT} (?:is |are |that is )?(?:strictly )?{_SMALLER} than",
            rf"{_COMMITMENT} (?:for )?less than",
            rf"меньш\w{{1,9}} (?:размер\w{{0,9}} )?{_COMMITMENT}|{_COMMITMENT}{_GAP}\bменьше",
        ),
    ),
)
# "unless the Investor's Commitment is less than…", «не меньше»: the comparison runs the other way.
REVERSED = _any(
    rf"(?:the Investor['’]s|\bits(?: own)?) {_COMMITMENT} (?:is|are|does|exceeds)\b",
    rf"{_COMMITMENT} of the Investor (?:is|does|exceeds)\b",
    rf"\b(?:not|no) {_SMALLER}|не мен(?:ьше|ее)",
)
SIZE_EXCLUDED = (
    (
        SizeRule.SMALLER,
        _any(rf"{_SAME} or (?:a )?{_LARGER}|{_LARGER}(?: than)? or {_SAME}|равн\w{{1,9}} или бол\w+"),
    ),
    (
        SizeRule.SAME_OR_SMALLER,
        _any(
            rf"{_LARGER} (?:{_COMMITMENT}|{_MEMBER})",
            rf"{_COMMITMENT}{_GAP}(?:{_LARGER} than|exceed\w*|in excess of)",
            rf"больш\w{{1,9}} (?:размер\w{{0,9}} )?{_COMMITMENT}|{_COMMITMENT}{_GAP}(?:превыша\w+|больше)",
        ),
    ),
)
ON_SIZE = _any(
    r"\b(?:same|similar|comparable|equal) (?:size|commitment)", r"(?:такого же|сопоставим\w+) размер\w+"
)
# A clause with none of these words has no rule on size.
NEAR_SIZE = _any(
    rf"\b(?:{_COMMITMENT}|{_SMALLER}|larg|big|great|size|amount|equal|peer|similarly|comparabl|tier|class|rank)",
    r"размер|сумм|крупн|мень?[еш]|равн|сопостав",
)

_AFFILIATE = r"(?:affiliat\w{1,9}+|associates\b|under common (?:control|management)|аффилированн\w{1,9}+)"
_ADDED = (
    r"(?:aggregat(?:ed|ing|ion)|together with|combined(?! (?:capital )?commit)|added|(?:including|plus) those"
    r"|сумм(?:иру|арн)\w{1,9}+|совокупн\w{1,9}+|вместе с|с уч[её]том)"
)
AGGREGATED = _any(
    rf"{_ADDED}{_GAP}{_AFFILIATE}",
    rf"{_AFFILIATE}{_GAP}{_ADDED}",
    rf"(?:that|those|{_COMMITMENT}) of the Investors? and (?:its|their) {_AFFILIATE}",
)
NOT_AGGREGATED = _any(rf"\b(?:not|no|without|не|без) (?:be )?{_ADDED}|без уч[её]та")
# "a Limited Partner whose Commitment (together with those of its Affiliates)"
OTHERS_AGGREGATED = _any(rf"whose {_COMMITMENT},? \(?(?:when |taken )?{_ADDED}")
FOR_EVERY_INVESTOR = _any(
    rf"in each case|in comparing|при сравнении|(?<![^.] ){_COMMITMENT} (?:of )?{_AFFILIATE}",
    rf"(?:each|any|every|an?|кажд\w+) {_MEMBER}(?:['’]s)? (?:{_COMMITMENT} )?(?:and|is|shall|will|с)\b",
    rf"affiliated {_MEMBER}",
)

_LEGAL = r"(?:legal|tax|regulatory|erisa|laws?|regulations?|statut\w+|written polic\w+)"
ON_STATUS = _any(
    rf"(?:reason of|because of|due to|reflect(?:s|ing)?|required by|account of|specific to|given for"
    r"|comply with|(?:resulting|arising) from|virtue of|address(?:es|ing)?)"
    rf"{_GAP}\b{_LEGAL}\b",
    rf"\b{_LEGAL} (?:status|reasons)",
    r"(?:налогов|правов|регулятор)\w{1,9} статус\w*|в силу (?:требований )?закон\w+",
)
SAME_STATUS = _any(
    rf"(?:(?:only )?if (?:it|the Investor) (?:is )?)?(?:subject to|has|shares) the same {_LEGAL}"
)

_TERMS_GIVEN = (
    r"(?:(?:any|all|the) )?(?:(?:terms?|rights?|provisions?|benefits?|those|услови\w{1,2}|прав\w?),? )?"
    r"(?:given|granted|offered|accorded|предоставленн\w{2})"
)
_SOMEBODY = rf"(?:(?:an?|any|the|another) )?(?:other )?{_MEMBER}"
_FIRST_CLOSING = r"(?:(?:the )?(?:first|initial)[ -]clos(?:e|ing)(?: date)?|перв\w{2,3} закрыти\w{1,2})"
_FOR = r"(?:solely )?(?:by reason of|because of|in consideration of|on account of|for|в связи с|за)"
_JOINING = (
    r"(?:(?:its|their|его|их) )?(?:admission|participation|participating|investing|участи\w{1,2})"
    r" (?:at|in|on|в)"
)
_JOINED = r"(?:(?:that|who|which) )?(?:was |were )?(?:admitted|invested|participated|closed) (?:at|in|on)"
# Each must be the whole carve-out, since any further word may narrow it.
FIRST_CLOSING_EXCLUDED = (
    (
        FirstClosing.GIVEN_FOR_IT,
        _any(
            rf"{_TERMS_GIVEN}(?: (?:to )?{_SOMEBODY})? {_FOR} {_JOINING} {_FIRST_CLOSING}",
            rf"{_TERMS_GIVEN} to (?:an? )?{_FIRST_CLOSING} {_MEMBER} (?:as such|in that capacity)",
        ),
    ),
    (
        FirstClosing.GIVEN_TO_THEM,
        _any(
            rf"{_TERMS_GIVEN} to (?:an? |any )?{_FIRST_CLOSING} {_MEMBER}",
            rf"{_TERMS_GIVEN} (?:to )?{_SOMEBODY}(?: {_JOINED})? {_FIRST_CLOSING}",
        ),
    ),
)
# In a term's own words: "As a first-closing investor, …", "in view of its admission at the First Closing"
FOR_FIRST_CLOSING = _any(
    rf"\b(?:{_JOINING}|{_JOINED}) {_FIRST_CLOSING}", rf"\b{_FIRST_CLOSING} (?:{_MEMBER}|discount)"
)

# "fee terms given to a first-closing investor" carves out less than the category.
NARROWED = _any(
    r"\b(?:given|granted|offered|agreed) (?:to|in|for|with|by|as|on)\b|\bunless\b|предоставленн\w+",
    r"\b(?:tax|regulatory) report",
    r"\b(?:employees?|sponsors?|found(?:ing|ers?)|seed|anchor|cornerstone|strategic)\b",
    r"сотрудник|учредител|якорн",
)
# "seats and terms granted to a larger investor" is two carve-outs, not a size rule for seats.
ANOTHER_ITEM = _any(r"(?:,| and| or| и| или) (?:any |all )?(?:terms?|rights?|provisions?|those|услови\w+)\b")
# Words that restrict a right. If no parameter accounts for one, a person must read the clause.
LIMITING = _any(
    r"\b(?:not(?! limited to)|no|nothing|never|neither|unless|until|except|save|exclu\w+|outside|solely|only"
    r"|subject to|lapses?|ends? (?:when|if|once|on)"
    r"|same (?:compartment|class|sub-fund|vehicle)"
    r"|after the date (?:here)?of(?! (?:the|its|such|receipt))"
    r"|ceases?|terminates?|expires?|admitted|same closing)\b",
    r"\bmust\b(?! (?:be made|elect|notify|give))",
    r"(?<=[\w,] )if\b(?! any\b)",
    r"\b(?:не|ни|нет|только|лишь|пока|прекраща\w+|утрачива\w+|исключ\w+)\b|(?<=, )если\b",
    rf"(?<![\d.,])[\d.,]*\d ?(?:%|per ?cent|times|процент|{SCALE})",
    _AFFILIATE,
    # "better liquidity terms" are not all terms.
    r"\b(?:better|favou?rable|any) (?!(?:such|other|side|more|of|better|elected)\b)\w+(?: or \w+)? terms?\b",
)
# "not later than 30 days" and "not more than 30 days" state a period, and limit nothing else.
_A_PERIOD = r"\bnot? (?:later|more) than(?= [\w() -]{1,30}days)|не позднее"
_PROVIDED = r"(?:(?:so|as) long as|only if|on condition that|provided,? (?:however,? )?that|при условии)"
_BURDEN = r"(?:obligation|burden|restriction|condition|undertaking|limitation)s?"
_TAKES = r"(?:accept|assum|agree|bound|satisf|tak(?:e|ing)|compl(?:y|ies)|subject to|includ|together with)\w*"
_WORDS = r"(?: (?!and |or |not )[\w'’-]+)"
# A benefit is always offered together with its burden, so this rule adds nothing.
_WITH_THE_BURDEN = (
    rf"(?:(?:{_PROVIDED}|no election (?:is|shall be) \w+ unless|unless|must)(?: \w+){{0,3}} )?{_TAKES}"
    rf"(?:{_WORDS}{{0,5}} {_BURDEN}(?:,? (?:and|or)(?: {_TAKES})?)?){{1,3}}"
    rf"(?<! and)(?<! or){_WORDS}{{0,8}}(?=[,.;)]|$)"
    rf"|(?:{_PROVIDED},? )?(?:что \w+ )?прин[ия]\w+ (?:\w+ ){{0,5}}(?:обязанност|обременени)\w+(?=[,.;]|$)"
)
NO_LIMIT = _any(
    _A_PERIOD,
    _WITH_THE_BURDEN,
    r"subject to (?:that limit|the foregoing|the following)",
    r"(?:must|may only|only)(?: \w+){0,4} (?:as a (?:whole|package)|in (?:its|their) entirety|the whole of)",
    r"once only|only once|must be (?:received|delivered)",
    r"(?:a right|rights?|terms?) that the Investor does not (?:\w+ )?(?:enjoy|have)",
    # What is not elected in time lapses anyway.
    r"(?:failure|if \w+(?: \w+)? (?:fails|does not))[^.;]{0,40}\b(?:respond|elect)"
    r"[^.;]{0,80}(?:waive|lapse)\w*",
)
# A clause's own traits and condition hold these, where they were read.
WHILE_IN_GOOD_STANDING = _any(
    rf"(?:for )?{_PROVIDED} [\w ]{{1,20}} is not (?:an? |in )default\w*(?: \w+){{0,2}}"
)
WHILE_IT_HOLDS = _any(
    rf"(?:for )?{_PROVIDED} [\w ]{{1,40}} {_COMMITMENT} (?:of|is) at least \S+(?: million)?"
)
PROVISO = _any(
    rf"\b{_PROVIDED}[^.;]{{8,160}}",
    r"\b(?:first|initial|earlier|prior) closing\b",
    r"commitments? (?:of |is )?(?:at least|less than|more than|below|above|up to) \S{0,4} ?\d[\d,.]*",
)

ELECTING = _any(
    r"\b(?:elects?|choose|adopt|opt|claim|take up|may request)\b",
    r"\b(?:notify the general partner|obtain the benefit)\b",
    r"\b(?:select|pick|require the same|tell us|acceptance|to (?:accept|respond|declare)|be exercised)\b",
    r"заявлени|\belections?\b|выбрать|выбор|заявить|потребовать|присоедин",
)
DISCLOSING = _any(
    r"(?:shall|will)\b[^,;]{0,50}?\b(?:disclose|send|provide|deliver|furnish|circulate)\b",
    r"(?:shall|will)\b[^,;]{0,50}?\b(?:notify|offer|inform|communicate)\b(?! the general)",
    r"раскрыва|направля|уведомля",
)
A_TITLE = re.compile(r"\S+(?: \S+){0,4}")
FROM_CLOSING = _any(
    r" (?:after|of|from|following) (?:the later of )?(?:the |each )?(?:\w+ )?clos",
    r" (?:с даты|после) (?:\w+ )?закрыт",
)

# "As the Investor is an insurer", "Инвестор является банком"
BECAUSE_OF_STATUS = _any(
    r"\b(?:is|being|as|status as) (?:an? |subject to |exempt|tax[- ]exempt|not an? )[^.;,]{0,90}",
    r"(?:явля\w+|статус\w*) [^.;,]{0,90}",
)
LAW_OF_INVESTOR = _any(
    r"(?:laws?|regulations?|rules|polic(?:y|ies)) (?:applicable to|binding on|that binds?|to which)",
    r"\b(?:is|being) subject to [^.;,]{0,50}(?:law|act|regulation|rules)\b",
    r"public records|freedom of information|(?:legal|tax|regulatory) status|в силу (?:требований )?закон\w+",
)
