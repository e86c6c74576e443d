"""Chooses which of a contract's amounts is its whole price."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from contract_assets.language.money import Amount
from contract_assets.language.scan import Found, Scan
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.fields.contract_type import FIELD as CONTRACT_TYPE
from contract_assets.prescreen.fields.total_amount import wording as says
from contract_assets.prescreen.fields.total_amount.tables import labelled_prices, table_total
from contract_assets.prescreen.values import ContractType


class _Rank(IntEnum):
    """How plainly an amount's sentence calls it the whole price."""

    RECURRING = -1  # «10 000 рублей в месяц»
    UNIT_PRICE = 0  # «500 рублей за штуку»
    PAYMENT = 1  # «Заказчик уплачивает 50 000 рублей»
    SUBJECT = 2  # «Стоимость работ составляет…»
    TOTAL = 3  # «Общая стоимость работ…»
    CONTRACT = 4  # «Цена договора…»


class _Candidate(NamedTuple):
    rank: _Rank
    amount: Amount


_CUES = (
    (_Rank.CONTRACT, says.OF_THE_CONTRACT),
    (_Rank.TOTAL, says.TOTAL),
    (_Rank.SUBJECT, says.OF_THE_SUBJECT),
    (_Rank.PAYMENT, says.PAYMENT),
    (_Rank.PAYMENT, says.OF_SOMETHING),
)
_PERIODIC_TYPES = (ContractType.LEASE, ContractType.EMPLOYMENT, ContractType.NDA)
# In these types of contract a table lists a schedule of payments or the things handed over.
_WITHOUT_SPECIFICATION = (*_PERIODIC_TYPES, ContractType.LOAN, ContractType.AGENCY)
# An English contract with more characters names many fees, so "a fee of" is seldom its price.
_LONG_ENGLISH_CONTRACT = 20_000
_VAT_RATES = (5, 7, 10, 12, 16, 18, 20, 22)


def read_price(scan: ContractScan) -> Found[Amount] | None:
    """The amount that its sentence most plainly calls the price, else the total row of a specification."""
    if not (kind := CONTRACT_TYPE.found_in(scan)) or scan.search(says.SECURES_ANOTHER, 0, 300):
        return None
    amounts, contract_type = scan.amounts, kind.value
    taxes = {mention.amount for mention in scan.vat_mentions}
    candidates = [c for c in _candidates(scan, amounts, contract_type) if c.amount not in taxes]
    candidates += [_Candidate(_Rank.CONTRACT, amount) for amount in labelled_prices(scan)]
    rank = max((c.rank for c in candidates), default=_Rank.UNIT_PRICE)
    if rank < _Rank.CONTRACT and _is_framework(scan):
        return None
    if rank < _Rank.TOTAL and scan.language == "en" and len(scan.text) > _LONG_ENGLISH_CONTRACT:
        candidates = []
    best = [c.amount for c in candidates if c.rank == rank >= _Rank.PAYMENT]
    chosen = _among(best, rank) if best else None
    in_table = table_total(scan, amounts) if _has_specification(scan, contract_type) else None
    is_outweighed = rank is _Rank.PAYMENT and (in_table or _is_priced_elsewhere(scan, chosen))
    if chosen is None or is_outweighed or _is_a_side_charge(chosen, rank, candidates):
        return Found(in_table, (in_table.place,)) if in_table else None
    chosen = _with_vat(scan, chosen, amounts)
    rivals = [a for a in best if rank is _Rank.CONTRACT and a.currency == chosen.currency]
    rivals += [in_table] if in_table else []
    distinct = {a.value: a for a in rivals if a.value != chosen.value and not _differ_by_vat(a, chosen)}
    return Found(chosen, (chosen.place,), rivals=tuple((a, a.place) for a in distinct.values()))


def _has_specification(scan: Scan, contract_type: ContractType) -> bool:
    if contract_type is ContractType.OTHER:
        return any(scan.match(says.CALCULATION, start) for start in scan.line_starts)
    return contract_type not in _WITHOUT_SPECIFICATION


def _candidates(scan: Scan, amounts: Sequence[Amount], contract_type: ContractType) -> Iterator[_Candidate]:
    """Rank each amount by its lead, which is the words of its sentence since the previous amount."""
    previous_end, off_topic = 0, None
    next_starts = [amount.start for amount in amounts[1:]] + [len(scan.text)]
    for amount, next_start in zip(amounts, next_starts, strict=False):
        sentence = scan.sentence(amount.start)
        lead = scan.folded[max(sentence.start, previous_end) : amount.start]
        previous_end = amount.end
        if off_topic == sentence and scan.says(says.PREDICATE_ONLY, lead):
            subject = scan.match(says.SUBJECT_ONLY, *sentence)
            lead, off_topic = subject[0] if subject else lead, None
        elif off_topic == sentence and (sum_up := scan.says(says.SUMS_UP, lead)) and "за " in lead[:5]:
            lead = sum_up[0]
        if lead.count("|") > 2 and len(lead) < 200:
            continue  # A row of goods or of totals, which `table_total` reads.
        plain = says.ASIDE.pattern().sub("", lead)
        rank = _rank(scan, lead, plain, contract_type)
        is_for_whole_term = scan.says(says.WHOLE_TERM, lead) or scan.match(says.WHOLE_TERM, amount.end + 1)
        if not (rank or is_for_whole_term or "плат" in lead) and next_start >= sentence.end:
            continue
        if _is_something_else(scan, plain, rank, contract_type):
            off_topic = sentence
        elif is_for_whole_term and (rank or contract_type is ContractType.LEASE):
            yield _Candidate(_Rank.CONTRACT, amount)
        elif rate := scan.says(says.RATE_BEFORE, plain) or _rate_after(scan, amount, sentence.end, rank):
            off_topic = sentence
            yield _Candidate(_Rank.RECURRING if scan.says(says.RECURS, rate[0]) else _Rank.UNIT_PRICE, amount)
        elif rank and amount.value and not scan.says(says.VAT_IS_SUBJECT, plain[-40:]):
            needs_plain_words = off_topic == sentence or contract_type in _PERIODIC_TYPES
            if rank >= _Rank.TOTAL or not needs_plain_words:
                yield _Candidate(rank, amount)


def _rank(scan: Scan, lead: str, plain: str, contract_type: ContractType) -> _Rank | None:
    if contract_type is ContractType.LOAN:
        lends = scan.says(says.PRINCIPAL, plain) or scan.says(says.OF_THE_CONTRACT, lead)
        return _Rank.CONTRACT if lends and not scan.says(says.INTEREST, plain) else None
    for rank, cue in _CUES:
        if scan.says(cue, plain) or (lead != plain and scan.says(cue, lead)):
            return rank
    return None


def _is_something_else(scan: Scan, lead: str, rank: _Rank | None, contract_type: ContractType) -> bool:
    if scan.says(says.PLAIN_STATEMENT, lead):
        return False
    if scan.says(says.NOT_THE_PRICE, lead) or scan.says(says.A_PART, lead):
        return True
    if rank is _Rank.CONTRACT or contract_type in (ContractType.SUPPLY, ContractType.SALE):
        return bool(scan.says(says.DELIVERY, lead))
    if contract_type is ContractType.AGENCY:
        return not scan.says(says.AGENTS_FEE, lead)
    if contract_type is ContractType.LEASE and scan.says(says.FURNISHINGS, lead):
        return not scan.says(says.RENT, lead)
    is_a_worth = scan.says(says.WORTH_OF_A_THING, lead) and not scan.says(says.WORTH_OF_THE_WORK, lead)
    return bool(is_a_worth) and not scan.says(says.PAYMENT, lead)


def _rate_after(scan: Scan, amount: Amount, end: int, rank: _Rank | None) -> re.Match[str] | None:
    rate = scan.match(says.RATE_AFTER, amount.end, end)
    if not rate and (tax := scan.match(says.PAST_VAT, amount.end, end)):
        rate = scan.match(says.RATE_AFTER, tax.end(), end)
    # «Цена договора … и уплачивается ежемесячно» is a total that is paid in parts.
    is_schedule = rate and rank and rank >= _Rank.TOTAL and rate[0].lstrip(" ,").startswith("и ")
    return None if is_schedule else rate


def _among(best: Sequence[Amount], rank: _Rank) -> Amount | None:
    """Picks the price from equally ranked amounts, or None if that is unclear.

    It prefers the one that totals the others, and then the first if that exceeds the rest together.
    """
    first = best[0]
    by_value = {amount.value: amount for amount in reversed(best) if amount.currency == first.currency}
    largest, together = max(by_value), sum(by_value)
    if largest * 2 == together or rank is _Rank.TOTAL or _differ_by_vat(first, by_value[largest]):
        return by_value[largest]
    return first if rank is _Rank.CONTRACT or first.value * 2 > together else None


def _is_a_side_charge(amount: Amount, rank: _Rank, candidates: Sequence[_Candidate]) -> bool:
    """Whether a sum is an extra charge: the contract has rates, and the sum is a multiple of none."""
    if rank > _Rank.SUBJECT:
        return False
    highest = _Rank.UNIT_PRICE if rank is _Rank.PAYMENT else _Rank.RECURRING
    rates = [c.amount.value for c in candidates if c.rank <= highest and c.amount.value]
    return bool(rates) and not any(amount.value > rate and amount.value % rate == 0 for rate in rates)


def _with_vat(scan: Scan, net: Amount, amounts: Sequence[Amount]) -> Amount:
    """The price with VAT, if the text gives one soon after the net price. Otherwise the net price."""
    for gross in amounts:
        is_next = 0 < gross.start - net.end < 500 and gross.value > net.value
        if (
            is_next
            and _differ_by_vat(net, gross)
            and scan.search(says.WITH_VAT, gross.start - 90, gross.end + 30)
        ):
            return gross
    return net


def _differ_by_vat(one: Amount, other: Amount) -> bool:
    net, gross = sorted((one.value, other.value))
    return any(abs(net * (100 + rate) / 100 - gross) < 1 for rate in _VAT_RATES)


def _is_priced_elsewhere(scan: Scan, amount: Amount | None) -> bool:
    """Whether a sentence after the amount sends the reader to an annex for the price."""
    sentences = scan.sentences_with(says.PRICED_ELSEWHERE_STEMS, amount.end) if amount else []
    return any(scan.search(says.PRICED_ELSEWHERE, *sentence) for sentence in sentences)


def _is_framework(scan: Scan) -> bool:
    return any(
        scan.search(says.FRAMEWORK, *sentence) for sentence in scan.sentences_with(says.FRAMEWORK_STEMS)
    )
