"""Finds where a wording says who its investor is: "being the trust of a teaching hospital"."""

import re
from collections.abc import Iterator

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.features.mfn.rules.redaction.words import keys_of, listed
from contract_assets.language.patterns import lazy

_INVESTOR = (
    r"(?:\b(?:Investors?|Subscriber|Limited Partner|[Yy]ou|Инвестор\w{0,2})|\[(?:Investor|Инвестор)\])"
)
_ARTICLE = r"(?:an?|the|one of) "
_SITUATED = (
    r"(?:based|located|headquartered|domiciled|resident|organi[sz]ed|incorporated|established|founded|owned"
    r"|wholly[ -]owned|controlled|regulated|supervised|listed) "
)
_HOLDS = r"(?:holds?|owns?|manages?|represents?|acts?|serves?|invests?|ha(?:s|ve) (?:committed|invested)) "
_NOT_A_CAPACITY = (
    r"(?!soon|long|well|of|at|from|if|and|to|applicable|appropriate|required|requested|follows|part|promptly"
    r"|the case|a condition|a result|an? \w+ to|set|provided|described|defined|permitted|may|is|it|often|far)"
)
_IN_RUSSIAN = (
    r"(?:будучи|являясь|являющ\w{3,5}|как(?! только| правило| минимум)|которому принадлежит|владеющ\w{2,3}) "
)
# "The Investor, being …," The description is all that stands between the commas.
_ASIDE = lazy(
    rf"{_INVESTOR}(?:, | \()(?=being |(?:in its capacity )?as {_NOT_A_CAPACITY}|{_SITUATED}|{_IN_RUSSIAN}"
    rf"|(?:which|who) (?:(?:is|are|was) (?:{_ARTICLE}|{_SITUATED})|{_HOLDS})|(?P<noun>{_ARTICLE}))"
)
# "Because the Investor is …", "In view of the Investor's status as …"
_STATEMENT = lazy(
    rf"{_INVESTOR}(?: (?:represents|confirms|states|has advised[\w ]{{0,25}}) that (?:it|you))?"
    rf"(?: (?:is|are) (?={_ARTICLE}|{_SITUATED})|['’]s (?:status|position|role) as | явля[ею]тся )"
)
_CONDITIONAL = lazy(
    r"(?i)\b(?:if|long as|while|unless|when|where|until|extent that|если|пока)\b[^,.;]{0,30}$"
)
_MODAL = r"(?:shall|may|will|must|agrees?|reserves?|cannot|вправе|обяз\w{2,6}|может|не несёт)\b"
_NEXT_CLAUSE = (
    r"(?:it|its|the|and|any|an?|no|each|all|we|you|within|by|to|in|on|for|from|with|of|at|if|when|is|has"
    r"|[А-Я]\w{2,20}|он|ему|его|в|не|от|о|по)\b"
)
# A comma ends a description, unless a few more words of a list stand between it and the next comma.
_MORE_OF_A_LIST = rf"(?!{_NEXT_CLAUSE}|{_MODAL})(?:[\w'’-]{{1,25}} ){{0,4}}[\w'’-]{{1,25}},"
_END = lazy(
    rf", (?!{_MORE_OF_A_LIST})| (?:and )?(?={_MODAL})| and (?:that|therefore|accordingly|so|nothing)\b"
    r"| (?:and )?the (?:General Partner|Manager|Partnership|Fund) (?=shall|will|agrees)"
    r"|(?<!\b[A-Z])\.(?: |$)|;|\n|$"
)
_AS_A_REASON = lazy(r"(?i)\b(?:because|as|since|that|of|given|поскольку|как|что) (?:the )?$")
_SINGLED_OUT = lazy(rf"{_SITUATED}|\b(?:largest|biggest|anchor|cornerstone|крупнейш\w{{2}})\b")
_IS_SUBJECT = lazy(rf"[,)] {_MODAL}")
_RANK = r"(?:(?:single|second|third)[ -])?(?:largest|biggest|anchor|cornerstone|founding)"
_RANKED = rf"(?:the |an? |our )?{_RANK}(?: (?i:investor|limited partner))?"
_STANDING = lazy(rf"\b(?:[Aa]s|is|being) (?P<rank>{_RANKED})")
_LONGEST = 400
_FEW = r"(?:two|three|four|five|six|seven|eight|nine|ten|\d{1,2})"
_FEW_RU = r"(?:об[ао]|обои[мх]|обоими|дв(?:а|ух|ум|умя)|тр(?:и|[её]х|[её]м|емя))"
_ANY_PARENT = r"(?:direct|indirect|immediate|ultimate|respective|own|or|and|affiliates?|to|of|its|the|any)\b"
_TOGETHER = r"(?:(?:shall|may|will) )?(?:acting )?(?:jointly|together|collectively|between them)"
_ONE_OF_SEVERAL = (
    r"\b(?i:n?either|each|n?one|any|both|all) of (?:the Investors|you)\b"
    r"|\b(?i:n?either|the other) Investor\b|\b(?i:(?:two|three) of|between) you\b(?! and)|\b[Yy]ou \w+ each\b"
    rf"|\b[Tt]he Investors(?:['’] (?:combined|aggregate|respective|joint)|,? {_TOGETHER})"
    r"|\b(?i:ни один|кажд\w{2,3}|люб\w{2,3}|од(?:ин|ного|ному)) из Инвесторов|\bИнвесторы совместно"
)
_THE_INVESTORS = lazy(r"\b[Tt]he Investors\b|\bИнвестор(?:ы|ов|ам|ами)\b")
_FAMILY = lazy(
    rf"\b(?:(?:[Tt]he|[Aa]ll) {_FEW}|[Bb]oth(?: of the)?) Investors\b(?! (?:with|whose|having|holding)\b)"
    rf"|\b(?i:{_FEW_RU}) Инвестор\w{{1,3}}|{_ONE_OF_SEVERAL}"
    rf"|\b(?:[Ii]ts|[Tt]heir|[Yy]our|Investor['’]s|Investors['’]) (?:{_ANY_PARENT} )?"
    rf"(?:(?!{_ANY_PARENT})[a-z-]{{2,20}} ){{1,3}}(?:parent|holding company)\b"
    r"|\bобщ\w{2} материнск\w{2} \w{1,20}"
)


def descriptions_in(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each description that says more than a status which many investors have."""
    for opening in (*_ASIDE.finditer(text), *_STATEMENT.finditer(text)):
        start = opening.end()
        end = _end_of(text, start, in_brackets=opening[0].endswith("("))
        words = text[start:end]
        if opening.re.pattern == _STATEMENT.pattern and not _says_who(text, opening, words):
            continue
        # "… to the Investor, an annual report" describes nobody.
        if opening.groupdict().get("noun") and not (
            _IS_SUBJECT.match(text, end) or _opens_with_a_type(words)
        ):
            continue
        if not (listed("statuses") | {"being", "which", "capacity"}).issuperset(keys_of(words)):
            yield start, end
    for found in _STANDING.finditer(text):  # "As the largest investor, …"
        if not _CONDITIONAL.search(text, max(found.start() - 50, 0), found.start()):
            yield found.span("rank")


def family_hints_in(text: str, *, is_shared: bool) -> list[str]:
    """Words that count a letter's investors or describe their parent: "the two Investors".

    They are part of the right itself, so a person must reword them. In a letter that `is_shared` by
    several investors, a plain "the Investors" is such a hint too.
    """
    return _FAMILY.findall(text) or (_THE_INVESTORS.findall(text) if is_shared else [])


def _says_who(text: str, opening: re.Match[str], words: str) -> bool:
    """A condition that an elector must meet does not, nor a right: "The Investor is a member of …"."""
    before = max(opening.start() - 50, 0), opening.start()
    if _CONDITIONAL.search(text, *before):
        return False
    is_a_reason = _AS_A_REASON.search(text, *before) or " that " in opening[0]
    return bool(is_a_reason or TYPE_WORDS.search(words) or _SINGLED_OUT.search(words))


def _opens_with_a_type(words: str) -> bool:
    return bool(TYPE_WORDS.search(" ".join(words.split()[:5])))


def _end_of(text: str, start: int, *, in_brackets: bool) -> int:
    if in_brackets and (closing := text.find(")", start, start + _LONGEST)) > 0:
        return closing
    found = _END.search(text, start, start + _LONGEST)
    return found.start() if found else start
