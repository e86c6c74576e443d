"""Checks on price changes, prepayment, the time allowed for payment, and the seller's pledge."""

from collections.abc import Iterator
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.analysis.reading.sides import EACH
from contract_assets.language.durations import Duration, Unit
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Stems, Wording

_CHANGE_STEMS = Stems(
    ru="измен,повы,увелич,пересм,индекс,проиндекс",
    be="змян,змен,павыс,павяліч,перагл",
    en="increase,change,adjust,revise,modify,raise",
)
_PRICE = r"(?:цен[уыа]?\b|стоимост|тариф|ставк|плат[уыа]\b|вознагражден|прейскурант|расценк|цан[уыа]\b|кошт)"
_PRICE_EN = r"(?:prices?|pricing|fees?|rates?|charges|rent|price list)\b"
# «вправе изменить цену», «цена может быть изменена», "may increase its prices".
_CHANGES_PRICE = Wording(
    ru=r"(?:вправе|может|право)\b.{0,110}?\b(?:измен|повы[сш]|увелич|пересм|(?:про)?индекс)\w+ть,? "
    rf"(?:[\w,]+ ){{0,5}}?{_PRICE}"
    rf"|право на (?:\w+ )?(?:изменение|повышение|увеличение|пересмотр|индексацию) (?:\w+ )?(?:цен|{_PRICE})"
    rf"|{_PRICE}.{{0,80}}?(?:может|могут) (?:быть )?(?:измен|повыш|увелич|пересм|(?:про)?индекс)"
    rf"|{_PRICE}.{{0,80}}?(?:изменя|повыша|увеличива|пересматрива|индексиру)\w+ся.{{0,40}}?односторонн",
    be=rf"(?:права|можа)\b.{{0,90}}?(?:змян|павыс|павяліч|перагл)\w+ць (?:\w+ ){{0,4}}?{_PRICE}",
    en=r"(?:\bmay|right to|entitled to)\b(?:,[^.;]{0,70}?,| \w+ly)? (?:\w+ or )?"
    rf"(?:increase|change|adjust|revise|modify|raise) (?:[\w']+ ){{0,4}}?{_PRICE_EN}"
    rf"|\b{_PRICE_EN}[^.;]{{0,60}}?"
    r"(?:subject to (?:change|increase)|may be (?:increased|changed|adjusted|revised))",
)
_TO_CHANGE_PRICE = Wording(
    ru=rf"\b(?:измен|повы[сш]|увелич|пересм|(?:про)?индекс)\w+ть (?:\w+ ){{0,4}}?{_PRICE}",
    en=rf"\b(?:increase|change|adjust|revise) (?:\w+ ){{0,3}}?{_PRICE_EN}",
)
# A change that is barred, needs consent, or is only proposed.
_AGREED = Wording(
    ru=r"\bне (?:вправе|может|могут|имеет|подлежит|допуска)|по (?:\w+ ){0,2}?(?:соглашению|согласованию)"
    r"|с (?:\w+ )?согласия"
    r"|дополнительн\w+ соглашени|предложить|соразмерн|требовать",
    be=r"\bне (?:мае|можа)|па пагадненні|са згоды",
    en=r"\bmay not|\bneither|mutual|(?:written|by) agreement|agreed"
    r"|with (?:[\w']+ ){0,4}(?:consent|approval)|negotiat"
    r"|request|propose|resale|its (?:own )?customers",
)
_BY_SOMEONE = Wording(" by the ")
_A_FEE = Wording(r"вознагражден|стоимост|оплат|commission|\bfee")

_ADVANCE_STEMS = Stems(
    ru="аванс,предоплат,предварительн", be="перадаплат,папярэдн", en="advance,prepay,upfront,up-front"
)
_PAYS_AHEAD = Wording(
    ru=r"аванс|предоплат|предварительн\w+ оплат",
    be=r"перадаплат|папярэдн\w+ аплат",
    en=r"advance payment|prepayment|up-?front payment|(?:pay|paid|payable)\b[^.;]{0,80}? in advance(?! of)",
)
_IS_PAID = Wording(
    ru=r"перечисл|внос|внест|уплач|оплач|выплач|производ|осуществл|в размере|в сумме|%|составля|на условиях",
    be=r"пералічв|уносі|аплачв|у памеры|%",
    en=r"\bpay\b|paid|payable|%|\bmake\b",
)
# An advance that is ruled out, repaid, merely referred to, or a running monthly one.
_NO_ADVANCE = Wording(
    ru=r"\[|\bне (?:предусм|выплач|производ|выда|требу|примен)|без (?:аванс|предоплат|предвар)|возвра|верн"
    r"|за вычетом|зач[её]т"
    r"|неусто|пен[юия]\b|ежемесячн|авансов\w+ отч"
    r"|(?:получения|поступления|внесения|перечисления) (?:\w+ )?(?:аванс|предоплат)",
    be=r"не прадугледж|вярта",
    en=r"\bno (?:advance|prepay)|\brefund|\brepay|one-time|monthly|quarterly|each month",
)
_SECURITY_STEMS = Stems(
    ru="банковск,независим,поручительств,аккредитив,эскроу,обеспечени",
    be="банкаўск,акрэдытыў",
    en="guarantee,letter of credit,escrow,bond",
)
_SECURITY = Wording(
    ru=r"(?:банковск|независим)\w+ гаранти|поручительств|аккредитив|эскроу"
    r"|обеспечени\w+ (?:возврата|исполнения)",
    be=r"банкаўск\w+ гарант|акрэдытыў",
    en=r"(?:bank|payment|parent|refund) guarantee|letter of credit|escrow|(?:performance|payment) bond",
)
_NOT_GIVEN = Wording(r"\bне (?:предоставл|требу|предусм|устанавл|выда)|not (?:be )?required")

_PAYMENT_STEMS = Stems(
    ru="оплат,оплач,уплач,уплат,выплач,перечисл,расчет,плат,внос,отсрочк,предоплат,аванс",
    be="аплат,аплач,пералічв,разлік,плат,плац,выплач",
    en="pay,paid,due,net ,remit",
)
_PAYS = Wording(
    ru=r"\b(?:оплачива|уплачива|выплачива|перечисля|вносит|плат[ия]т\b|оплатить|уплатить|перечислить|отсрочк"
    r"|срок\w* оплаты)"
    r"|\b(?:оплата|расч[её]ты?|платежи?|предоплата|аванс)\b",
    be=r"\b(?:аплачва|пералічва|выплачва|уносі|плаціць|аплата|разлік)",
    en=r"\b(?:pay|paid|payable|due(?! to)|remit|net \d|payments? (?:terms|shall|will|is|are))",
)
# Payments other than the price: penalties, refunds, taxes.
_NOT_THE_PRICE = Wording(
    ru=r"неусто|пен[юияе]\b|штраф|просроч|задерж|возвра|возмещ|убытк|претензи|растор|отказ",
    be=r"няўстой|пратэрмін|вярта",
    en=r"\blate\b|interest|overdue|past due|\bfail|refund|terminat|audit|default|\btax|not paid|unpaid",
)
_LATENESS = Wording(r"неусто|пен[юияе]\b|просроч|няўстой|overdue|\blate\b")
# «в течение…», «до 5 числа», «при подписании», "net 30".
_A_TIME = Wording(
    ru=r"в течение|не позднее|не позже|\bдо \"?[\d_\[]|числа|\bв (?:\w+ )?(?:день|срок|момент)"
    r"|\bпри (?:подписании|получении|передаче|заключении)"
    r"|\b(?:после|перед|до) [а-я]|график|ежемесячно|по факту|предоплат|отсрочк|\bдн(?:я|ей)\b|\d{4} г"
    r"|спецификаци",
    be=r"на працягу|не пазней|\bда \d|чысла|у дзень|пасля|штомесяц",
    en=r"within|\bdays?\b|\bupon\b|on or before|later than|in advance|monthly|quarterly|annually|\bnet \d"
    r"|\bby \w+ \d"
    r"|\bon (?:the|signing|delivery|execution)|schedule|exhibit|arrears|prior to|at (?:the )?closing"
    r"|per (?:month|year)",
)
# What stands before a time to pay.
_TERM_LEAD = Wording(
    r"(?:в течение|не позднее|не позже|через|отсрочк\w+(?: \w+){0,2}|составляет|на працягу"
    r"|within|later than|net|due) $"
)
# «с даты поставки», «после подписания накладной», «с отсрочкой».
_AFTER_DELIVERY = Wording(
    r"\b(?:после|с|со|от|пасля|after|from|of|following) (?:\w+ ){0,4}?"
    r"(?:поставк|отгрузк|передач|при[её]мк|получения товар|накладн|упд|пастаўк|прыёмк|deliver|accept)"
    r"|отсрочк|рассрочк"
)
_PLEDGE_STEMS = Stems(ru="залог,488", be="заклад", en="security interest,lien")
# «находится в залоге у Поставщика», "retains a security interest", and their denials.
_PLEDGED = Wording(
    ru=r"в залоге у|залог\w* (?:\w+ )?(?:поставщика|продавца|в пользу)|прав\w+ залога|\b488\b"
    r"|залог\w* .{0,60}не возника",
    be=r"у (?:залогу|закладзе) ў",
    en=r"(?:retains?|reserves?|shall have) a (?:purchase[ -]money )?(?:security interest|lien)",
)
_NOT_PLEDGED = Wording(
    r"\bне (?:\w+ ){0,2}?(?:наход|возник|призна|счита|примен|явля|знаход)|треть\w+ лиц|трэціх|банк"
)
_RETAINS_TITLE = Wording(r"собственност.{0,120}(?:полной|после|момента) оплаты")
_TITLE_STEMS = Stems(ru="собственност")


@check()
def unilateral_price_change(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.granting(_CHANGE_STEMS, _CHANGES_PRICE, _TO_CHANGE_PRICE):
        if not contract.says(_AGREED, sentence):
            named = [n.side for n in contract.namings(said.start(), sentence.end) if contract.is_agent(n)]
            if not named and contract.scan.match(_BY_SOMEONE, said.end()):
                continue
            changer = contract.subject(sentence, said.start()) or next(iter(named), None)
            # An agent's principal, or a reseller, sets prices for third parties.
            sets_resale_prices = (
                changer and changer.capacity is Capacity.CUSTOMER and not contract.says(_A_FEE, sentence)
            )
            if changer is not EACH and not sets_resale_prices:
                yield Hit((sentence,), contract.other(changer))


@check(rests_on_absence=True)
def unsecured_prepayment(contract: Contract, max_percent: Decimal) -> Iterator[Hit]:
    for sentence, said in contract.saying(_ADVANCE_STEMS, _PAYS_AHEAD):
        if contract.says(_IS_PAID, sentence) and not contract.says(_NO_ADVANCE, sentence):
            share = _share_paid_ahead(contract, sentence, said.start())
            if (share is None or share > max_percent) and not _is_secured(contract):
                yield Hit((sentence,))
            return


def _is_secured(contract: Contract) -> bool:
    return any(not contract.says(_NOT_GIVEN, s) for s, _ in contract.saying(_SECURITY_STEMS, _SECURITY))


def _share_paid_ahead(contract: Contract, sentence: Place, offset: int) -> Decimal | None:
    total = contract.terms.total_amount
    sums = [amount for amount in contract.amounts if offset <= amount.start < sentence.end]
    stated = contract.percent(max(offset - 30, sentence.start), sums[0].start if sums else sentence.end)
    if stated is None and sums and total:
        return sums[0].value * 100 / total
    return stated or contract.percent(*sentence)


def _payments(contract: Contract) -> list[Place]:
    return [s for s, _ in contract.saying(_PAYMENT_STEMS, _PAYS) if not contract.says(_NOT_THE_PRICE, s)]


def _terms(contract: Contract) -> list[tuple[Place, Duration]]:
    """Each time allowed for payment, with its sentence: «оплачивается в течение 30 дней»."""
    scan, found = contract.scan, []
    for sentence in contract.once(_payments):
        verb = scan.search(_PAYS, *sentence)
        for length in contract.durations(Place(verb.start() if verb else sentence.start, sentence.end)):
            is_limit = length.is_deadline or scan.search(_TERM_LEAD, length.start - 35, length.start)
            if is_limit and length.unit is not Unit.YEAR:
                found.append((sentence, length))
    return found


@check(rests_on_absence=True)
def no_payment_term(contract: Contract) -> Iterator[Hit]:
    if not any(
        contract.says(_A_TIME, contract.with_next(s))
        for s in contract.sentences(_PAYMENT_STEMS)
        if not contract.says(_LATENESS, s)
    ):
        yield Hit()


@check("term")
def long_payment_term(contract: Contract, max_days: Decimal) -> Iterator[Hit]:
    for sentence, length in contract.once(_terms):
        if length.days > max_days:
            payer = contract.subject(sentence, length.start)
            yield Hit((sentence,), contract.other(payer), {"term": contract.scan.written(*length.place)})


@check("term")
def short_payment_term(contract: Contract, min_days: Decimal) -> Iterator[Hit]:
    for sentence, length in contract.once(_terms):
        if length.days < min_days and not contract.says(_PAYS_AHEAD, sentence):
            payer = contract.subject(sentence, length.start)
            yield Hit((sentence,), payer, {"term": contract.scan.written(*length.place)})


@check()
def seller_pledge(contract: Contract) -> Iterator[Hit]:
    for sentence, _ in contract.saying(_PLEDGE_STEMS, _PLEDGED):
        if not contract.says(_NOT_PLEDGED, sentence):
            yield Hit((sentence,))


@check(rests_on_absence=True)
def implied_seller_pledge(contract: Contract) -> Iterator[Hit]:
    """Reports goods sold on credit with no word on a pledge, which the law then gives the seller."""
    if contract.says_anywhere(_PLEDGE_STEMS, _PLEDGED) or contract.says_anywhere(
        _TITLE_STEMS, _RETAINS_TITLE
    ):
        return
    on_credit = [
        sentence for sentence, _ in contract.once(_terms) if contract.says(_AFTER_DELIVERY, sentence)
    ]
    if on_credit:
        yield Hit((on_credit[0],))
