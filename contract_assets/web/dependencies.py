"""What a route is handed."""

from typing import Annotated

from fastapi import Depends, Request

from contract_assets.language.text import one_line
from contract_assets.ledger import decisions, documents
from contract_assets.pipeline.services import Services


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]


def reviewer_of(request: Request) -> str:
    """Who acts: the signed-in user, or else whoever runs the server. Never a name from the request's body."""
    return getattr(request.state, "user_name", None) or decisions.login_name()


Reviewer = Annotated[str, Depends(reviewer_of)]


def _whole_id(services: AppServices, document_id: str) -> str:
    with services.ledger.reading() as db:
        return documents.find(db, one_line(document_id)).id


# The id of the one document that the path's `{document_id}` begins.
DocumentId = Annotated[str, Depends(_whole_id)]
