"""Proposes every sum of a contract as its whole price, and describes it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from math import log

from contract_assets.language.money import Amount, is_range
from contract_assets.language.scan import Found, Place, Stems, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.cues import Context, Cues, with_neighbours
from contract_assets.prescreen.fields import contract_type
from contract_assets.prescreen.fields.total_amount.tables import labelled_prices, table_total
from contract_assets.prescreen.ranking import Candidate, Features, Ranker
from contract_assets.prescreen.values import ContractType

CUES = Cues("prices")

# The cues that call a sum the price, the plainest first. Only the plainest of a sum's cues counts.
_NAMES = ("whole_term", "contract_price", "total", "work_price", "fee", "thing_price", "price", "pays")
_PLAINEST = _NAMES[:3]
_RATES = ("periodic", "per_unit")
# Types of contract that price things alike.
_FAMILIES = {
    **dict.fromkeys((ContractType.SALE, ContractType.SUPPLY), "sale"),
    **dict.fromkeys((ContractType.LEASE, ContractType.EMPLOYMENT, ContractType.NDA), "periodic"),
    ContractType.LOAN: "loan",
    ContractType.AGENCY: "agency",
    ContractType.OTHER: "other",
}
# An aside does not change the subject: «Цена, включая аванс и пошлины, составляет…».
_ASIDE = Wording(
    r"\((?!максимальн)[^()]{0,250}\)|с учётом скид\w+\b(?! (?:в размере )?$)"
    r"|(?:включ\w+|с учётом|в том числе|в т\. ?ч\.|inclu\w+) .{0,250}?(?=составля|равн[ая]|складае|\bis\b)"
    # What the work is about: «Стоимость услуг по оценке ущерба…».
    r"|(?<=услуг |работ )по (?:(?!за |в |еже|этап|одн|кажд|перв|втор|составля)[^\W\d]+,? ){1,8}"
)
# The VAT may stand between a rate and its unit: «61 000 рублей, в т. ч. НДС 11 000 рублей, за месяц».
_ON_VAT = Wording(
    r"[ ,]*(?:\([^()]{0,40}(?:ндс|пдв|vat)[^()]{0,150}\)|(?:[\w.]+ ){0,3}(?:ндс|пдв|vat)"
    r"(?:[^,]{0,150}?(?:,\d\d[^,]{0,120}?)?руб\w*\.?(?: \d\d коп\w*\.?)?"
    r"| не облагается(?: \([^()]{0,150}\)| в связи[^,.]{0,100})?|(?: по ставке)? ?\d+ ?%)?)"
)
# «Общая стоимость при цене 500 рублей за штуку составляет…»: the subject came before the previous sum.
_RESUMES = Wording(r" ?(?:(?:за|в|/)[\w ]{1,25}\)?|\)),? (?:составляет|равна) $")
_UNIT_OF_PREVIOUS = Wording(r"[ ,]*(?:за|в|/|per) ?[\w.]+(?: [\w.]+)??(?=,| (?:на|а|и|всего|итого|for)\b)")
_IS = Wording(r"(?:составля\w+|составит|равна|складае|\bis|[:|-])[ :-]*$")
_OF_THE_WHOLE = Stems(
    ru="складыва,сумма договора,цена договора,стоимость договора,рамочн,спецификациях,каждую партию,"
    "в приложении,в смете,в спецификации,в расчете",
    be="складаецца",
)
# A surety, a pledge or a free loan of a thing has no price: its sums are the debt or the thing's worth.
_SECURES = Wording(
    r"(?<!по )(?<!\bк )договор (?:№ ?\S+ )?(?:поручительства|залога|о залоге|ипотеки|об ипотеке)"
    r"|договор (?:№ ?\S+ )?(?:безвозмездного пользования|ссуды)"
)
_CALCULATION = Wording(r"(?:расчёт|калькуляция) (?:вознаграждения|стоимости услуг|цены|платы)|смета\b")
_LONG_ENGLISH_CONTRACT = 20_000  # Characters. It names fees for many things.
_MOST_SENTENCES = 40
_HOPELESS = -7  # A sum whose own words score less cannot be saved by its place among the others.
_SMALL = 1000
_VAT_RATES = (5, 7, 10, 12, 16, 18, 20, 22)
_MOST_SUMS = 600  # Later ones belong to a price list, whose total row is still read.


def read_price(scan: ContractScan) -> Found[Amount] | None:
    """The sum that is likeliest to be the whole price, if it is likely enough."""
    return RANKER.choose(scan)


def propose(scan: ContractScan) -> Iterator[Candidate[Amount]]:
    """Every sum in the text, the price in a form's field, and the total row of a table."""
    if not (kind := contract_type.FIELD.found_in(scan)):
        return
    family, sums = _FAMILIES.get(kind.value, "work"), scan.once(described)
    taxes = {mention.amount for mention in scan.vat_mentions}
    proposed = [
        (_with_vat(sums, index), _by_words(scan, sums, index, family) | {"is_vat": amount in taxes})
        for index, (amount, _) in enumerate(sums)
    ]
    proposed += [(amount, {"named:contract_price": 1, "labelled": 1}) for amount in labelled_prices(scan)]
    if in_table := table_total(scan, scan.amounts):
        is_calculation = family == "other" and any(scan.match(_CALCULATION, at) for at in scan.line_starts)
        proposed.append(
            (in_table, {"table_total": 1, f"{'work' if is_calculation else family}:table_total": 1})
        )
    if proposed:
        yield from _among_others(scan, proposed)


def described(scan: ContractScan) -> list[tuple[Amount, Context]]:
    """Each sum with the cues around it."""
    amounts, found = scan.amounts[:_MOST_SUMS], []
    for amount, (place, between) in zip(
        amounts, with_neighbours(scan, [a.place for a in amounts]), strict=True
    ):
        sentence = scan.sentence(place.start)
        if between.start > sentence.start:
            if scan.match(_RESUMES, between.start, place.start):
                between = Place(sentence.start, between.end)
            elif unit := scan.match(_UNIT_OF_PREVIOUS, between.start, place.start):
                between = Place(unit.end(), between.end)
        if tax := scan.match(_ON_VAT, place.end, sentence.end):
            place, between = (
                Place(place.start, tax.end()),
                Place(between.start, max(between.end, tax.end() + 40)),
            )
        asides = [place_of(aside) for aside in scan.every(_ASIDE, sentence.start, place.start)]
        found.append((amount, CUES.around(scan, place, between, asides)))
    return found


def is_stray(scan: ContractScan, amount: Amount) -> bool:
    """Whether a sum looks like OCR's reading of a stamp: a digit or two and a sign, in a Russian text."""
    return scan.language != "en" and len(amount.figure) < 3 and amount.end - amount.start < 5


def _by_words(
    scan: ContractScan, sums: Sequence[tuple[Amount, Context]], index: int, family: str
) -> dict[str, float]:
    amount, context = sums[index]
    sentence = scan.sentence(amount.start)
    previous = sums[index - 1][0] if index and sums[index - 1][0].end > sentence.start else None
    following = sums[index + 1][0] if index + 1 < len(sums) else None
    lead = Place(previous.end if previous else sentence.start, amount.start)
    if resumes := bool(previous and scan.match(_RESUMES, *lead)):
        context = context._replace(lead=[cue for cue in context.lead if cue not in _RATES], next_to=[])
    is_listed = not context.before and scan.folded.endswith(": ", 0, sentence.start)
    said = [
        *(CUES.above(scan, amount.start) if is_listed else context.lead),
        *(c for c in context.then if c == "whole_term"),
    ]
    lends = family == "loan" and not {"principal", "hands_over"}.isdisjoint(said)
    name = "contract_price" if lends else next((cue for cue in _NAMES if cue in said), "nothing")
    return {
        **context.features(),
        **{f"{family}:{cue}": 1 for cue in said},
        f"named:{name}": 1,
        f"family:{family}": 1,
        "opens_with_price": any(cue in _NAMES[:-1] for cue in context.opens)
        and bool(scan.search(_IS, *lead)),
        "rate": any(cue in _RATES for cue in (*said, *context.then)) and name != "whole_term",
        "paid_periodically": "periodic" in context.after
        and "in_parts" not in context.after
        and name not in _PLAINEST,
        "later_in_sentence": bool(previous) and not resumes,
        "in_range": bool(previous and is_range(scan, previous, amount))
        or bool(following and is_range(scan, amount, following))
        or scan.folded[amount.start - 5 : amount.start].strip(" о").endswith(("0 -", "0-", "0 д")),
        "in_row": scan.folded.count("|", *lead) > 2,
        "in_words_too": amount.in_words is not None,
    }


def _among_others(
    scan: ContractScan, proposed: Sequence[tuple[Amount, Features]]
) -> Iterator[Candidate[Amount]]:
    """Adds how each sum stands to the others, and what the contract says of its price as a whole."""
    on_price = scan.sentences_with(_OF_THE_WHOLE)[:_MOST_SENTENCES]
    cues = {hit.cue for sentence in on_price for hit in CUES.hits(scan, sentence)}
    by_words = [RANKER.score({"sum": 1, **features}, RANKER.by_hand) for _, features in proposed]
    likely = {amount for (amount, _), score in zip(proposed, by_words, strict=True) if score > 0}
    values, repeats = {a.value for a in likely}, Counter(amount.value for amount, _ in proposed)
    largest, together = max(values, default=0), sum(values)
    rates = {a.value for a, f in proposed if f.get("rate") and not f.get("before:sanction") and a.value}
    has_fee = any(
        ("lead:periodic" in f or "then:periodic" in f) and "before:sanction" not in f for _, f in proposed
    )
    secures = bool(scan.search(_SECURES, 0, 300))
    is_long_english = scan.language == "en" and len(scan.text) > _LONG_ENGLISH_CONTRACT
    totals = {amount.value for amount, f in proposed if "named:total" in f and amount in likely}
    first = None
    for amount, features in compress(proposed, (score > _HOPELESS for score in by_words)):
        is_plain = "named:contract_price" in features or "table_total" in features
        is_vague = not ("table_total" in features or any(f"named:{cue}" in features for cue in _PLAINEST))
        is_multiple = any(amount.value > rate and amount.value % rate == 0 for rate in rates)
        others = {
            "sum": 1,
            "largest": amount.value == largest,
            "adds_up_others": amount.value * 2 == together and len(values) > 2,
            "one_of_several": is_vague and amount.value * 2 <= together,
            "repeated": repeats[amount.value] > 1,
            "stated_earlier": first is not None and amount.value != first.value,
            "beside_periodic_fee": is_vague and has_fee and not is_multiple,
            "multiple_of_rate": is_multiple and not is_long_english,  # There one round sum divides another.
            "in_framework": "framework" in cues
            and "not_framework" not in cues
            and "named:contract_price" not in features,
            "priced_elsewhere": is_vague and "priced_elsewhere" in cues,
            "in_long_english": is_vague and is_long_english,
            "vague_and_small": is_vague and amount.value < _SMALL,
            "vague_among_many": is_vague and log(len(proposed)),
            "long_english_total": is_long_english and not is_vague and "named:contract_price" not in features,
            "very_long_english": is_long_english and log(len(scan.text) / _LONG_ENGLISH_CONTRACT),
            "cap_in_long_english": is_long_english and "lead:ceiling" in features,
            "one_of_english_totals": scan.language == "en" and len(totals) > 2 and not is_plain,
            "vague_english": is_vague and scan.language == "en" and "named:work_price" not in features,
            "secures_another": secures,
            "before_title": amount.end < scan.title.place.start,
            "trifling": not amount.value or (amount.value < 100 and is_stray(scan, amount)),
        }
        agrees = first and (_differ_by_vat(first, amount) or first.currency != amount.currency)
        yield Candidate(amount, (amount.place,), {**features, **others}, is_plain=is_plain and not agrees)
        if not first and "named:contract_price" in features and amount in likely:
            first = amount


def _with_vat(sums: Sequence[tuple[Amount, Context]], index: int) -> Amount:
    """The sum with VAT, if the text gives one soon after. Otherwise the sum itself."""
    net = sums[index][0]
    for gross, context in sums[index + 1 : index + 4]:
        is_next = gross.start - net.end < 500 and gross.value > net.value
        if is_next and _differ_by_vat(net, gross) and "with_vat" in (*context.lead, *context.then):
            return gross
    return net


def _differ_by_vat(one: Amount, other: Amount) -> bool:
    net, gross = sorted((one.value, other.value))
    return any(abs(net * (100 + rate) / 100 - gross) < 1 for rate in _VAT_RATES)


RANKER = Ranker("total_amount", propose, least_confidence=0.55, identity=lambda amount: amount.value)
