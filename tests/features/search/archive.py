"""A few contracts that the tests of searching and filtering ask about."""

from datetime import timedelta

from contract_assets.ledger.columns import today

LIPA, SPELT_OUT = "ООО «Липа-Метиз»", "Общество с ограниченной ответственностью «Липа-Метиз»"
INN = "7701234560"
PENALTY = "За просрочку оплаты Покупатель уплачивает пеню 0,2% от суммы долга за каждый день просрочки."
RENEWAL = "Если ни одна из сторон не заявит о прекращении, договор продлевается на каждый следующий год."


def contract(number, seller, price, days_left, *clauses, inn=None):
    end, tax_id = today() + timedelta(days_left), f" (ИНН {inn})" if inn else ""
    clauses = (
        "Поставщик обязуется поставить, а Покупатель принять и оплатить товар.",
        f"Цена договора составляет {price} рублей.",
        f"Договор вступает в силу с 01.02.2020 и действует до {end:%d.%m.%Y}.",
        *clauses,
    )
    return (
        f"ДОГОВОР ПОСТАВКИ № {number}\nг. Москва, 01.02.2020\n{seller}{tax_id}, именуемое «Поставщик», "
        "и ООО «Клён», именуемое «Покупатель», заключили договор.\n"
        + "".join(f"{at}. {clause}\n" for at, clause in enumerate(clauses, 1))
    ).encode()


def fill(home):
    """Returns the ids by a short name."""
    home.set(CONTRACTS_OUR_NAMES="ООО «Клён»")
    files = {
        "museum": contract(1, SPELT_OUT, "1 830 000,00", 30, PENALTY, "Товар везут в музей <b>.", inn=INN),
        "plywood": contract(2, LIPA, "70 000", 200, *["Берёзовая фанера хранится в сухом складе."] * 3),
        "renewing": contract(3, "АО «Липа-Метиз»", "5 000", -300, RENEWAL, "Склад сухой, фанера сосновая."),
        "expired": contract(4, "ООО «Ольха»", "900", -10, "Ставка НДС составляет 20%.", inn=INN),
    }
    return {name: home.done(data, f"{name}.txt", mode="full") for name, data in files.items()}
