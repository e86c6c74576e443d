"""Finds where a party's name begins and ends in Russian or Belarusian text, and the party's role."""

from contract_assets.language.legal_forms import (
    BODY,
    CYRILLIC_ENDING,
    CYRILLIC_PREFIX,
    LATIN_ENDING,
    LATIN_PREFIX,
)
from contract_assets.language.names import is_blank
from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.scan import Place, Scan, Wording, place_of
from contract_assets.prescreen.parties.named import Named

_LONGEST_NAME = 260

_ADJECTIVE = r"\(?[а-я-]{2,}(?:ое|ее|ая|[ыи][йм]|ой|ому|ае|яе|ны|[нк]о-)\)? ?"
_ORGANISATION = Wording(
    rf"(?:{_ADJECTIVE}){{0,7}}{BODY}\b|{CYRILLIC_PREFIX}(?= ?\"| [\w_]{{2}})"
    r"|[а-я]{2,6}(?= \"[^\"]{2,70}\"+,? (?:именуем|в лице|\(далее))"
)
# Фамилия Имя Отчество in the nominative: a signatory after «в лице» is in the genitive, and does not match.
_PATRONYMIC = r"(?:[а-я']+(?:[оеа]вич|ьич|[мкт]ич|[оеа][ву]на|и?ничн?а|ична)|[а-я]+[ -](?:оглы|кызы|угли))"
PERSON = Wording(
    rf"[а-я'-]{{2,}} [а-я'-]{{2,}} {_PATRONYMIC}\b|[а-я]{{2,}} {_PATRONYMIC} [а-я-]{{3,}}(?=,| \()"
    r"|[а-я-]{3,} [а-я]\. ?[а-я]\.|[а-я]\. ?[а-я]\. [а-я-]{3,}(?=,? \(?(?:далее|именуем|в дальнейшем))"
    r"|[а-я-]{2,} [а-я]{2,} [а-я]+(?:вичем|ич[ое]м|вной|ичной)\b"
)
_LATIN = Wording(
    rf"(?:(?!(?<=, )an? )[a-zà-ž0-9][\w&'.+-]*,? (?:& )?){{1,7}}?(?:co\.?,? ?)?"
    rf"(?:{LATIN_ENDING}(?<!\.)|a\.s\b|(?:as|ou)(?= ?[,(\"]))"  # AS and OU are words too.
    rf"|{LATIN_PREFIX} \"?\w"
)
_QUOTED_FIRST = Wording(
    rf"\"[^\"]{{2,60}}\" \(?(?:{CYRILLIC_PREFIX}\b|(?:{_ADJECTIVE}){{0,2}}общество|{LATIN_ENDING})"
    # A foreign company in Cyrillic: «Оук Трейдинг Лимитед», or «Оук» (Oak), компания по праву Кипра.
    rf"|\"[^\"]{{2,60}} {CYRILLIC_ENDING}\.?\""
    r"|\"[^\"]{2,60}\"(?: \([^()]{2,60}\))?, (?:компания|корпорация|юридическое лицо)"
)
BLANK = Wording(r"\"?_{3,}|\[[^\]]{1,80}\]|\{\{?[^}]{1,80}\}|<[^>]{1,80}>|\.{5,}")
# Words before a name that are no part of it.
_STATUS = Wording(
    r"(?:(?:мы|я),? (?:нижеподписавшиеся[,:]? )?|между:? |настоящим |\(?\d[.)] |- "
    r"|(?:гражданин(?:ом)?|гражданк(?:а|ой)|грамадзянін|грамадзянка|гр\.|гр-н|гр-ка)(?:\(\w+\))? ?"
    r"(?:рф |рб |российской федерации |р[еэ]спубл[иі]к[иі] \w+ |россии |\w+стана |\w+ии |украины |беларуси "
    r"|китая |кнр )?,? ?"
    r"|резидент (?:рф|рб|российской федерации|республики \w+),? |(?:физическое лицо|самозанят\w+|г-н|г-жа"
    r"|господин|плательщик налога на профессиональный доход)[ ,-]+"
    r"|(?:иностранная )?(?:компания|фирма|кампанія) (?=\"?[a-z])){0,4}"
)
# «Заказчик: …», «Заказчик ООО «Ромашка»», «Заказчик, которым является …».
AFTER_A_LABEL = (
    rf"(?: ?[:|]|(?= (?:{CYRILLIC_PREFIX}|общество|индивидуальный) )"
    r"|, (?:котор\w+ является|в качестве котор\w+ выступает))"
)
LABEL = Wording(rf"\"?({CYRILLIC_ROLE})\"?(?: \(\w+\))?(?:{AFTER_A_LABEL}| -)[ |]*")
_ROLE = Wording(
    r"(?:(?:именуем|называем|именуе?м|имену)[\w()/]* (?:\(\w+\) )?(?:в дальнейшем|далее|ниже"
    r"|у далейшым|далей)?|(?:в дальнейшем|далее|дальше|ниже|далей|у далейшым|надалей)(?: по тексту"
    r"| па тэксце)?(?: договора)?(?: (?:именуем|называ|имену|завец)[\w()/]*)?)"
    r"(?: по тексту)?(?: как)?[ ,:-]*\"*([а-я][а-я'-]+(?: сторона| бок|[ -]?\d\b| подрядчик| заказчик)?)"
)
_ROLE_IN_BRACKETS = Wording(rf"\(\"?({CYRILLIC_ROLE})\"?\)")
_NAME_END = Wording(
    r" ?(?:[,;|]|\((?!\w+(?:ое|ая|ого)\)|публичное|акционерное|[пн]?ао\)|ооо\)|\w{1,12}\) ?(?:\"|[a-z]))|$)"
    r"| (?:-|в лице|у асобе|от имени|именуем|называем|далее"
    r"|в дальнейшем|действующ|предлага|с одной|с другой|з аднаго|з другога|инн|огрн|унп|паспорт|зарегистрир"
    r"|заключ[иы]л|якое|які)"
)
# «Комитет по управлению имуществом, земельными ресурсами и архитектуре»: its list of duties has commas.
_AUTHORITIES = ("комитет ", "департамент ", "министерство ", "управление ", "отдел ")
_AUTHORITY = Wording(
    r"(?:[а-я-]+ ){1,6}[а-я-]+"
    r"(?:, (?![а-я]+(?:щ|нн|м)(?:ий|ый|ее|ое)\b|в |от |на |далее|именуем)(?:[а-я-]+ ){0,10}?[а-я-]+){1,3}"
    r"(?=,? (?:именуем|в лице|\(далее|далее|действующ))"
)
_CLOSING_QUOTE = lazy(r'(?<=[^ ("])"+(?![\w"])')
_FORM_IN_BRACKETS = Wording(rf" ?\((?:{CYRILLIC_PREFIX}|(?:\w+ое ){{1,2}}общество)\)")
_LATIN_FORM = Wording(rf" (?:{LATIN_ENDING}|ou\b)")
_ENTREPRENEUR = Wording(
    r"(?:индивидуальны[йм] предпринимател(?:ь|ем)|індывідуальны прадпрымальнік|ип|адвокат|нотариус) "
)
_IS_MORE = lazy(r'"|ск[иаыо].* .* |исполнительный комитет')  # «Лидский районный исполнительный комитет»
_NO_SURNAME = frozenset({"года", "город", "лице", "директор", "между", "гражданин", "гражданка"})
_ALL_TOGETHER = Wording(
    r"совместно|вместе|далее|именуем|в дальнейшем|при |а |по |кажд|руковод|на основ|в соотв|с соблюд"
    r"|разам|далей"
)
_LABEL_BEFORE = Wording(
    rf"({CYRILLIC_ROLE})\"?(?: ?[:|]| -|, котор\w+ является|, в качестве котор\w+ выступает)?[ |]*$"
)
SIGNATORY = Wording(
    r"(?:в лице|у асобе|от имени|в интересах|представител\w+|выдан\w*|удостоверен\w+)[^,;()]{0,90}$"
)


def name_at(scan: Scan, offset: int, end: int, any_shape: bool = False) -> Place | None:
    """Finds the party's name that begins at `offset`.

    With `any_shape`, a name with no legal form is accepted too, if a role is defined for it.
    """
    status = scan.match(_STATUS, offset, end)
    start = status.end() if status else offset
    limit = min(start + _LONGEST_NAME, end)
    if blank := scan.match(BLANK, start, limit):
        return place_of(blank)
    trader = scan.match(_ENTREPRENEUR, start, limit)
    person = scan.match(PERSON, trader.end() if trader else start, limit)
    if person and person[0].split()[0] not in _NO_SURNAME and not scan.match(_ORGANISATION, person.start()):
        return Place(start, person.end())
    if scan.folded.startswith(_AUTHORITIES, start) and (authority := scan.match(_AUTHORITY, start, limit)):
        return place_of(authority)
    form = scan.match(_forms_opening_with(scan.folded[start : start + 1]), start, limit)
    is_citizen = "гр" in scan.folded[offset:start] or "омпания" in scan.folded[offset:start]
    if not form and not ((any_shape or is_citizen) and _has_own_role(scan, start, end)):
        return None
    stop = _end_of_name(scan, start, form.end() if form and form[0].isascii() else start, limit)
    is_bare_noun = form and stop <= form.end() and not form[0].isascii() and not _IS_MORE.search(form[0])
    words = scan.folded[start:stop]
    is_country = is_citizen and not form and words.isalpha() and not words.isascii()  # «гражданин Вьетнама»
    return Place(start, stop) if stop > start and not (is_bare_noun or is_country) else None


def _forms_opening_with(character: str) -> Wording:
    if character == '"':
        return _QUOTED_FIRST
    is_latin_or_digit = character.isalnum() and character < "а"
    return _LATIN if is_latin_or_digit else _ORGANISATION


def _has_own_role(scan: Scan, start: int, end: int) -> bool:
    if scan.match(_ALL_TOGETHER, start) or scan.folded[start : start + 1] == "|":
        return False
    return bool(role_within(scan, start, min(start + 450, end)))


def _end_of_name(scan: Scan, start: int, earliest: int, limit: int) -> int:
    """Where a name ends: at its last closing quote, or else at the first comma or bracket."""
    folded = scan.folded
    stop = scan.search(_NAME_END, earliest, limit)
    end = stop.start() if stop else limit
    opening = folded.find('"', start, end)
    if opening < 0:
        return end
    closing = _CLOSING_QUOTE.search(folded, opening + 2, limit)
    if not closing:
        return end
    end = closing.end()
    # «Завод «Маяк» имени Попова»: the outer quote closes further on.
    stop = scan.search(_NAME_END, end, limit)
    outer = _CLOSING_QUOTE.search(folded, end, stop.start() if stop else limit)
    if outer and " и " not in folded[end : outer.start()]:
        end = outer.end()
    is_latin_next = folded[end + 1 : end + 2].isalpha() and folded[end + 1] < "а" and folded[end] == " "
    suffix = scan.match(_LATIN_FORM if is_latin_next else _FORM_IN_BRACKETS, end, limit)
    return suffix.end() if suffix else end


def role_within(scan: Scan, start: int, end: int) -> Place | None:
    """Finds the first role, such as «Поставщик», defined between two offsets. «Стороны» does not count."""
    bracket = scan.search(_ROLE_IN_BRACKETS, start, end) if "(" in scan.folded[start:end] else None
    for role in scan.every(_ROLE, start, bracket.start() if bracket else end):
        if role[1] not in ("стороны", "баки", "договор", "дагавор", "совместно", "вместе", "именуемые"):
            return Place(*role.span(1))
    return Place(*bracket.span(1)) if bracket else None


def named(scan: Scan, name: Place, end: int) -> Named:
    label = scan.search(_LABEL_BEFORE, name.start - 50, name.start)
    role = Place(*label.span(1)) if label else role_within(scan, name.end, end)
    return Named(None if is_blank(scan.folded[slice(*name)]) else name, role, Place(name.start, end))
