"""Recognises what an investor gives for a right, and the status for which it was given one."""

import re

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.references import CITED, numbers_in
from contract_assets.language.patterns import lazy

_SPONSOR = r"(?!(?:General|Manage\w+|Investment|Partnership|Fund|Sponsor|AIFM|Adviser|Directors)\b)"
_INVESTOR = rf"(?:(?i:the|each|neither|no|such) {_SPONSOR}(?:[A-Z]\w+ ){{1,3}}|[Yy]ou |it |[A-Z]{{3,6}} )"
_BOUND = r"(?:hereby |also |further )?(?:shall|will|must|may(?= not)|(?:agrees?|undertakes?|covenants?))"
_GIVES_UP = r"(?:transfer|assign|sell|dispose|withdraw|redeem|solicit|compete|exercise|vote|seek)"
_GIVES = r"(?:commit|subscribe|maintain|retain|vote|reimburse|waive|increase|keep)"
_TAKES_ON = r"(?:reimburse|defray|refrain|indemnify|procure|be (?:answerable|responsible|liable))"
_BINDS_INVESTOR = lazy(
    rf"(?:^|, ){_INVESTOR}(?:{_BOUND}(?: that it \w+)?"
    rf"(?: not)?(?:, [^,]{{1,80}},)?(?: to)? (?i:{_GIVES_UP}|{_GIVES})\b|waives)"
    r"|(?:^|, )[Ии]нвестор(?:, [^,]{1,80},)? (?:взамен )?(?:обязуется|не вправе)"
)
_GRANTS = lazy(
    r"\b(?:may(?! not)|entitled|(?:Partner|Manager|[Ww]e) (?:shall|will|agrees?))\b|(?<!не) вправе"
)
_IN_RETURN = (
    r"(?:in (?:consideration|return|exchange|recognition)|as (?:a condition|the price)|в обмен на|взамен)"
)
_PAYS_FOR = lazy(
    rf"(?i)\b{_IN_RETURN}(?:[^.;,]|, (?=\w+нн)){{0,70}}?(?:{CITED}|(?P<above>foregoing|preceding|above))"
)
_IS_GIVEN_FOR = lazy(
    rf"(?i)(?:^|benefit of |льготой по ){CITED},? "
    r"(?:взамен|is (?:given|granted) on (?:the )?(?:footing|basis|condition)|must also)"
)
_DEPENDS_ON = lazy(
    rf"(?i)\b(?:(?:conditional|conditioned|contingent) (?:up)?on|subject to[^.;,]{{0,30}} complian)"
    rf"[^.;,]{{0,70}}?{CITED}"
)
_THAT = r"(?:which|the foregoing|(?:this|that|such)(?: \w+)?)"
_HAS_A_PRICE = lazy(
    rf"\b(?i:{_IN_RETURN})(?: there\w+| (?:for|of) {_THAT})?,? {_INVESTOR}"
    rf"|{_INVESTOR}{_BOUND},? (?:{_IN_RETURN}|(?:be bound )?(?:to )?(?:{_TAKES_ON}|pay the \w+['’]s)\b)"
    rf"|\band {_IN_RETURN},? (?:{_BOUND})\b"
    rf"|\b(?:For (?:its|your) part|In turn), {_INVESTOR}|\bbut must\b|(?i:встречн\w+ обязательств)"
    rf"|\b(?i:in (?:consideration|return|exchange)) (?:of|for) (?:the \w+['’]s|your|its) (?:agree|undertak)"
    rf"|\bon (?:the )?condition that {_INVESTOR}(?!is|has|holds|remains)"
    rf"|\bprovided that {_INVESTOR}(?:agrees|undertakes|commits|pays|bears|waives)"
    r"|(?i:\bвзамен (?:инвестор|обязуется))"
)
_ITS_STATUS = lazy(
    rf"(?:{_INVESTOR}(?:is|are) |\b(?:(?i:the) {_SPONSOR}[A-Z]\w+|Investor|you), (?:as|being) "
    r"|\b(?:its|your|['’]s) (?:status|character|nature|capacity) (?:as )?|^As )"
    r"(?:an?|the|subject to|under|exempt|tax.exempt) [^.;,]{0,90}|(?i:инвестор,? явля\w+) [^.;,]{0,90}"
    r"|\b(?:advised|represent\w+|informed|confirm\w+|told)\b[^.;]{0,40} that it is [^.;,]{0,90}"
    r"|\b(?:subject|(?:to|on|upon|governs?|binds?) (?:it|the Investor|you)) as an? [^.;,]{0,60}"
    r"|(?i:статус\w* инвестора|имеет статус|инвестор\w* (?:как|в качестве)) [^.;,]{0,90}"
)


def is_burden(sentences: list[str]) -> bool:
    """Whether a clause binds the investor and grants it nothing."""
    binds = sentences and (_BINDS_INVESTOR.search(sentences[0]) or _PAYS_FOR.match(sentences[0]))
    return bool(binds) and not any(map(_GRANTS.search, sentences))


def pays_for(words: str, previous: str | None) -> frozenset[str]:
    """The numbers of the clauses of which a sentence is the price. `previous` is that of the clause above."""
    if given := _IS_GIVEN_FOR.search(words):
        return numbers_in(given["numbers"])
    if not (found := _PAYS_FOR.search(words)):
        return frozenset()
    return frozenset(filter(None, [previous])) if found["above"] else numbers_in(found["numbers"])


def depends_on(words: str) -> frozenset[str]:
    """The numbers of the clauses that a sentence makes the price of its own."""
    found = _DEPENDS_ON.search(words)
    return numbers_in(found["numbers"]) if found else frozenset()


def has_a_price(words: str) -> bool:
    return bool(_HAS_A_PRICE.search(words))


def statuses_in(words: str) -> list[re.Match[str]]:
    """The types that a sentence says the investor is of: "Because the Investor is a bank"."""
    return [
        named
        for status in _ITS_STATUS.finditer(words)
        if not status[0].startswith("it ")
        for named in TYPE_WORDS.finditer(words, *status.span())
    ]
