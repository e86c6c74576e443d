"""Contracts in Russian and English, some of which let a party inspect the other's books."""

AUDIT = {
    "en": [
        "Licensor may audit the books and records of Licensee once a year upon ten days notice.",
        "The Buyer has the right to inspect and audit the books and records during business hours.",
        "Upon reasonable notice, an independent accountant may audit the books and records of the Agent.",
        "The Customer may, during normal business hours, examine and audit the records of the Contractor.",
        "Owner shall have the right, upon reasonable notice, to audit Tenant's books and records <b>.",
    ],
    "ru": [
        "Лицензиар вправе раз в год проводить проверку бухгалтерских документов Лицензиата.",
        "Покупатель вправе провести проверку бухгалтерской документации Поставщика с привлечением аудитора.",
        "Принципал имеет право поручить аудитору проверку бухгалтерских документов Агента в рабочее время.",
        "Заказчик вправе в рабочее время проводить проверки бухгалтерских документов Подрядчика.",
        "Арендодатель вправе с привлечением аудитора проводить проверку бухгалтерских документов Арендатора.",
    ],
}
ORDINARY = {
    "en": [
        "The Seller shall deliver the goods to the warehouse of the Buyer within thirty days.",
        "Either party may terminate this Agreement upon sixty days notice to the other party.",
        "This Agreement shall be governed by the laws of the State of Vermont.",
    ],
    "ru": [
        "Поставщик обязуется доставить товар на склад Покупателя в течение тридцати дней.",
        "Каждая из сторон вправе отказаться от договора, уведомив другую сторону за месяц.",
        "Все споры по настоящему договору рассматривает суд по месту нахождения ответчика.",
    ],
}


def contract(language, number=None):
    """Clause 2 is the right to audit, in the wording of this number. Without a number there is none."""
    first, *rest = ORDINARY[language]
    clauses = [first, *([] if number is None else [AUDIT[language][number]]), *rest]
    title = {"en": "SUPPLY AGREEMENT", "ru": "ДОГОВОР ПОСТАВКИ"}[language]
    return "\n".join([title, *(f"{at}. {clause}" for at, clause in enumerate(clauses, 1))]).encode()


def fill(home, language, numbers=(0, 1, 2, 3, None)):
    return [home.done(contract(language, number), f"{language}-{number}.txt") for number in numbers]
