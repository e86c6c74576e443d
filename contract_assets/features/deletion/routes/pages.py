"""The page that says what deleting a document destroys, and then deletes it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from contract_assets.features.deletion import queries
from contract_assets.features.deletion.routes import api
from contract_assets.ledger import companions, documents
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app/documents/{document_id}", include_in_schema=False)


@router.get("/delete")
def ask(request: Request, services: AppServices, key: DocumentId) -> Response:
    with services.ledger.reading() as db:
        document, found = documents.get(db, key), _with_companions(db, key)
        return render(
            request,
            "deletion/page.html",
            document=document,
            companions=[each.filename for each in found if each.id != key],
            work=[work for each in found for work in queries.persons_work(db, each)],
            stays=queries.what_stays(db, document, [each.id for each in found]),
        )


@router.post("/delete")
def delete(
    request: Request, services: AppServices, key: DocumentId, force: Annotated[bool, Form()] = False
) -> Response:
    with services.ledger.reading() as db:
        if not force and any(queries.persons_work(db, each) for each in _with_companions(db, key)):
            raise ReviewRefused("has_reviewed_work", Message("deletion.worked_on_since"))
    return render(request, "deletion/done.html", stays=api.delete(services, key, force).stays)


def _with_companions(db: Connection, key: str) -> list[Document]:
    return documents.get_many(db, companions.with_companions(db, [key]))
