"""Files that have what the review page must show: struck words, comments, parts and doubtful terms."""

from tests.extraction.pdf_builders import at_words, line, lines, pdf, rule, together

PREAMBLE = [
    "ООО «Ветла», именуемое «Поставщик», и АО «Ольха», именуемое «Покупатель»,",
    "заключили настоящий договор о нижеследующем.",
]
CLAUSES = [
    "1. Поставщик обязуется поставить фанеру, а Покупатель обязуется её оплатить.",
    "2. Цена договора составляет 90 00075 000 рублей.",
    "3. За просрочку поставки Поставщик уплачивает пеню 1% от цены за каждый день.",
    "4. Покупатель оплачивает товар в течение 10 дней с даты поставки.",
    "5. Договор действует до 30 ноября 2026 г.",
    "6. Товар принимается по правилам статьи 513 ГК РФ.",
    "7. Цена договора составляет 80 000 рублей.",
]
AMENDMENT = [
    "г. Псков, 1 июня 2026 г.",
    PREAMBLE[0],
    "договорились о следующем.",
    "1. Продлить договор до 1 марта 2029 г.",
]


def marked_up():
    """Page 1 is a contract with a struck price, two other prices and a comment. Page 2 is its amendment."""
    contract = together(
        line("ДОГОВОР ПОСТАВКИ № 7", y=70, bold=True),
        line("г. Псков, 2 февраля 2026 г.", y=100),
        lines(PREAMBLE, y=130),
        lines(CLAUSES, y=180, step=30),
        at_words("90 000", lambda place: rule(place.x0, 207, place.x1, 207)),
        lambda page: page.add_text_annot((520, 230), "Пеня <b>велика</b>"),
    )
    amendment = together(line("ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 2", y=70, bold=True), lines(AMENDMENT, step=30))
    return pdf(contract, amendment)
