"""Reads each penalty of a contract: who pays, at what rate, how often, and up to what cap."""

from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.playbook.contract import Contract
from contract_assets.analysis.reading.deeds import is_agent
from contract_assets.analysis.reading.figures import Percent, find_percents
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.language import currencies
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Wording
from contract_assets.prescreen.fields.has_penalty_clause import PENALTY, PENALTY_STEMS, is_denied

# A rate, or words that lead to a sum.
_CHARGE = Wording(
    r"%|_{3}|\d \((?![\w ]{1,30}\) (?:\w+ )?(?:дн|месяц|days))",
    ru=r"процент|в размере|в сумме|базов|ставк",
    be=r"працэнт|у памеры",
    en=r"per ?cent|equal to|in the amount",
)
# «за каждый день», «в день», "per week"; not «менее чем за сутки».
_PERIODS = {
    365: Wording(ru=r"годовых", be=r"гадавых"),
    1: Wording(
        ru=r"(?<!чем )за (?:кажд\w+ )?(?:\w+ ){0,2}?(?:день|сутки)\b(?! до)"
        r"|\bв (?:день|сутки)\b(?! \w+(?:ния|ки|ты)\b)|ежедневно",
        be=r"за (?:кожны )?(?:\w+ )?дзень|у дзень",
        en=r"(?:per|each|every) (?:\w+ )?day\b|daily",
    ),
    7: Wording(ru=r"за кажд\w+ (?:\w+ )?неделю|в неделю", en=r"(?:per|each|every) (?:\w+ )?week\b"),
    30: Wording(ru=r"за кажд\w+ (?:\w+ )?месяц\b|в месяц\b"),
}
_FOR_DELAY = Wording(
    r"за кажд\w+ (?:\w+ )?(?:день|сутки) (?:просрочки|задержки)"
    r"|просрочк(?=.{0,150}% .{0,40}за каждый)"
)
_ON_DEMAND = Wording(r"(?:требованию|перед|received by) $")
_NEAR = 80  # How far before a penalty's name its rate may stand.
_AND_A_RATE = Wording(r"\b(?:и|а также) пен[юия]")  # After a single fine.
_TURN = Wording(r", (?:а|and|while) (?!также|таксама)")
_THE_SAME = Wording(r"так\w+ же (?:пен|неусто|штраф|ответственност)|аналогичн\w+ (?:пен|неусто)")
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
_PAYER_FOLLOWS = Wording(r"\b(?:с|со|з|обязывает|(?:(?:по)?требовать|уплаты|получить) от|require) $")
_PAYEE_FOLLOWS = Wording(r'(?:(?:уплачива|выплачива)\w+|уплатить|выплатить|в пользу) "?$')
# «за просрочку оплаты» and «за просрочку поставки».
_BREACH_OF = {
    Capacity.CUSTOMER: Wording(
        r"(?:просроч|задерж|наруш|несвоевремен|пратэрмін)\w+ (?:\w+ ){0,3}?"
        r"(?:оплат|платеж|плат[ыу]|уплат|возврат|аплат|плацяж)"
        r"|невыборк|\bпросто[йя]\b|срыв\w* (?:по|за)грузк|субаренд|задолженност|сумм\w+ долга"
        r"|неоплач|не уплаченн|основного долга|late payment|overdue|past due"
    ),
    Capacity.PROVIDER: Wording(
        r"(?:просроч|задерж|наруш|несвоевремен)\w+ (?:\w+ ){0,2}?(?:поставк|отгрузк|выполнени|оказани)"
        r"|недопостав|не ?поставленн|невыполненных работ|устранени\w+ (?:недостатк|дефект)"
        r"|некачествен|няякасн|late deliver"
    ),
}
# «общая сумма неустойки», before a cap on all penalties.
_TOTAL = Wording(
    r"общ\w+ (?:\w+ )?(?:сумм|размер)|совокупн|суммарн|(?:размер|сумма) (?:\w+ )?(?:неусто|пен)|агульн|total"
    r"|aggregate"
)
_ONLY_FINES = Wording(r"штрафов|штрафа\b")
_NOT_ONLY_FINES = Wording(r"неусто|\bпен[иея]")


class Penalty(NamedTuple):
    sentence: Place
    payer: Side | None
    days: int | None  # The period of accrual: 1 for daily, 365 for a yearly rate. None for a single fine.
    percent: Percent | None
    cap: Place | None  # From the words that set a cap to the end of their sentence.


def penalties_of(contract: Contract) -> list[Penalty]:
    found: list[Penalty] = []
    general_caps: dict[Side | None, Place] = {}
    for sentence in _statements(contract):
        if not (word := imposing_word(contract, sentence)):
            continue
        days = next((days for days, wording in _PERIODS.items() if contract.says(wording, sentence)), None)
        if not days and contract.says(_TOTAL, sentence) and (cap := _cap(contract, sentence)):
            if not contract.says(_ONLY_FINES, sentence) or contract.says(_NOT_ONLY_FINES, sentence):
                named = {naming.side for naming in contract.namings(*sentence)} - {EACH}
                general_caps |= dict.fromkeys(named or (None,), cap)
        elif found and contract.says(_THE_SAME, sentence):
            found.append(found[-1]._replace(sentence=sentence, payer=payer_of(contract, sentence, word)))
        elif _states_a_charge(contract, sentence):
            cap = _own_cap(contract, sentence, word)
            end = min(cap.start, sentence.end) if cap else sentence.end
            percent = first_percent(contract, word.start, end) or first_percent(
                contract, max(sentence.start, word.start - _NEAR), end
            )
            if days and percent and (running := contract.scan.search(_AND_A_RATE, percent.place.end, end)):
                is_a_fine = not contract.says(_PERIODS[days], Place(sentence.start, running.start()))
                percent = (is_a_fine and first_percent(contract, running.end(), end)) or percent
            found.append(Penalty(sentence, payer_of(contract, sentence, word), days, percent, cap))
    return [p._replace(cap=p.cap or general_caps.get(p.payer) or general_caps.get(None)) for p in found]


def first_percent(contract: Contract, start: int, end: int) -> Percent | None:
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


def imposing_word(contract: Contract, sentence: Place) -> Place | None:
    """Finds the words that impose a penalty, such as «пеня» or "for each day of delay". None if ruled out."""
    scan = contract.scan
    words = [Place(*word.span()) for word in scan.every(PENALTY, *sentence)]
    if not words and (delay := scan.search(_FOR_DELAY, *sentence)):
        return Place(*delay.span())
    if not words and (described := _described(contract, sentence)):
        return described
    if not words or contract.says(_NOT_OWED_TO_A_PARTY, sentence):
        return None
    return next((word for word in words if not is_denied(scan, word, sentence)), None)


def _described(contract: Contract, sentence: Place) -> Place | None:
    """A daily charge for a delay that is called no penalty: «платит 500 рублей в день»."""
    statement = contract.reading.at(sentence.start)
    if not statement or statement.has("credit_interest") or not contract.says(_PERIODS[1], sentence):
        return None
    return next(map(statement.place_of, statement.find("charged_for_delay")), None)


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


def payer_of(contract: Contract, sentence: Place, word: Place) -> Side | None:
    """Who pays the penalty, from the grammar or else the breach: only a customer can be late in paying."""
    scan, namings = contract.scan, contract.namings(*sentence)
    for naming in namings:
        if not naming.is_subject and scan.search(_PAYER_FOLLOWS, naming.start - 16, naming.start):
            return naming.side
    if claims := scan.search(_CLAIMS, sentence.start, word.start):
        before = [naming.side for naming in namings if naming.start < claims.start()]
        if claimant := contract.subject(sentence, claims.start()) or (before[-1] if before else None):
            return contract.other(claimant)
    pays = [verb.start() for verb in scan.every(_PAYS, *sentence)]
    if pays and (payer := contract.subject(sentence, min(pays, key=lambda at: abs(at - word.start)))):
        return payer
    for naming in namings:  # «выплачивает Исполнителю штраф»
        if naming.side is not EACH and scan.search(_PAYEE_FOLLOWS, naming.start - 22, naming.start):
            is_dative = scan.folded[naming.end - 1] in "уюа"
            if is_dative and (payer := contract.other(naming.side)):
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
