"""The clause catalogues as the pages need them."""

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.ledger import documents
from contract_assets.pipeline.services import Services


def catalogue_for(services: Services, document_id: str) -> Catalogue:
    with services.ledger.reading() as db:
        kind = documents.get(db, document_id).kind
    return load_catalogue(kind or Kind.CONTRACT, services.settings.rules_folder)


class CategoryNames(dict[str, str]):
    """By id, in one language. An id that the catalogue has since lost stands for itself."""

    def __init__(self, services: Services, language: str, *kinds: Kind) -> None:
        super().__init__(
            (category.id, category.name_ru if language == "ru" else category.name)
            for kind in kinds
            for category in load_catalogue(kind, services.settings.rules_folder).categories
        )

    def __missing__(self, category: str) -> str:
        return category
