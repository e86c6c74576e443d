"""The clause categories of a document, and their names in the reader's language."""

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
    """The categories' names by id. An id that is no longer in the catalogue is shown as it is."""

    def __init__(self, services: Services, language: str, *kinds: Kind) -> None:
        super().__init__(
            (category.id, category.name_ru if language == "ru" else category.name)
            for kind in kinds
            for category in load_catalogue(kind, services.settings.rules_folder).categories
        )

    def __missing__(self, category: str) -> str:
        return category
