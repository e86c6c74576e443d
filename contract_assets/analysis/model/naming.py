"""A party's name as a model quotes it."""

import re

from contract_assets.analysis.model.parts import Part
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.replies import LONGEST_QUOTE, Source
from contract_assets.language.text import Span

# "the Investor", «Поставщик»: what a document calls a party, which is not its name.
_ROLE = re.compile(
    r"(?i)(?:the |each |an? )?\W?(?:investor|fund|partnership|(?:limited|general) partner|company|party|you"
    r"|buyer|purchaser|seller|supplier|customer|client|contractor|licens(?:or|ee)|less(?:or|ee)|lender|borrower"
    r"|(?:инвестор|фонд|товариществ|компани|сторон|покупател|продаве?ц|поставщик|заказчик|исполнител|подрядчик"
    r"|аренд(?:атор|одател)|за[её]мщик|за[ий]модаве?ц|лицензиа[рт]|агент|принципал|работник|работодател"
    r"|пакупнік|пастаўшчык|заказчык|выканаўц)\w{0,2})s?(?: \w)?\W?"
)
_BLANK = re.compile(r"_{2,}|\.{4,}|…|[\[{<]")


def name_in(source: Source, part: Part, quotes: Quotes) -> Span | None:
    """None for words that are not there, and for a role, a template's blank or a whole sentence."""
    span = quotes.value(source, part)
    if span is None or len(span.quote) > LONGEST_QUOTE or span.quote == span.quote.lower():
        return None
    return None if _ROLE.fullmatch(span.quote) or _BLANK.search(span.quote) else span
