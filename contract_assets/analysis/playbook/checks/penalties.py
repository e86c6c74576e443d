"""Weighs penalties: their rates, their caps, and whether both parties pay one."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, sole_party
from contract_assets.analysis.playbook.penalty_terms import (
    Penalty,
    first_percent,
    imposing_word,
    payer_of,
    penalties_of,
)
from contract_assets.analysis.reading.figures import Percent
from contract_assets.analysis.reading.sides import EACH
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.fields.has_penalty_clause import PENALTY_STEMS

_AT_THE_STATE_RATE = Wording(
    r"\b(?:395|366|236)\b|чужими денежными|(?:1/\d{3}|тр[её]хсот\w+)\)? .{0,60}?ставки"
)
_YEARLY = Wording(r"per annum|per year|per month|annual")
_A_FIGURE = Wording(r"%|[\d)_] ?(?:процент|працэнт|руб|базов|per ?cent)|[$€£]|ставк|так\w+ же|аналогичн")
_THE_WHOLE_SUM = Wording(
    r"не (?:более|свыше|может превышать) (?:общей )?(?:сумм[уы]|цен[уы]|стоимост)\w*\W+\D"
)
_INTEREST_STEMS = Stems(en="interest")
_LATE_INTEREST = Wording(en=r"\blate\b|overdue|past due|when due|unpaid")


def _daily_percent(contract: Contract, penalty: Penalty) -> Decimal | None:
    if not (penalty.days and penalty.percent) or contract.says(_YEARLY, penalty.sentence):
        return None
    return penalty.percent.value / penalty.days


def _running(contract: Contract, penalty: Penalty) -> Hit:
    """A hit on a running penalty, with its size and with what ten days of it would cost."""
    daily, total = _daily_percent(contract, penalty), contract.terms.total_amount
    cost = None
    if daily and total:
        cap = first_percent(contract, *penalty.cap) if penalty.cap else None
        cost = total * min(daily * 10, cap.value if cap else daily * 10) / 100
    focus = penalty.percent.place.start if penalty.percent else 0
    return Hit((penalty.sentence,), penalty.payer, size=daily, ten_days_cost=cost, focus=focus)


@check()
def uncapped_penalty(contract: Contract) -> Iterator[Hit]:
    for penalty in contract.once(penalties_of):
        is_statutory = not penalty.percent and contract.says(_AT_THE_STATE_RATE, penalty.sentence)
        if penalty.days:
            yield replace(_running(contract, penalty), is_fine=bool(penalty.cap or is_statutory))


@check("daily", "yearly")
def high_penalty_rate(contract: Contract, max_daily_percent: Decimal) -> Iterator[Hit]:
    for penalty in contract.once(penalties_of):
        if penalty.percent and (daily := _daily_percent(contract, penalty)):
            yield replace(
                _running(contract, penalty),
                values={"daily": round(daily, 3), "yearly": round(daily * 365, 0)},
                figure=penalty.percent.place if penalty.days == 1 else None,
                is_fine=daily <= max_daily_percent,
            )


@check("percent")
def high_penalty_amount(contract: Contract, max_percent: Decimal) -> Iterator[Hit]:
    """Reports a single fine, or a running penalty's cap, that is above `max_percent`."""
    for penalty in contract.once(penalties_of):
        percent = None if penalty.days else penalty.percent
        if penalty.days and (cap := penalty.cap):
            whole = contract.scan.match(_THE_WHOLE_SUM, *cap) and Percent(Decimal(100), Place(0, 0))
            percent = first_percent(contract, *cap) or whole
        if percent and not contract.says(_YEARLY, penalty.sentence):
            size = percent.value
            hit = Hit((penalty.sentence,), penalty.payer, {"percent": size}, figure=percent.place, size=size)
            yield replace(hit, is_fine=size <= max_percent, is_omission=not percent.place.end)
    for statement in contract.reading.saying("many_times_over", "whole_price_as_fine"):
        is_a_fine = statement.has("default", "penalty") and not (statement.percents or statement.amounts)
        if is_a_fine and not statement.has("earnest_money"):
            size = Decimal(100)
            yield Hit(
                (statement.place,), statement.who, {"percent": size}, size=size, is_fine=size <= max_percent
            )


@check()
def counterparty_penalty(contract: Contract) -> Iterator[Hit]:
    """Reports each penalty whose paragraph does not already give the losses on top of it."""
    for penalty in contract.once(penalties_of):
        beside = contract.reading.within(*contract.scan.line(penalty.sentence.start))
        yield Hit((penalty.sentence,), penalty.payer, is_fine=any(it.has("beyond_penalty") for it in beside))


def _is_a_shared_sideline(contract: Contract, penalty: Penalty) -> bool:
    """A fine on either party for leaving or for disclosure, which backs nobody's main duty."""
    statement = contract.reading.at(penalty.sentence.start)
    told = (statement, *statement.antecedents) if statement else ()
    return penalty.payer in (EACH, None) and any(each.has("leaving", "disclosure") for each in told)


@check(rests_on_absence=True)
def one_sided_penalty(contract: Contract) -> Iterator[Hit]:
    """Reports that only one party pays penalties. Stays silent if any payer is unknown."""
    penalties = [p for p in contract.once(penalties_of) if p.days or contract.says(_A_FIGURE, p.sentence)]
    penalties = [penalty for penalty in penalties if not _is_a_shared_sideline(contract, penalty)]
    payer = sole_party(penalty.payer for penalty in penalties)
    other = contract.other(payer)
    if other is None or contract.says_anywhere(_INTEREST_STEMS, _LATE_INTEREST):
        return
    for sentence in contract.sentences(PENALTY_STEMS):
        subjects = {naming.side for naming in contract.namings(*sentence) if naming.is_subject}
        word = imposing_word(contract, sentence)
        if other in subjects and word and payer_of(contract, sentence, word) is other:
            return
    yield Hit(tuple(penalty.sentence for penalty in penalties[:3]), payer)
