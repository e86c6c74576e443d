"""Checks that what a model quotes as a party's name is a name in the document."""

from contract_assets.analysis.model.parts import Part
from contract_assets.analysis.model.quotes import Quotes
from contract_assets.analysis.model.replies import LONGEST_QUOTE, Source
from contract_assets.language.folding import fold
from contract_assets.language.names import is_blank
from contract_assets.language.roles import is_role
from contract_assets.language.text import Span


def name_in(source: Source, part: Part, quotes: Quotes) -> Span | None:
    """The name's span. None if the quote is not in the text, or is a role, a blank or a whole sentence."""
    span = quotes.value(source, part)
    if span is None or len(span.quote) > LONGEST_QUOTE or span.quote == span.quote.lower():
        return None
    return None if is_role(span.quote) or is_blank(fold(span.quote).text) else span
