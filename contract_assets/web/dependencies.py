"""FastAPI dependencies that the routes share: the services, the reviewer and the document's id."""

from typing import Annotated, Literal

from fastapi import Depends, Request

from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents
from contract_assets.pipeline.services import Services
from contract_assets.web.sheet_words import SheetWords


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]


def reviewer_of(request: Request) -> str:
    """The logged-in user, or else the system user who runs the server. A request cannot name another."""
    return getattr(request.state, "user_name", None) or decisions.login_name()


Reviewer = Annotated[str, Depends(reviewer_of)]


def _sheet_words(services: AppServices, language: Literal["en", "ru"] = "en") -> SheetWords:
    return SheetWords(services.settings, language)


# Words a spreadsheet in the query's `language`. A program that names none gets the same columns everywhere.
InLanguage = Annotated[SheetWords, Depends(_sheet_words)]


def _whole_id(services: AppServices, document_id: str) -> str:
    with services.ledger.reading() as db:
        return documents.find(db, one_line(document_id)).id


# The whole id of the document whose id, or a unique prefix of it, is the path's `{document_id}`.
DocumentId = Annotated[str, Depends(_whole_id)]
