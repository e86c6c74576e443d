"""Finds each mention of VAT in a text, with its rate, its amount and whether the price includes it."""

from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from contract_assets.language.money import Amount
from contract_assets.language.scan import Place, Scan, Stems, Wording, place_of
from contract_assets.prescreen.values import VatTreatment

_STEMS = Stems(ru="ндс", be="пдв", en="vat,value added tax")
_NAME = Wording(r"(?:ндс|пдв|vat|value added tax)\b")
_EXEMPT = Wording(
    ru=r"не облага|не подлежит обложению|освобожд|не является плательщик|не начисля|не предусмотрен"
    r"|упрощённ|\bусн\b",
    be=r"не абклада|не з'яўляецца плацельшчык|спрошчан",
    en=r"not subject to|exempt|not applicable",
)
_ON_TOP = Wording(
    ru=r"кроме того|сверх|плюс|\+|без учёта|не включа|дополнительно|увеличива",
    be=r"акрамя таго|без уліку|звыш",
    en=r"\bplus\b|exclu|in addition",
)
_INCLUDED = Wording(
    ru=r"в том числе|в т\. ?ч|включ|вкл\.|с учётом|\bс ндс|из них",
    be=r"у тым ліку|з улікам|уключа|\bз пдв",
    en=r"inclu",
)
_WITHOUT = Wording(r"(?:без|without) $")
_WITH_OR_WITHOUT = Wording(r"\b(?:без|без учёта|с|з|without|with) $")
# «Цена с учётом НДС – 122 рубля»: the price is named, and no sum has been given for it yet.
_PRICE_INCLUDING = Wording(
    r"\b(?:цена|стоимость|сумма|вознаграждение|плата|цана|кошт)\b(?:(?!руб)\D)*"
    r"(?:(?:с учётом|включая|з улікам) (?:ндс|пдв)(?: ?\d+ ?%)?[),]?"
    r"|(?:в том числе|в т\. ?ч\.) ндс(?: ?\d+ ?%)?[),]) ?[:|-] $"
)
_RATE = Wording(r"(?<![\d.,])(\d{1,2}(?:[.,]\d{1,2})?) ?(?:\([^()]{2,30}\) )?(?:%|процент|працэнт|per ?cent)")
# What may stand between «НДС» and its sum: «по ставке 20 %, что составляет».
_LEADS_TO_AMOUNT = Wording(
    r"[ ,:()|=-]|\d{1,2} ?(?:\([^()]{2,30}\) ?)?(?:%|пр[оа]ц[еэ]нт\w*+)",
    ru=r"по ставке|в размере|в сумме|на сумму|что|составля[а-я]{1,5}+|сумма",
    be=r"па стаўцы|у памеры|у суме|што|складае",
    en=r"at|the rate|of|in the amount|amounting to",
    frame="...{0,16}$",
)


class VatMention(NamedTuple):
    treatment: VatTreatment | None  # None when VAT is named without saying how it bears on the price.
    rate: Decimal | None  # Per cent.
    amount: Amount | None
    start: int
    end: int

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)


def find_vat(scan: Scan, amounts: Sequence[Amount]) -> list[VatMention]:
    """Each mention of VAT, in the order of the text. `amounts` are all the sums in it."""
    mentions = []
    for offset in scan.offsets(_STEMS):
        if not (name := scan.match(_NAME, offset)):
            continue
        sentence = scan.sentence(offset)
        start, end = max(sentence.start, offset - 40), max(min(sentence.end, offset + 90), name.end())
        index = bisect_left(amounts, offset, key=lambda amount: amount.start)
        amount = amounts[index] if index < len(amounts) and amounts[index].start < end else None
        rate = scan.search(_RATE, name.end(), min(name.end() + 35, amount.start if amount else end))
        rate = rate or scan.search(_RATE, offset - 6, offset)
        treatment, opening = _treatment(scan, start, name.end(), end)
        follows_a_price = index > 0 and amounts[index - 1].end > start
        if amount and not _is_the_tax(scan, place_of(name), amount, treatment, follows_a_price):
            amount = None
        last = max(name.end(), amount.end if amount else 0, rate.end() if rate else 0, opening.end)
        percent = Decimal(rate[1].replace(",", ".")) if rate else None
        mentions.append(VatMention(treatment, percent, amount, min(opening.start, offset), last))
    return mentions


def _is_the_tax(
    scan: Scan, name: Place, amount: Amount, treatment: VatTreatment | None, follows_a_price: bool
) -> bool:
    """Whether the sum after «НДС» is the tax. In «цена с учётом НДС составляет 122 рубля» it is the price."""
    if scan.search(_WITH_OR_WITHOUT, name.start - 12, name.start):
        return False
    if not follows_a_price and scan.search(_PRICE_INCLUDING, scan.sentence(name.start).start, amount.start):
        return False
    between = scan.folded[name.end : amount.start]
    is_predicate = (
        treatment is not None and not follows_a_price and "составля" in between and "что" not in between
    )
    return not is_predicate and bool(scan.match(_LEADS_TO_AMOUNT, name.end, amount.start))


def _treatment(scan: Scan, start: int, name_end: int, end: int) -> tuple[VatTreatment | None, Place]:
    """The words that say how VAT applies: an exemption, else the nearest before its name, else after."""
    if exempt := scan.search(_EXEMPT, start, end):
        return VatTreatment.EXEMPT, place_of(exempt)
    if without := scan.search(_WITHOUT, name_end - 11, name_end - 3):
        rate_follows = scan.search(_RATE, name_end, end) or scan.search(_ON_TOP, name_end, end)
        return VatTreatment.ON_TOP if rate_follows else VatTreatment.EXEMPT, place_of(without)
    cues = ((_ON_TOP, VatTreatment.ON_TOP), (_INCLUDED, VatTreatment.INCLUDED))
    for first, last in ((start, name_end), (name_end, end)):
        said = [(m, treatment) for cue, treatment in cues for m in scan.every(cue, first, last)]
        if said:
            match, treatment = min(said, key=lambda pair: abs(pair[0].end() - name_end))
            return treatment, place_of(match)
    return None, Place(name_end, name_end)
