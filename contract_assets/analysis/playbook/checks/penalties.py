"""Checks on penalties: who pays, at what rate, up to what cap, and whether both parties do."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, sole_party
from contract_assets.analysis.reading.deeds import is_agent
from contract_assets.analysis.reading.figures import Percent, find_percents
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language import currencies
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.fields.has_penalty_clause import PENALTY, PENALTY_STEMS, is_denied

# A rate, or words that lead to a sum.
_CHARGE = Wording(
    r"%|_{3}|\d \(",
    ru=r"процент|в размере|в сумме|базов|ставк",
    be=r"працэнт|у памеры",
    en=r"per ?cent|equal to|in the amount",
)
# «за каждый день», «в день», "per week"; not «менее чем за сутки».
_PERIODS = {
    1: Wording(
        ru=r"(?<!чем )за (?:кажд\w+ )?(?:\w+ ){0,2}?(?:день|сутки)\b(?! до)"
        r"|\bв (?:день|сутки)\b(?! \w+(?:ния|ки|ты)\b)|ежедневно",
        be=r"за (?:кожны )?(?:\w+ )?дзень|у дзень",
        en=r"(?:per|each|every) (?:\w+ )?day\b|daily",
    ),
    7: Wording(ru=r"за кажд\w+ (?:\w+ )?неделю|в неделю", en=r"(?:per|each|every) (?:\w+ )?week\b"),
}
_FOR_DELAY = Wording(r"за кажд\w+ (?:\w+ )?(?:день|сутки) (?:просрочки|задержки)"
    r"|просрочк(?=.{0,150}% .{0,40}за каждый)")
_ON_DEMAND = Wording(r"(?:требованию|перед|received by) $")
_NEAR = 80  # How far before a penalty's name its rate may stand.
_TURN = Wording(r", (?:а|and|while) (?!также|таксама)")
_THE_SAME = Wording(r"так\w+ же (?:пен|неусто|штраф|ответственност)|аналогичн\w+ (?:пен|неусто)")
_AT_THE_STATE_RATE = Wording(
    r"\b(?:395|366|236)\b|чужими денежными|(?:1/\d{3}|тр[её]хсот\w+)\)? .{0,60}?ставки"
)
_NOT_OWED_TO_A_PARTY = Wording(
    ru=r"административн|гибдд|налогов\w+ орган|наложенн|доначисл",
    en=r"\btax|indemnif|harmless|perjury|\bfines\b",
)
# «но не более 10 %», "up to"; not «не более 5 дней».
_CAP = Wording(
    ru=r"\bне (?:более|свыше|больше|выше|превыша\w+)\b"
    r"(?! (?:чем (?:на|за|через) )?\S+ (?:\(\w+\) )?(?:\w+ )?дн)"
    r"|не (?:может|могут|долж\w+) (?:\w+ )?превы|ограничен|ограничива|в пределах|максимальн|предельн",
    be=r"не (?:больш|звыш|вышэй)|не можа перавыш|абмежава",
    en=r"not (?:to |\w+ )?exceed|no event .{0,80}?exceed|up to|maximum of|capped|\bcap of|limited to"
    r"|no more than",
)
_NO_CAP = Wording(r"\bне огранич|без огранич|not (?:be )?(?:capped|limited)")
_PAYS = Wording(
    ru=r"\b(?:уплачива|выплачива|оплачива|плат[ия]т|уплатит|выплатит|нес[её]т|обязан|обязует|возмеща)",
    be=r"выплачва|плаціць|сплачва",
    en=r"\b(?:pay|owe|be liable|credit|be charged|be assessed|incur)\b",
)
# Verbs whose subject is paid: «вправе потребовать», "may charge".
_CLAIMS = Wording(
    ru=r"(?:требовать|взыскать|начислить|начислять|удержать|предъявить|выставить|взыскивает|начисляет"
    r"|удерживает)\b"
    r"|право на\b",
    be=r"патрабаваць|спагнаць",
    en=r"\b(?:charge|claim|recover|deduct|assess|impose|entitled to|receive)\b(?! of| equal)",
)
_PAYER_FOLLOWS = Wording(r"\b(?:с|со|з|обязывает|(?:требовать|уплаты|получить) от|require) $")
# «за просрочку оплаты» and «за просрочку поставки».
_BREACH_OF = {
    Capacity.CUSTOMER: Wording(
        r"(?:просроч|задерж|наруш|несвоевремен|пратэрмін)\w+ (?:\w+ ){0,3}?"
        r"(?:оплат|платеж|плат[ыу]|уплат|возврат|аплат|плацяж)"
        r"|неоплач|не уплаченн|основного долга|late payment|overdue|past due"
    ),
    Capacity.PROVIDER: Wording(
        r"(?:просроч|задерж|наруш|несвоевремен)\w+ (?:\w+ ){0,2}?(?:поставк|отгрузк|выполнени|оказани)"
        r"|недопостав"
        r"|некачествен|няякасн|late deliver"
    ),
}
_YEARLY = Wording(r"годовых|гадавых|per annum|per year|per month|annual")
# «общая сумма неустойки», before a cap on all penalties.
_TOTAL = Wording(
    r"общ\w+ (?:\w+ )?(?:сумм|размер)|совокупн|суммарн|(?:размер|сумма) (?:\w+ )?(?:неусто|пен)|агульн|total"
    r"|aggregate"
)
_THE_WHOLE_SUM = Wording(
    r"не (?:более|свыше|может превышать) (?:общей )?(?:сумм[уы]|цен[уы]|стоимост)\w*\W+\D"
)
_A_FIGURE = Wording(r"%|[\d)_] ?(?:процент|працэнт|руб|базов|per ?cent)|[$€£]|ставк|так\w+ же|аналогичн")
_ONLY_FINES = Wording(r"штрафов|штрафа\b")
_NOT_ONLY_FINES = Wording(r"неусто|\bпен[иея]")
_INTEREST_STEMS = Stems(en="interest")
_LATE_INTEREST = Wording(en=r"\blate\b|overdue|past due|when due|unpaid")


class _Penalty(NamedTuple):
    sentence: Place
    payer: Side | None
    days: int | None  # The period of accrual: 1 for daily, 7 for weekly. None for a single fine.
    percent: Percent | None
    cap: Place | None  # From the words that set a cap to the end of their sentence.


def _penalties(contract: Contract) -> list[_Penalty]:
    found: list[_Penalty] = []
    general_caps: dict[Side | None, Place] = {}
    for sentence in _statements(contract):
        if not (word := _imposing_word(contract, sentence)):
            continue
        days = next((days for days, wording in _PERIODS.items() if contract.says(wording, sentence)), None)
        if not days and contract.says(_TOTAL, sentence) and (cap := _cap(contract, sentence)):
            if not contract.says(_ONLY_FINES, sentence) or contract.says(_NOT_ONLY_FINES, sentence):
                named = {naming.side for naming in contract.namings(*sentence)} - {EACH}
                general_caps |= dict.fromkeys(named or (None,), cap)
        elif found and contract.says(_THE_SAME, sentence):
            found.append(found[-1]._replace(sentence=sentence, payer=_payer(contract, sentence, word)))
        elif _states_a_charge(contract, sentence):
            cap = _own_cap(contract, sentence, word)
            end = min(cap.start, sentence.end) if cap else sentence.end
            percent = _percent(contract, word.start, end) or _percent(
                contract, max(sentence.start, word.start - _NEAR), end
            )
            found.append(_Penalty(sentence, _payer(contract, sentence, word), days, percent, cap))
    return [p._replace(cap=p.cap or general_caps.get(p.payer) or general_caps.get(None)) for p in found]


def _percent(contract: Contract, start: int, end: int) -> Percent | None:
    return next(iter(find_percents(contract.scan, start, end)), None)


def _states_a_charge(contract: Contract, place: Place) -> bool:
    return bool(contract.says(_CHARGE, place) or contract.says(currencies.NAME, place))


def _statements(contract: Contract) -> Iterator[Place]:
    """Sentences on penalties, cut in two at «, а Покупатель…» where each half has a sum of its own."""
    for sentence in contract.sentences(PENALTY_STEMS):
        turn = contract.scan.search(_TURN, *sentence)
        halves = (Place(sentence.start, turn.start()), Place(turn.end(), sentence.end)) if turn else ()
        if halves and all(
            _states_a_charge(contract, half) and contract.says(PENALTY, half) for half in halves
        ):
            yield from halves
        else:
            yield sentence


def _imposing_word(contract: Contract, sentence: Place) -> Place | None:
    """Finds the words that impose a penalty, such as «пеня» or "for each day of delay". None if ruled out."""
    scan = contract.scan
    words = [Place(*word.span()) for word in scan.every(PENALTY, *sentence)]
    if not words and (delay := scan.search(_FOR_DELAY, *sentence)):
        return Place(*delay.span())
    if not words or contract.says(_NOT_OWED_TO_A_PARTY, sentence):
        return None
    return next((word for word in words if not is_denied(scan, word, sentence)), None)


def _own_cap(contract: Contract, sentence: Place, word: Place) -> Place | None:
    """A penalty's cap: in its sentence, or in a later one of its clause that sets no other penalty."""
    if cap := _cap(contract, Place(word.start, sentence.end)):
        return cap
    cap = _cap(contract, Place(sentence.end, contract.with_next(sentence).end))
    if (
        cap
        and _states_a_charge(contract, cap)
        and not contract.says(_PERIODS[1], Place(sentence.end, cap.start))
    ):
        return cap
    return None


def _cap(contract: Contract, place: Place) -> Place | None:
    said = contract.scan.search(_CAP, *place)
    if not said or contract.says(_NO_CAP, Place(said.start() - 8, said.end())):
        return None
    return Place(said.start(), max(contract.scan.sentence(said.start()).end, said.end()))


def _payer(contract: Contract, sentence: Place, word: Place) -> Side | None:
    """Who pays the penalty, from the grammar or else the breach: only a customer can be late in paying."""
    scan, namings = contract.scan, contract.namings(*sentence)
    for naming in namings:
        if not naming.is_subject and scan.search(_PAYER_FOLLOWS, naming.start - 12, naming.start):
            return naming.side
    if claims := scan.search(_CLAIMS, sentence.start, word.start):
        before = [naming.side for naming in namings if naming.start < claims.start()]
        if claimant := contract.subject(sentence, claims.start()) or (before[-1] if before else None):
            return contract.other(claimant)
    pays = [verb.start() for verb in scan.every(_PAYS, *sentence)]
    if pays and (payer := contract.subject(sentence, min(pays, key=lambda at: abs(at - word.start)))):
        return payer
    statement = contract.reading.at(sentence.start)
    for naming in namings:  # «За нарушение Покупателем…», «уплачивается Покупателем».
        if (
            statement
            and is_agent(statement, naming)
            and not scan.search(_ON_DEMAND, naming.start - 12, naming.start)
        ):
            return naming.side
    breaches = [capacity for capacity, wording in _BREACH_OF.items() if contract.says(wording, sentence)]
    return contract.side_in(breaches[0]) if len(breaches) == 1 else None


def _daily_percent(contract: Contract, penalty: _Penalty) -> Decimal | None:
    if not (penalty.days and penalty.percent) or contract.says(_YEARLY, penalty.sentence):
        return None
    return penalty.percent.value / penalty.days


def _running(contract: Contract, penalty: _Penalty) -> Hit:
    """A hit on a running penalty, with its size and with what ten days of it would cost."""
    daily, total = _daily_percent(contract, penalty), contract.terms.total_amount
    cost = None
    if daily and total:
        cap = _percent(contract, *penalty.cap) if penalty.cap else None
        cost = total * min(daily * 10, cap.value if cap else daily * 10) / 100
    return Hit((penalty.sentence,), penalty.payer, size=daily, ten_days_cost=cost)


@check()
def uncapped_penalty(contract: Contract) -> Iterator[Hit]:
    for penalty in contract.once(_penalties):
        is_statutory = not penalty.percent and contract.says(_AT_THE_STATE_RATE, penalty.sentence)
        if penalty.days:
            yield replace(_running(contract, penalty), is_fine=bool(penalty.cap or is_statutory))


@check("daily", "yearly")
def high_penalty_rate(contract: Contract, max_daily_percent: Decimal) -> Iterator[Hit]:
    for penalty in contract.once(_penalties):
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
    for penalty in contract.once(_penalties):
        percent = None if penalty.days else penalty.percent
        if penalty.days and (cap := penalty.cap):
            whole = contract.scan.match(_THE_WHOLE_SUM, *cap) and Percent(Decimal(100), Place(0, 0))
            percent = _percent(contract, *cap) or whole
        if percent and not contract.says(_YEARLY, penalty.sentence):
            size = percent.value
            hit = Hit((penalty.sentence,), penalty.payer, {"percent": size}, percent.place, size)
            yield replace(hit, is_fine=size <= max_percent)
    for statement in contract.reading.saying("many_times_over", "whole_price_as_fine"):
        is_a_fine = statement.has("default", "penalty") and not (statement.percents or statement.amounts)
        if is_a_fine and not statement.has("earnest_money"):
            size = Decimal(100)
            yield Hit(
                (statement.place,), statement.who, {"percent": size}, size=size, is_fine=size <= max_percent
            )


@check()
def counterparty_penalty(contract: Contract) -> Iterator[Hit]:
    for penalty in contract.once(_penalties):
        yield Hit((penalty.sentence,), penalty.payer)


@check(rests_on_absence=True)
def one_sided_penalty(contract: Contract) -> Iterator[Hit]:
    """Reports that only one party pays penalties. Stays silent if any payer is unknown."""
    penalties = [p for p in contract.once(_penalties) if p.days or contract.says(_A_FIGURE, p.sentence)]
    payer = sole_party(penalty.payer for penalty in penalties)
    other = contract.other(payer)
    if other is None or contract.says_anywhere(_INTEREST_STEMS, _LATE_INTEREST):
        return
    for sentence in contract.sentences(PENALTY_STEMS):
        subjects = {naming.side for naming in contract.namings(*sentence) if naming.is_subject}
        word = _imposing_word(contract, sentence)
        if other in subjects and word and _payer(contract, sentence, word) is other:
            return
    yield Hit(tuple(penalty.sentence for penalty in penalties[:3]), payer)
