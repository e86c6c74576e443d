"""Fictional documents with duties, and a desk at which a test works on them."""

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.acts import Actor
from contract_assets.features.calendar.proposals import refresh
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.rules.proposing import life_as_signed, propose
from contract_assets.features.review.acts import review
from contract_assets.language.text import DocumentText
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.states import Mode
from contract_assets.prescreen.terms import read_terms

SUPPLIER, BUYER = "ООО «Берёзовый двор» (Поставщик)", "АО «Речной склад» (Покупатель)"
PREAMBLES = {
    "ru": "ДОГОВОР ПОСТАВКИ № 1\nг. Тверь «03» февраля 2025 г.\n"
    "ООО «Берёзовый двор», именуемое в дальнейшем «Поставщик», и АО «Речной склад», именуемое в дальнейшем "
    "«Покупатель», заключили настоящий договор о нижеследующем.",
    "be": "ДАГАВОР ПАСТАЎКІ № 1\nг. Мінск 3 лютага 2025 г.\n"
    "ТАА «Ясны бор», якое называецца далей «Пастаўшчык», і ААТ «Ціхі млын», якое называецца далей "
    "«Пакупнік», заключылі гэты дагавор аб наступным.",
    "en": "SUPPLY AGREEMENT\nThis Agreement is made on February 3, 2025 between Alder Mills Ltd (the "
    '"Supplier") and Quay Stores Inc. (the "Buyer").',
}
CONTRACT = f"""{PREAMBLES["ru"]}
1. Предмет договора
1.1. Поставщик обязуется поставить фанеру не позднее 31 марта 2025 года.
2. Цена и порядок расчётов
2.1. Покупатель оплачивает товар в течение 10 рабочих дней с даты поставки.
2.2. Акт сверки подписывается в течение 15 дней после окончания каждого квартала.
2.3. Тару Покупатель возвращает к Новому году.
3. Срок действия
3.1. Договор вступает в силу с даты подписания и действует до 31 декабря 2025 года.
3.2. Договор регулируется правом Российской Федерации.
""".encode()


def proposals(language, body, kind=Kind.CONTRACT, investor=None, **corrections):
    """Of a document whose every paragraph is confirmed. Each span is checked against the text."""
    text = DocumentText.of_lines(f"{PREAMBLES.get(language, language)}\n{body}")
    terms = read_terms(text).model_copy(update=corrections)
    found = propose(text, kind, terms, life_as_signed(terms) if kind is Kind.CONTRACT else None, investor)
    spans = [span for p in found for own in p.evidence.values() for span in own]
    assert [span for span in spans if not span.matches(text.text)] == []
    return found


class Desk:
    """A confirmed contract. `deliver`, `pay`, `reconcile` and `expiry` name its obligations."""

    def __init__(self, home):
        self.home, self.document = home, home.done(CONTRACT, mode=Mode.FULL)
        self.confirm_document()
        found = {o.clause_number: o.id for o in self.listed()}
        self.deliver, self.pay, self.reconcile, self.expiry = (found[n] for n in ("1.1", "2.1", "2.2", None))

    def change(self, function, *arguments, **options):
        with self.home.ledger.writing() as db:
            return function(db, *arguments, **options)

    def act(self, function, key, *arguments, **options):
        return self.change(function, Actor(key, "vera"), *arguments, **options)

    def confirm_document(self, **choices):
        self.change(review.confirm, self.document, review.Confirmation(reviewer="vera", **choices))

    def withdraw_document(self):
        self.change(review.withdraw, Act(self.document, "vera"), "A wrong term")

    def read(self, function, *arguments):
        assert refresh(self.home.ledger) == 0
        with self.home.ledger.reading() as db:
            return function(db, *arguments)

    def listed(self, state=None):
        return self.read(lambda db: list(stored.listed(db, state)))

    def get(self, key):
        return self.read(stored.find, key)

    def open_dates(self):
        return [str(item.due) for item in stored.calendar(self.listed()) if not item.done]
