"""The day on which the contract was made: in its heading, in its preamble or beside the signatures."""

from collections.abc import Sequence
from datetime import date

from contract_assets.language.dates import (
    DateMention,
    dates_near,
    find_dates,
)
from contract_assets.language.scan import Found, Scan, Stems, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DATE, Label

_ANOTHER_DOCUMENT = Wording(
    r"(?:закон|фз|приказ|постановлени|протокол|решени|доверенност|лицензи[яи]\b|указ|распоряжени|положени"
    r"|утвержд|редакци|извещени|(?:\bк|\bпо|\bиз) (?:\w+ )?(?:договор|контракт)[ау]"
    r"|свидетельств|рождения|выдан|\bвх\."
    r"|\bисх\.)(?:(?!\d{4}\b(?![/-]| ?от\b)|\bг\. ?[а-я]{3})[^|]){0,70}$"
)
_BLANK_DATE = Wording(
    r"_ ?\"? ?(?:[a-zа-я]+,? |_+,? ?)?(?:20|19)[\d_ ]|_ day of|(?:as of|dated) (?:\w+ )?(?:_|\[)|\b20_"
)
_SIGNED_STEMS = Stems(
    ru="дата,заключен,подписан,составлен,совершен",
    be="падпіс,складзен,заключан",
    en="dated,date:,date |,date of,executed,signed,is made on",
)
_SIGNED_ON = Wording(
    ru=r"дата(?: и место)? (?:заключения|подписания|составления|договора)(?: \w+)?|подписано стороной \d"
    r"|(?:договор|контракт|соглашение) (?:\w+ и )?(?:заключён|подписан|составлен)о?"
    r"(?: сторонами)?(?: в [^\d;]{2,40}?)?|совершено в [^\d;]{2,40}?",
    be=r"дата (?:заключэння|падпісання)"
    r"|(?:дагавор|дамова|кантракт) (?:падпісан|складзен|заключан)[ыа](?: у [^\d;]{2,40}?)?",
    en=r"\bdated?|this (?:agreement|contract) is (?:dated|made on)"
    r"|(?:executed|signed)\b[^.]{0,80}?(?:as of|on|this)(?: the| this)?|date of (?:signing|execution)",
    frame=r"...[ :|-]*$",
)
_SIGNATURE_STEMS = Stems(en="/s/,in witness,signature")
_SIGNED_NEARBY = Wording(r"/s/|signature|\bdate\b")
_BESIDE_SIGNATURE = Wording(r"(?:_|/|м\. ?п\.|дата:?|подпись\)?) $")
_MADE_ON = Wording(
    r"(?:as of|dated?|made|entered(?: into)?|effective|executed|signed|with effect from"
    r"|as at)(?:[ ,:]+(?:on|of|this|the|date|from|is))*[ ,:|]*$"
)
NOT_OUR_DATE = Wording(
    r"source: .{0,80}$|(?:that certain|pursuant to|original|prior|existing|whereas|amended by"
    r"|entered into an?|promissory"
    r"|demand note)\b[^;]{0,90}$|page $|(?:filed|expir\w+|until|through)(?: on)? $"
)


def read(scan: ContractScan) -> Found[date] | None:
    """The date in the heading or the preamble, else one labelled as the day of signing."""
    day = (_in_english if scan.language == "en" else _in_russian)(scan)
    return day.found if day else None


def _in_russian(scan: ContractScan) -> DateMention | None:
    title, parties = scan.title.place, scan.parties
    top = title.start
    head_end = parties[0].clause.start if parties else title.end + 250
    is_blank = scan.search(_BLANK_DATE, top, head_end)
    above = [] if is_blank else find_dates(scan, top - 80, top)
    for day in find_dates(scan, top, head_end) + above:
        if scan.before(_SIGNED_ON, day.start):
            return _signed_in_russian(scan)
        # Skip the title's first word, which names this document and not another.
        if not scan.before(_ANOTHER_DOCUMENT, day.start, top + 12 if day.start > top else 0):
            return day
    return None if is_blank else _signed_in_russian(scan)


def _signed_in_russian(scan: Scan) -> DateMention | None:
    at_the_foot = find_dates(scan, len(scan.text) - 400)
    return _latest(_labelled(scan) or [d for d in at_the_foot if scan.before(_BESIDE_SIGNATURE, d.start)])


def _in_english(scan: ContractScan) -> DateMention | None:
    title, parties = scan.title.place, scan.parties
    opening = parties[0].clause.start if parties else title.end
    closing = min(parties[-1].clause.end, parties[-1].clause.start + 500) if parties else opening + 600
    stretches = ((opening - 450, closing), (0, min(opening, 1500)))
    near = _ours(scan, [day for stretch in stretches for day in find_dates(scan, *stretch)])
    above = [day for day in near if day.start < opening]
    if under_title := find_dates(scan, title.end, title.end + 3):
        near = above if parties else []
    if dated := [day for day in near if scan.before(_MADE_ON, day.start)] or under_title:
        return dated[0]
    if scan.search(_BLANK_DATE, opening - 450, opening):
        return None
    return above[0] if above else _signed_in_english(scan)


def _signed_in_english(scan: Scan) -> DateMention | None:
    beside, labelled = dates_near(scan, _SIGNATURE_STEMS, 150, 500), _labelled(scan)
    signed = [day for day in beside if day in labelled] or [
        day for day in beside if scan.search(_SIGNED_NEARBY, day.start - 120, day.end + 120)
    ]
    return _latest(_ours(scan, signed))


def _ours(scan: Scan, days: Sequence[DateMention]) -> list[DateMention]:
    return [day for day in days if not scan.before(NOT_OUR_DATE, day.start)]


def _labelled(scan: Scan) -> list[DateMention]:
    return [day for day in dates_near(scan, _SIGNED_STEMS, 0, 110) if scan.before(_SIGNED_ON, day.start)]


def _latest(signed: Sequence[DateMention]) -> DateMention | None:
    """The latest date in the first block of signatures, since a contract is made when all have signed."""
    together = [day for day in signed if abs(day.start - signed[0].start) < 600]
    return max(together, key=lambda day: day.value, default=None)


FIELD = Field(
    name="contract_date",
    kind=DATE,
    label=Label("Date", "Дата"),
    read=read,
    position=30,
    noun=Label("contract date", "дата договора"),
    in_addenda=True,
)
