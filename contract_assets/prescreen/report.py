"""The short report on an automatically approved contract, in the contract's own language."""

from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.routing import money
from contract_assets.prescreen.values import ContractType

_LANGUAGES = ("en", "ru", "be")
_TITLES = {
    ContractType.SUPPLY: ("Supply contract", "Договор поставки", "Дагавор пастаўкі"),
    ContractType.SERVICES: ("Services contract", "Договор оказания услуг", "Дагавор аказання паслуг"),
    ContractType.WORKS: ("Works contract", "Договор подряда", "Дагавор падраду"),
    ContractType.LEASE: ("Lease", "Договор аренды", "Дагавор арэнды"),
    ContractType.SALE: ("Sale contract", "Договор купли-продажи", "Дагавор куплі-продажу"),
    ContractType.LOAN: ("Loan agreement", "Договор займа", "Дагавор пазыкі"),
    ContractType.LICENCE: ("Licence agreement", "Лицензионный договор", "Ліцэнзійны дагавор"),
    ContractType.AGENCY: ("Agency agreement", "Посреднический договор", "Пасрэдніцкі дагавор"),
    ContractType.EMPLOYMENT: ("Employment contract", "Трудовой договор", "Працоўны дагавор"),
    ContractType.NDA: (
        "Non-disclosure agreement",
        "Соглашение о конфиденциальности",
        "Пагадненне аб канфідэнцыяльнасці",
    ),
    ContractType.TRANSPORT: ("Transport contract", "Договор перевозки", "Дагавор перавозкі"),
    ContractType.OTHER: ("Contract", "Договор", "Дагавор"),
}
_PHRASES = {
    "number": (" No. {}", " № {}", " № {}"),
    "parties": (". Parties: {}.", ". Стороны: {}.", ". Бакі: {}."),
    "total": (" Total: {} {}.", " Сумма: {} {}.", " Сума: {} {}."),
    "start": (" Takes effect on {}.", " Вступает в силу {}.", " Уступае ў сілу {}."),
    "end": (" Ends on {}.", " Действует по {}.", " Дзейнічае па {}."),
    "harmless": (
        "No penalty or arbitration clause was found.",
        "Условия о неустойке и арбитраже не найдены.",
        "Умовы аб няўстойцы і арбітражы не знойдзены.",
    ),
    "no_termination": (
        "No termination clause was found.",
        "Условие о расторжении не найдено.",
        "Умова аб скасаванні не знойдзена.",
    ),
    "no_end": ("No end date was found.", "Дата окончания не найдена.", "Дата заканчэння не знойдзена."),
    "derived_end": (
        "The end date is computed from the stated term.",
        "Дата окончания вычислена по указанному сроку.",
        "Дата заканчэння вылічана паводле пазначанага тэрміну.",
    ),
    "renews": (
        "The contract renews automatically.",
        "Договор продлевается автоматически.",
        "Дагавор падаўжаецца аўтаматычна.",
    ),
    "notice": (
        "Days of notice to stop the renewal: {}.",
        "Срок уведомления об отказе от продления, дней: {}.",
        "Тэрмін паведамлення аб адмове ад падаўжэння, дзён: {}.",
    ),
    "no_vat": (
        "No statement on VAT was found.",
        "Условие об НДС не найдено.",
        "Умова аб ПДВ не знойдзена.",
    ),
}


def summary(terms: Terms) -> str:
    """What was signed, by whom, for how much and for how long."""
    column = _column(terms)
    day_format = "%d.%m.%Y" if column else "%Y-%m-%d"
    names = [terms.party_a, terms.party_b, *(party.name for party in terms.parties[2:])]
    parts = [_TITLES[terms.contract_type or ContractType.OTHER][column]]
    if terms.contract_number:
        parts.append(_PHRASES["number"][column].format(terms.contract_number))
    parts.append(_PHRASES["parties"][column].format("; ".join(filter(None, names)).rstrip(".")))
    if terms.total_amount is not None:
        total = money(terms.total_amount).replace(".", "," if column else ".")
        parts.append(_PHRASES["total"][column].format(total, terms.currency))
    for phrase, day in (("start", terms.start_date), ("end", terms.end_date)):
        if day:
            parts.append(_PHRASES[phrase][column].format(day.strftime(day_format)))
    return "".join(parts)


def findings(terms: Terms) -> tuple[str, ...]:
    """What someone who will not read the contract should still know."""
    applies = {
        "harmless": terms.has_penalty_clause is False and terms.has_arbitration is False,
        "no_termination": terms.has_termination_clause is False,
        "no_end": terms.end_date is None,
        "derived_end": "end_date" in terms.derived,
        "renews": bool(terms.auto_renewal),
        "notice": terms.renewal_notice_days is not None,
        "no_vat": terms.vat is None
        and terms.language != "en"
        and terms.contract_type not in (ContractType.LOAN, ContractType.EMPLOYMENT),
    }
    column = _column(terms)
    return tuple(
        _PHRASES[phrase][column].format(terms.renewal_notice_days) for phrase in applies if applies[phrase]
    )


def _column(terms: Terms) -> int:
    return _LANGUAGES.index(terms.language) if terms.language in _LANGUAGES else 0
