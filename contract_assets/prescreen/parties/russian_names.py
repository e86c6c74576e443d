"""Proposes names in Russian and Belarusian text: organisations, people, and any phrase in a party's place."""

from collections.abc import Callable, Iterator

from contract_assets.language.folding import fold_case
from contract_assets.language.legal_forms import (
    BODY,
    CYRILLIC_ENDING,
    CYRILLIC_PREFIX,
    LATIN_ENDING,
    LATIN_PREFIX,
)
from contract_assets.language.names import distinctive_part, is_blank, split_name
from contract_assets.language.patterns import lazy
from contract_assets.language.people import PERSON, in_nominative, surname_and_initials
from contract_assets.language.roles import is_role
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.prescreen.parties.mention import Mention

_LONGEST_NAME = 260

_ADJECTIVE = r"\(?[а-я-]{2,30}(?:ое|ее|ая|[ыи][йм]|ой|ому|[ое]го|ае|яе|ны|[нк]о-)\)? ?"
_ORGANISATION = Wording(rf"(?:{_ADJECTIVE}){{0,7}}{BODY}\b|{CYRILLIC_PREFIX}(?= ?\"| \w\w)")
_ABBREVIATED = Wording(rf"{CYRILLIC_PREFIX}\b")
_LATIN = Wording(
    rf"(?:(?!(?<=, )an? )[a-zà-ž0-9][\w&'.+-]*,? (?:& )?){{1,7}}?(?:co\.?,? ?)?"
    rf"(?:{LATIN_ENDING}(?<!\.)|a\.s\b|(?:as|ou)(?= ?[,(\"]))"  # AS and OU are words too.
    rf"|{LATIN_PREFIX}(?= \"?\w)"
)
_TRADER = Wording(r"(?:индивидуальн\w+ предпринимател\w+|індывідуальны прадпрымальнік|ип|адвокат|нотариус) ")
_PERSON = Wording(PERSON)
# A name begins with a capital or a quote. In lower case, only a legal form does.
_AFTER_A_BREAK = r"(?:(?<=[:,;|—–.)-] )|(?<=\b[иі] )|(?<=\n)|(?=общ|акц|инд))"
_START = lazy(rf"(?<![\w-])(?:[A-ZА-ЯЁІЎ]|000(?= )|[«\"“„<](?=[<\w])|{_AFTER_A_BREAK}[а-яіў])")
_BREAK = Wording(r"(?:[,.:;)|]| и) $")
_ANY_START = lazy(r"(?<![\w-])[^\W\d_]|[«\"“„](?=\w)")
_COUNTRY = r"(?:рф|рб|кнр|российской федерации|р[еэ]спублики \w+|\w+стана|\w+[ндзс]ии|украины|беларуси|китая)"
# Words about a person or a company that are no part of the name.
STATUS = (
    r"(?:граждан(?:ин|к)\w*|грамадзян\w+|гр\.|гр-\w+|резидент)(?: ?\(\w+\))?"
    rf"(?: {_COUNTRY})?"
    r"|физическое лицо|самозанят\w+|г-н|г-жа|господин|профессиональный доход|нижеподписавш\w+|мы|я"
)
# The labels of the details, and the headings near a preamble.
_LABEL = (
    r"(?:инн|кпп|огрн(?:ип)?|унп|окпо|бик|ул|д(?=\. ?\d)|[рк]/сч?|счёт|адреса?|тел|паспорт|выдан|дата"
    r"|реквизиты|подписи|предмет|приложение|заключили|директор|генеральный|главный бухгалтер)(?![\w-])"
)
_NO_NAME = Wording(
    rf"\"?(?:{STATUS}|{_COUNTRY}|настоящ\w+|между|договор\w*|контракт|соглашение|оферта"
    r"|сторон\w+|глава \d+|устав\w*|город|г|(?:в|и|с|на|об?)(?!\.)"
    r"|наименование|полное|название|фамилия|имя|фио|именуем\w*|действующ\w*|далее|дальнейшем)\b"
    rf"|(?:компания|фирма|кампанія) \"?[a-z]|{_LABEL}"
)
_DESCRIPTION = (
    r"в лице|у асобе|от имени|имену|называем|далее|в дальнейшем|у далейшым|действующ|предлага|публикует"
    r"|с одной|с другой|з аднаго|з другога|инн\b|огрн|унп|паспорт|зарегистрир|заключ[иы]л|якое|які"
    r"|на основании"
)
_BRACKET = r"\((?!\w+(?:ое|ая|ого)\)|публичное|акционерное|[пн]?ао\)|ооо\)|\w{1,12}\) ?(?:\"|[a-z]))"
_NAME_END = Wording(rf" ?(?:[,;:|]|{_BRACKET}|$)| (?:- |{_DESCRIPTION}|и (?={CYRILLIC_PREFIX} ))")
# «Комитет по управлению имуществом, земельными ресурсами и архитектуре»: the name goes on past a comma.
_GOES_ON = Wording(
    rf", (?!{_DESCRIPTION}|{STATUS}|(?:в|от|на|с|и|а|г)\b|\w+(?:щ|нн|м)(?:ий|ый|ее|ое|ая)\b)[а-я-]+\b"
)
_CLOSING_QUOTE = lazy(r'(?<=[^ ("])"+(?![\w"])')
# "Торговый дом" Липа": the inner name's opening quote was typed against the word before it.
_TAIL_IN_QUOTES = lazy(r' ?[А-ЯЁA-Z][\w-]{1,30}(?: [\w-]{1,30})?["»”](?=[ ,]|$)')
_UNCLOSED = Wording(r", (?:именуем|в лице|далее)")  # The quote was left open.
_FORM_AFTER = Wording(rf" ?\((?:{CYRILLIC_PREFIX}|(?:\w+ое ){{1,2}}общество)\)| (?:{LATIN_ENDING}|ou\b)")
_FORM_LAST = Wording(rf'" \(.*\)$|" \w+\.?$| {CYRILLIC_ENDING}"$')
_OBLIQUE = Wording(r"\w+(?:ого|его|ому|ым|им|ом|ой|ства|ству|ия|ии|ию|ием|ией|еля|елю|елем|нка|нке)\b")
_NO_QUOTED_NAME = Wording(r'^[^"]*(?:" ?\d{0,2} ?"(?!\w)|\w"(?!\w))')  # A day of the month, or a name's tail.
_ONLY_A_FORM = Wording(r"^(?:общество с \w+ ответственностью|(?:\w+ое )?акционерное общество)$")
_PLAINLY_QUOTED = Wording(r' ?"[^",]{2,50}"')
_HEADING = Wording(r"\bг\. ?[а-я]|\b\d{4} ?г|\d\d\.\d\d\.\d|\bдоговор|\. [а-я]{3}")


def find_names(scan: Scan, within: Place, is_introduced: Callable[[int], bool]) -> Iterator[Mention]:
    """The phrases that may be names, with the features of their own words.

    A phrase with no legal form counts only if `is_introduced` holds for the offset of its end.
    """
    stretch = scan.text[slice(*within)]
    is_one_case = stretch.islower() or stretch.isupper()  # Then capitals do not show where a name begins.
    starts = _ANY_START if is_one_case else _START
    quoted = range(0)  # No name begins within the quotes of the last organisation.
    for opening in starts.finditer(scan.text, *within):
        start = opening.start()
        if start in quoted or scan.match(_NO_NAME, start):
            continue
        limit = min(start + _LONGEST_NAME, len(scan.text))
        trader = scan.match(_TRADER, start, limit)
        person = scan.match(_PERSON, trader.end() if trader else start, limit)
        form = scan.match(_LATIN if scan.folded[start].isascii() else _ORGANISATION, start, limit)
        if person and (trader or not form) and _is_capitalised(scan, Place(*person.span()), stretch):
            yield _person(scan, start, Place(*person.span()))
        elif form or (scan.before(_BREAK, start, start - 3) if is_one_case else not opening[0].islower()):
            for end in _ends(scan, start, form.end() if form else start, limit):
                words = scan.folded[start:end]
                if form:
                    is_shaped = " " in words or '"' in words
                else:
                    is_shaped = is_introduced(end) or ('"' in words and bool(scan.says(_FORM_LAST, words)))
                if is_shaped and _may_name(scan, words):
                    yield _organisation(scan, Place(start, end), form.end() if form else None)
                    if form and (name := scan.match(_PLAINLY_QUOTED, form.end(), end)):
                        quoted = range(*name.span())


def _may_name(scan: Scan, words: str) -> bool:
    is_short = words.count(" ") < 2
    return not (
        len(words) < 3
        or is_blank(words)
        or " две тысячи " in words  # A date in words.
        or scan.says(_ONLY_A_FORM, words)
        or scan.says(_NO_QUOTED_NAME, words)
        or (is_short and is_role(words))
    )


def _is_capitalised(scan: Scan, place: Place, stretch: str) -> bool:
    return stretch.islower() or not any(word.islower() for word in scan.text[slice(*place)].split()[:3])


def _ends(scan: Scan, start: int, earliest: int, limit: int) -> Iterator[int]:
    """Where a name may end: at its last closing quote, or else at a comma, a bracket or the line's end."""
    for _ in range(3):
        stop = scan.search(_NAME_END, earliest, limit)
        end = stop.start() if stop else limit
        opening = scan.folded.find('"', start, end)
        if start < (line_end := scan.text.find("\n", earliest, end if opening < 0 else opening)):
            yield line_end
        closing = _CLOSING_QUOTE.search(scan.folded, opening + 2, limit) if opening >= 0 else None
        if closing and not scan.search(_UNCLOSED, opening, closing.start()):
            yield _after_quotes(scan, opening, closing.end(), limit)
            return
        yield end
        if earliest == start or not (more := scan.match(_GOES_ON, end)) or not scan.text[end + 2].islower():
            return
        earliest = more.end()


def _after_quotes(scan: Scan, opening: int, end: int, limit: int) -> int:
    # «Завод «Маяк» имени Попова»: the outer quote closes further on.
    if scan.folded.count('"', opening, end) % 2:
        stop = scan.search(_NAME_END, end, limit)
        outer = _CLOSING_QUOTE.search(scan.folded, end, stop.start() if stop else limit)
        if outer and ' "' not in scan.folded[end : outer.start()]:
            end = outer.end()
    elif tail := _TAIL_IN_QUOTES.match(scan.text, end, limit):
        end = tail.end()
    suffix = scan.match(_FORM_AFTER, end, limit)
    return suffix.end() if suffix else end


def _person(scan: Scan, start: int, person: Place) -> Mention:
    written = _mended(scan, person)
    name, trade = in_nominative(written), _mended(scan, Place(start, person.start))
    core, given = surname_and_initials(fold_case(name))
    features: dict[str, float] = {
        "trader" if trade else "person": 1,
        "initials": not given,
        "oblique trader" if trade else "oblique person": name != written,
    }
    if name != written and " " in trade:
        trade = "Индивидуальный предприниматель"
    return Mention(f"{trade} {name}".strip(), Place(start, person.end), core, given, features)


def _organisation(scan: Scan, place: Place, form_end: int | None) -> Mention:
    words, name = scan.folded[slice(*place)], _mended(scan, place)
    unquoted = words.partition('"')[0]
    forms = split_name(name).forms if form_end or scan.says(_FORM_LAST, words) else frozenset()
    shape = (
        "legal form" if forms or scan.match(_ABBREVIATED, place.start) else "body" if form_end else "no form"
    )
    features: dict[str, float] = {
        f"{shape}, {'quoted' if unquoted != words else 'unquoted'}": 1,
        "only quoted words": not unquoted and words.endswith('"'),
        "one word": " " not in words,
        "many words without a form": 0 if form_end else max(unquoted.count(" ") - 4, 0),
        "lower case": name[0].islower(),
        "oblique": bool(scan.match(_OBLIQUE, place.start)),
        "holds a heading": bool(scan.says(_HEADING, unquoted)),
        "holds a line break": "\n" in scan.text[place.start : place.start + len(unquoted.rstrip())],
        "holds a comma": "," in unquoted,
    }
    core = (
        distinctive_part(words) if unquoted != words else "".join(split_name(name).words) if forms else words
    )
    return Mention(name, place, "".join(filter(str.isalnum, core)), min(forms, default=""), features)


def _mended(scan: Scan, place: Place) -> str:
    """Words as written, with OCR errors corrected: Latin letters in Cyrillic words, << for a quote."""
    written = scan.text[slice(*place)]
    if scan.is_noisy:
        pairs = zip(written, scan.folded[slice(*place)], strict=True)
        written = "".join(
            (read if letter.islower() else read.upper()) if _is_stray(letter, read) else letter
            for letter, read in pairs
        )
    return " ".join(written.split()).replace("<<", "«").replace(">>", "»")


def _is_stray(written: str, read: str) -> bool:
    return written.isascii() and written not in "iI" and not read.isascii()
