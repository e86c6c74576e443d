"""Small amendments made of given clauses, and a short notation for their changes."""

from datetime import date
from pathlib import Path

import yaml

from contract_assets.amendments.models import Change, Reading
from contract_assets.amendments.reading import read_family
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.terms import read_terms

MADE = date(2026, 8, 20)
FRAMES = {
    "ru": """Дополнительное соглашение № 2
к договору поставки № 17 от 12 марта 2026 г.
г. Тверь 20 августа 2026 г.
ООО «Ольха» («Поставщик»), с одной стороны, и АО «Берег» («Покупатель»), с другой стороны, \
заключили настоящее дополнительное соглашение о нижеследующем:
{}
Подписи сторон""",
    "be": """Дадатковае пагадненне № 2
да дагавора пастаўкі № 17 ад 12 сакавіка 2026 г.
г. Мінск 20 жніўня 2026 г.
ТАА «Вольха», з аднаго боку, і ААТ «Бераг», з другога боку, заключылі гэта дадатковае пагадненне аб наступным:
{}
Подпісы бакоў""",
    "en": """AMENDMENT NO. 2 TO SUPPLY AGREEMENT
This Amendment is made as of August 20, 2026 between Alder Mills, Inc. and Shore Foods LLC.
WHEREAS, the parties entered into a Supply Agreement dated March 12, 2026 (the "Agreement");
The parties agree as follows:
{}
IN WITNESS WHEREOF, the parties have signed this Amendment.""",
}
CONTRACT = """ДОГОВОР ПОСТАВКИ № 17
г. Тверь 12 марта 2026 г.
ООО «Ольха», именуемое «Поставщик», с одной стороны, и АО «Берег», именуемое «Покупатель», с другой стороны, \
заключили настоящий договор о нижеследующем:
1. ПРЕДМЕТ ДОГОВОРА
1.1. Поставщик поставляет доску, а Покупатель оплачивает её.
2. ЦЕНА
2.1. Цена Договора составляет 800 000 рублей.
2.2. Покупатель платит в течение 10 дней. Аванс равен 100 рублям. Платёж идёт через банк.
3. ПОСТАВКА
3.1. Поставщик обязан:
а) упаковать товар;
б) доставить товар.
3.2. Товар принимают на складе.
Акт подписывают обе стороны.
3.3. За просрочку Поставщик уплачивает пеню в размере 0,1 % за каждый день.
4. СРОК ДЕЙСТВИЯ
4.1. Договор действует до 31 декабря 2026 г.
Приложение № 1
1. Доска обрезная, сорт первый.
2. Тара возвращается."""
ENGLISH_CONTRACT = """SUPPLY AGREEMENT
This Supply Agreement is made as of March 12, 2026 between Alder Mills, Inc. and Shore Foods LLC.
The parties hereby agree as follows:
1. Goods. Supplier shall deliver flour.
2. Price
2.1 Amount. The total contract price is $800,000.
2.2 Payment. Invoices are due in 30 days.
2.2.1 Payment is by wire.
3. Term. The term of this Agreement is two (2) years from the date hereof."""


def cases(name: str) -> list[dict]:
    return yaml.load((Path(__file__).parent / "cases" / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)


def reading_of(document: str) -> Reading:
    text = DocumentText.of_lines(document)
    return read_family(text, read_terms(text))


def amendment(clauses: str) -> str:
    """An amendment in the language of its clauses, made on `MADE`."""
    is_russian = any(letter in clauses for letter in "аеио")
    return FRAMES["be" if "ў" in clauses or "і" in clauses else "ru" if is_russian else "en"].format(clauses)


def noted(change: Change) -> str:
    """As in "replace 2.1 [first…last] total_amount=960000.00 @2026-09-01". The day `MADE` is left out."""

    def ends(span):
        words = span.quote.split()
        return " ".join(words) if len(words) <= 2 else f"{words[0]}…{words[-1]}"

    portion, step = change.portion, change.step
    parts = [
        change.action,
        change.annex if change.annex != change.clause else None,
        change.clause,
        change.name and f"<{change.name}>",
        change.action == "renumber" and f"to {change.value}",
        change.edge and f"at {change.edge}",
        portion and f"{'s' if portion.of_sentences else 'p'}{portion.first}:{portion.last}",
        change.after and f"after[{ends(change.after)}]",
        change.old and f"-[{ends(change.old)}]",
        change.new and f"[{ends(change.new)}]",
        change.field and f"{change.field}={f'{step.size:+} {step.unit}' if step else change.value}",
        change.effective != MADE and f"@{change.effective}",
    ]
    return " ".join(filter(None, parts))
