"""Proposes and scores the Russian and Belarusian mentions of a contract."""

import re
from collections.abc import Iterator

from contract_assets.amendments.citations.mention import HEAD, NO_NUMBER, Mention, number_at
from contract_assets.language.dates import DateMention, find_dates
from contract_assets.language.scan import Place, Scan, Wording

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


def cyrillic_mentions(scan: Scan) -> Iterator[Mention]:
    """«к договору поставки № 17 от 12 марта 2026 г.», with the number and the date in either order."""
    is_first = True
    for name in scan.every(_CYRILLIC_NAME, 0, HEAD):
        if scan.before(_OWN_CYRILLIC, name.start()) or scan.match(_IS_ADDENDUM, name.start()):
            continue
        end = _subject_end(scan, name)
        number = number_at(scan, end)
        blank = scan.match(NO_NUMBER, end)
        after = number.end if number else blank.end() if blank else end
        day = _day_at(scan, after)
        if number and not day and (subject := scan.match(_SUBJECT, after)):
            day = _day_at(scan, subject.end())
        number = number or (number_at(scan, day.end) if day else None)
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
    if number_at(scan, end) or _day_at(scan, end) or scan.match(NO_NUMBER, end):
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
