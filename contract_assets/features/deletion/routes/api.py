"""The API for deleting a document."""

from typing import Annotated

from fastapi import APIRouter, Query

from contract_assets.features.deletion.queries import out_of_reach
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.web.dependencies import AppServices, DocumentId
from contract_assets.web.errors import ErrorBody

router = APIRouter(tags=["documents"], responses={"default": {"model": ErrorBody}})


class Deleted(Frozen):
    deleted: tuple[str, ...]  # The document, and its signatures, receipts and pages.
    stays: tuple[Message, ...]  # What still holds its words, or may.


@router.delete("/documents/{document_id}")
def delete(
    services: AppServices,
    key: DocumentId,
    force: Annotated[bool, Query(description="Also delete what people have confirmed or entered.")] = False,
) -> Deleted:
    """Remove a document for good: its bytes, text, results, reviews and history."""
    from contract_assets.features.deletion.acts.erasure import compact, erase
    from contract_assets.jobs.documents import report_again
    from contract_assets.orchestration.instance import open_instance

    with open_instance(services.settings) as instance:
        try:
            erased = erase(services, instance, [key], force=force)
        except Failure as failure:
            if failure.code == "busy":
                raise ReviewRefused(failure.code, failure.message) from None
            raise
        stays = [Message.restore(sentence) for sentences in erased.stays.values() for sentence in sentences]
        try:
            report_again(services, instance, erased.neighbours)
            compact(services, instance)
        except Failure as failure:  # The document is gone, so asking again would find nothing.
            stays += [failure.message, Message("deletion.run_leftovers")]
    return Deleted(deleted=tuple(erased.stays), stays=(*stays, *out_of_reach(services.settings)))
