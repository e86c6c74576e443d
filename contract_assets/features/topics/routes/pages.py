"""The list of topics, the page on which one is taught, and the topics' part of a document's page."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from contract_assets.features.topics import acts
from contract_assets.features.topics.routes import api
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.rendering import is_htmx, render, see_other

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/topics")
def topics(request: Request, services: AppServices) -> Response:
    return render(request, "topics/list.html", topics=api.list_topics(services))


@router.get("/topics/{topic_id}")
def topic(request: Request, services: AppServices, topic_id: int) -> Response:
    return _teaching(request, services, topic_id, "topics/page.html")


def _teaching(request: Request, services: AppServices, topic_id: int, template: str) -> Response:
    summary = api.read_topic(services, topic_id)
    return render(
        request,
        template,
        summary=summary,
        unread=Message("topics.unread", n=summary.progress.unread),
        found=api.suggest(services, topic_id),
        verdicts=api.list_verdicts(services, topic_id),
    )


@router.post("/topics/{topic_id}/verdicts")
def judge(
    request: Request,
    services: AppServices,
    reviewer: Reviewer,
    topic_id: int,
    given: Annotated[api.NewVerdict, Form()],
) -> Response:
    """Answers with the part of the page that asked."""
    api.judge(services, reviewer, topic_id, given)
    if not is_htmx(request):
        return see_other(request, f"/app/topics/{topic_id}")
    if request.headers.get("hx-target") == "document-topics":
        return topics_in(request, services, given.document_id)
    return _teaching(request, services, topic_id, "topics/teaching.html")


@router.post("/topics/{topic_id}/rank")
def rank_more(request: Request, services: AppServices, topic_id: int) -> Response:
    """The bar, which asks for the next step. After the last step, the passages are shown anew."""
    progress = api.rank_more(services, topic_id)
    if progress.ranked < progress.total:
        return render(request, "topics/progress.html", summary=api.read_topic(services, topic_id))
    answer = _teaching(request, services, topic_id, "topics/teaching.html")
    answer.headers["HX-Retarget"] = "#teaching"
    return answer


@router.post("/topics/{topic_id}/forget")
def forget(request: Request, services: AppServices, topic_id: int) -> Response:
    api.forget(services, topic_id)
    return see_other(request, "/app/topics?done=topic_forgotten")


@router.get("/documents/{document_id}/topics")
def topics_in(request: Request, services: AppServices, key: DocumentId) -> Response:
    found = api.topics_in(services, key)
    return render(request, "topics/document.html", key=key, found=found, longest=acts.LONGEST_NAME)


@router.post("/documents/{document_id}/topics")
def teach(
    request: Request,
    services: AppServices,
    reviewer: Reviewer,
    key: DocumentId,
    given: Annotated[api.NamedExample, Form()],
) -> Response:
    api.teach(services, reviewer, given.model_copy(update={"document_id": key}))
    return (
        topics_in(request, services, key) if is_htmx(request) else see_other(request, f"/app/documents/{key}")
    )
