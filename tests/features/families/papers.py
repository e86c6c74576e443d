"""Addenda to `samples.risky()`, and the acts by which tests build a family of them."""

from contract_assets.features.review.acts import review
from contract_assets.ledger import records
from contract_assets.ledger.decisions import Act

PRICE = "Пункт 2.1 изложить в следующей редакции: «2.1. Общая стоимость договора составляет {} рублей»."
END = "Продлить срок действия договора до {}."
PENALTY = "В пункте 3.1 слова «0,1%» заменить словами «{}%»."
TERMINATION = "Расторгнуть договор с {}."


def addendum(serial, signed, *items, cites="№ 1 от 03.02.2026"):
    numbered = "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))
    return f"""ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № {serial}
к договору поставки {cites}
г. Тверь {signed}
ООО «Берёзовый двор», именуемое в дальнейшем «Поставщик», и АО «Речной склад», именуемое в дальнейшем \
«Покупатель», заключили настоящее соглашение о нижеследующем.
{numbered}
""".encode()


def do(home, key, change, *arguments, **options):
    with home.ledger.writing() as db:
        return change(db, Act(key, "vera"), *arguments, **options)


def confirm(home, key, **choices):
    with home.ledger.writing() as db:
        return review.confirm(
            db, key, review.Confirmation(reviewer="vera", **choices), home.services.settings
        )


def record_on(home, key, day):
    with home.ledger.reading() as db:
        return records.load(db, [key], on=day)[0]
