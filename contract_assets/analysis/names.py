"""Former home of name matching, kept until its importers use the modules below."""

from contract_assets.analysis.register_matching import resolve
from contract_assets.language.name_matching import near_duplicates
from contract_assets.language.names import has_legal_form, name_key

__all__ = ["has_legal_form", "name_key", "near_duplicates", "resolve"]
