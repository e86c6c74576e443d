"""Decides whether a document is a contract, an individual side letter or a master side letter."""

import re

from contract_assets.analysis.kinds import Kind
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.text import DocumentText

# Only the opening is read: a document says there what it is, and the cost stays flat.
_OPENING = 7000
_PREAMBLE = 2500
_TITLE_LINES = 12
_TITLE_WIDTH = 140
_LONGEST_UNTITLED_LETTER = 80_000  # Characters. A longer text is likely the fund's own agreement.


def _notions(*groups: str) -> tuple[tuple[str, ...], ...]:
    """Splits each group of synonyms at `|`. Plain substrings are many times faster than patterns."""
    return tuple(tuple(group.split("|")) for group in groups)


# Terms that are hardly used outside private funds.
_TELLING = _notions(
    "limited partner |limited partners |limited partner,|limited partners,|limited partner."
    "|limited partners.",
    'the general partner|general partner"|general partner”|управляющий товарищ'
    "|управляющего товарищ|генеральный партн|генерального партн",
    "partnership agreement| lpa|fund agreement|fund documents|о партнерстве|инвестиционного товарищ",
    "capital commitment|your commitment|'s commitment|unfunded|undrawn|uncalled"
    "|commitment of |commitments of ",
    "carried interest|our carry|preferred return|performance allocation|incentive allocation|за успех",
    "lpac|advisory committee|advisory board|investor committee|консультативн|инвестиционного комитет",
    "co-invest|coinvest|соинвест",
    "portfolio compan|investee|портфельн",
    "side letter|side-letter|сайд-",
    "capital call|drawdown|drawn down|final clos|first clos|investment period|инвестиционного периода",
    "ubti|unrelated business|vcoc|plan assets|benefit plan investor|effectively connected",
    "alternative investment vehicle|parallel fund|successor fund|feeder|параллельн",
    "fund, l.p|fund l.p|fund lp|fund, lp|i, l.p|v, l.p|x, l.p|i lp|v lp|i, lp|v, lp|scsp|sicav|зпиф",
    "плата за управление|платы за управление|плату за управление|вознаграждение за управление",
    "инвестиционных пае| паев |пайщик|доверительного управл|вкладчик|коммандит",
)
# Terms that are usual in a side letter, but occur in other documents too.
_USUAL = _notions(
    "general partner|the manager|the sponsor|управляющая компания|управляющей компани|управляющий",
    "the partnership|товариществ|партнерств",
    "commitment|committed| commit |обязательство по вне|размер обязательств",
    "subscri|подписк|offering memorandum|placement memorandum",
    "the fund| fund i| fund v|фонд",
    "investor|инвестор",
    "management fee|performance fee|management charge|вознаграждени",
    "most favo|more favo|благоприятств",
    "key person|key man|key executive|ключев",
    "immunit|sovereign|иммунитет",
    "in kind|in specie|distributions|распределени",
    "excuse|освобождает",
    "placement agent|placement fee|206(4)",
    "public records|freedom of information|sunshine",
    "esg|responsible invest",
    "rebate|discount|waive|снизить|снижает|скидк",
    " gp | lp | lps ",
    "pension|retirement|endowment|superannuation|пенсионн",
    "redemption|redeem|lock-up|net asset value",
)
_TELLING_POINTS = 2
_TITLE_POINTS = 5
_LETTER_POINTS = 3
_SUPPLEMENT_POINTS = 2
_OTHER_SUBJECT_POINTS = -5
_POINTS_NEEDED = 10

# Not any "фонд": housing stock and a Belarusian company's capital go by that word too.
_VEHICLE_WORDS = (" fund", "investment manager", "partner", "фонд", "пиф", "товарищ", "партнер")
_VEHICLE = lazy(
    r"fund\b|investment manager|general partner|limited partner|the \W?partnership|«фонд»|пиф"
    r"|инвестиционн\w+ "
    r"(?:фонд|товарищ|па[еий])"
    r"|(?:венчурн|паев)\w+ фонд|фонд\w* (?:прямых|«)|управляющ\w+ (?:товарищ|партнер)|генеральн\w+ партнер"
)
_SIDE_TITLE = lazy(
    r"side[ -]?(?:letter|agreement)|letter (?:agreement|of (?:agreement|understanding|undertaking))"
    r"|supplement(?:al|ary) (?:\w+ )?(?:agreement|terms|deed|letter)|investor (?:\w+ )?(?:letter|terms)"
    r"|(?:rider|addendum|annex|supplement) to (?:the )?(?:subscription|limited partnership)"
    r"|(?:subscription|partnership) agreement (?:rider|addendum|supplement)|rebate (?:agreement|letter)"
    r"|undertakings?\b|deed poll|сайд-?лет|письмо|(?:дополнительное|отдельное|индивидуальное) соглашение"
    r"|(?:особ|индивидуальн|дополнительн|специальн)\w+ (?:услови|прав)"
)
# The fund's own papers and its service contracts share all of a side letter's words but their title.
_OTHER_TITLE = lazy(
    r"(?:(?:form of|first|second|third|amended|and|restated|master|exempted|limited|investment|fund) )*"
    r"(?:(?:partnership|subscription|operating|liability company|management|(?:sub-?)?advisory|agency|credit"
    r"|administration|services?|custody|custodian|distribution|purchase|loan|facility|placement agent|escrow"
    r"|employment|consulting|joint venture|shareholders'?|transfer|non-disclosure|confidentiality) agreement"
    r"|agreement of (?:exempted )?limited partnership|(?:private placement|offering) memorandum"
    r"|(?:capital call|drawdown|distribution) notice|quarterly (?:report|letter)|engagement letter"
    r"|договор (?!№)(?!об? (?:особ|индивид|дополнит))\w+|правила доверительного управления)\b"
)
# "Strategic Alliance Agreement", but not "Investor Rights Agreement".
_OTHER_SUBJECT = lazy(r"(?!.*(?:investor|partner|fee|commitment|this|the ))(?:[\w.-]+ ){1,5}agreement$")
_CALLS_ITSELF_A_SIDE_LETTER = ("this side letter", "this master side")
_LETTER_FORM = _notions(
    "this letter|dear |ladies and gentlemen|\nre: |\nto: |уважаем|настоящее письмо|настоящего письма|\nкому:"
)[0]
_MAIN_DOCUMENT = (
    r"(?:partnership|fund|llc) agreement|agreement of (?:exempted )?limited partnership|lpa\b"
    r"|(?:fund|governing|offering) documents|offering memorandum"
)
# "supplements the Partnership Agreement", "in consideration of your subscription"
_SUPPLEMENTS = lazy(
    r"(?:supplement|notwithstanding|in addition to|despite|var(?:y|ies)|modif|prevail|meanings?|refer)"
    rf".{{0,160}}?(?:{_MAIN_DOCUMENT})"
    r"|(?:consideration of|connection with|induce|condition of|recognition of).{0,60}?"
    r"(?:subscription|commitment|admission)"
    r"|(?:дополн|несмотря на|значени|в связи с).{0,120}?(?:товариществ|партнерств|паев|фонд)"
)
_PROMISES = _notions("agree|shall| will | may |undertak|confirm|обяз|вправе|соглас|подтвержд")[0]

_MASTER = (
    r"(?:master|omnibus|umbrella|global|fund-wide|framework|common|standard|uniform|general|multi-investor)"
    r" (?:side[ -]?letter|letter|investor|undertakings)"
)
_MASTER_TITLE = lazy(
    rf"{_MASTER}|\bmsl\b|compendium|deed poll|мастер-"
    r"|(?:рамочн|генеральн|един|общ|сводн)\w+ (?:\w+ )?(?:письм|соглашени|сайд)"
)
_MEMBERS = r"(?:limited partners?|investors?|subscribers?|shareholders?|unitholders?|lps?)"
_TO_MANY = lazy(
    rf"this {_MASTER}|^(?:to:?|dear) [^\n(]{{0,70}}\b(?:limited partners|investors)\b(?! ltd| llc|,? l\.?p)"
    rf"|^(?:to:? )?(?:all|each|every) (?:of the )?{_MEMBERS}\b[^.\n]*$"
    r"|(?:benefit of|favou?r of|toward|\bto|\bwith) (?:all|each|every|the several) "
    rf"(?:of the |such )?{_MEMBERS}"
    rf"|(?:benefit|favou?r) of (?:the|those) (?:limited partners|investors)"
    r"|(?:investors|partners|persons) (?:listed|named|identified) (?:in|on)|\(each,? an? \W?"
    rf"(?:\w+ )?{_MEMBERS}"
    r"|^(?:кому: )?всем (?:инвестор|вкладчик|пайщик|владельц|товарищ|ограниченн)|уважаемые инвесторы"
    r"|(?:распространя\w+ на|в пользу|перед|применя\w+ ко?|адресовано) (?:всех|всеми?|кажд\w+) ",
    re.MULTILINE,
)
_ANY_MEMBER = lazy(
    rf"\b(?:each|every|any|an?) (?!other)(?:[\w-]+ ){{0,2}}?(?<!other ){_MEMBERS}\b"
    r"|\b(?:investors|limited partners) (?:whose|with|that|who|of)"
    r"|кажд\w+ (?:инвестор|вкладчик|пайщик)|инвестор(?:ы|ам)\b|инвестор\w*, (?:чь|размер|котор|явля|обязат)"
)
_ONE_MEMBER = _notions(
    "the investor |the investor'|the limited partner |the subscriber | you | your |инвестору "
)[0]
# (the "Investor"), (the "System"), (далее — «Инвестор»)
_ONE_DEFINED = lazy(
    r"\((?:the |далее\W+)?[\"“«](?:the )?"
    r"(?:investor|limited partner|subscriber|you|system|plan|board|authority"
    r"|foundation|trustee|university|bank|инвестор)[\"”»]"
)
_PREAMBLE_OF_A_MASTER = 1200
_FIRST_CLAUSE = lazy(r"\n(?:section )?1[.)] (?!this |purpose|scope|appl|parties|introd)")


def recognise_kind(text: DocumentText) -> Kind:
    """Scores a document's opening for the title, letter form and fund vocabulary of a side letter."""
    opening = fold_case(text.text[:_OPENING]).replace("’", "'")
    if not _has_any(opening, _VEHICLE_WORDS) or not _VEHICLE.search(opening):
        return Kind.CONTRACT
    titles = [fold_case(line.text) for line in text.paragraphs[:_TITLE_LINES] if _may_be_title(line.text)]
    if _points(opening, titles, is_long=len(text.text) > _LONGEST_UNTITLED_LETTER) < _POINTS_NEEDED:
        return Kind.CONTRACT
    if not _is_master(opening, titles):
        return Kind.ISL
    is_titled = any(_MASTER_TITLE.search(line) for line in titles)
    return Kind.MSL if is_titled or not _names_its_investors(text) else Kind.ISL


def _names_its_investors(text: DocumentText) -> bool:
    """Whether the letter is to several investors by name. It then says "each Investor" of them alone."""
    from contract_assets.analysis.builtin.side_letters.parties import find_parties
    from contract_assets.analysis.builtin.side_letters.prose import Prose

    return len(find_parties(Prose(text), is_master=False)[0]) > 1


def _may_be_title(line: str) -> bool:
    """Whether a line is short enough for a title, and is not part of a wrapped sentence."""
    if len(line) > _TITLE_WIDTH or line[0].islower():
        return False
    return len(re.findall(r"\b[a-z]{4,}", line)) < 6 and not re.search(r"[a-z]{3}\. |\(the | that ", line)


def _has_any(text: str, phrases: tuple[str, ...]) -> bool:
    return any(phrase in text for phrase in phrases)


def _points(opening: str, titles: list[str], *, is_long: bool) -> int:
    flowing = opening.replace("\n", " ")
    title = next((line for line in titles if _SIDE_TITLE.search(line) or _OTHER_TITLE.match(line)), None)
    titled = _has_any(flowing, _CALLS_ITSELF_A_SIDE_LETTER) or bool(title and _SIDE_TITLE.search(title))
    # A letter may give the fund's agreement as its subject, and then it calls itself a letter.
    is_other_paper = title and ("partnership" not in title or "this letter" not in flowing)
    as_letter = _has_any(opening[:_PREAMBLE], _LETTER_FORM)
    if not _has_any(flowing, _PROMISES) or (not titled and (is_other_paper or (is_long and not as_letter))):
        return 0
    telling = sum(_has_any(flowing, notion) for notion in _TELLING)
    usual = sum(_has_any(flowing, notion) for notion in _USUAL)
    supplements = bool(_SUPPLEMENTS.search(flowing[:_PREAMBLE]))
    form = max(_TITLE_POINTS * titled, _LETTER_POINTS * as_letter) + _SUPPLEMENT_POINTS * supplements
    # A mutual fund's service contract has many of the usual words, but few telling ones and no letter's form.
    language = _TELLING_POINTS * telling + (usual if form or telling > 1 else 0)
    has_other_subject = not form and any(_OTHER_SUBJECT.match(line) for line in titles)
    return language + form + _OTHER_SUBJECT_POINTS * has_other_subject


def _is_master(opening: str, titles: list[str]) -> bool:
    preamble = opening[:_PREAMBLE]
    any_member = len(_ANY_MEMBER.findall(opening))
    one_member = sum(opening.count(phrase) for phrase in _ONE_MEMBER)
    to_many = bool(_TO_MANY.search(_FIRST_CLAUSE.split(opening[:_PREAMBLE_OF_A_MASTER])[0]))
    if _ONE_DEFINED.search(preamble):
        return to_many and (any_member > one_member or "this master" in preamble)
    is_titled = any(_MASTER_TITLE.search(line) for line in titles)
    return is_titled or to_many or any_member >= max(4, 2 * one_member)
