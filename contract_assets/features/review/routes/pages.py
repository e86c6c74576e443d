"""The review page, the changes that it posts, and the printable report."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, BackgroundTasks, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.kinds import Kind
from contract_assets.features.access.rules.roles import Role
from contract_assets.features.review.queries import letters
from contract_assets.features.review.queries.placement import as_confirmed
from contract_assets.features.review.queries.preview import preview
from contract_assets.features.review.routes import forms
from contract_assets.features.review.routes.forms import LetterForm, ReviewForm
from contract_assets.features.review.routes.view import ReviewView
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import CHOICES, Filter
from contract_assets.in_force.corrections import FORM, KIND, OUR_SIDE
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, funds, records
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Review
from contract_assets.pipeline.rebuilding import catch_up
from contract_assets.pipeline.services import Services
from contract_assets.prescreen.values import DocumentForm
from contract_assets.web.categories import CategoryNames, catalogue_for
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.errors import describe
from contract_assets.web.filters import filter_in, list_query
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import document_url, render, see_other
from contract_assets.web.rule_titles import RuleTitles

router = APIRouter(prefix="/app/documents/{document_id}", include_in_schema=False)
_RELOAD = {"HX-Refresh": "true"}


def _context(request: Request, services: Services, key: str) -> dict[str, Any]:
    with services.ledger.reading() as db:
        may_review = request.state.user_role.covers(Role.REVIEWER)
        view = ReviewView(db, key, services.settings, may_review=may_review)
    return {
        "view": view,
        "record": view.record,
        "names": CategoryNames(
            services, translator_for(request).language, view.document.kind or Kind.CONTRACT
        ),
        "titles": RuleTitles(services.settings, translator_for(request).language),
        "choices": CHOICES | {"investor_type": list(TYPE_WORDS.groupindex), "form": list(DocumentForm)},
        "configured": services.settings.our_side,
        "query": list_query(request, Filter),
        "dagster_url": request.app.state.dagster_url,
    }


@router.get("")
def review_page(request: Request, services: AppServices, key: DocumentId, after: str = "") -> Response:
    """`after` is the document that was decided on the way here. The notice of that decision names it."""
    context = _context(request, services, key)
    if after and "done" in request.query_params:
        with services.ledger.reading() as db:
            decided = [
                it for it in documents.get_many(db, [one_line(after)]) if it.review is not Review.PENDING
            ]
        words = translator_for(request)
        context["done"] = next((words(f"previous.{it.review}", name=it.filename) for it in decided), None)
    return render(request, "review/page.html", **context)


@router.post("")
def change(
    request: Request,
    services: AppServices,
    key: DocumentId,
    reviewer: Reviewer,
    form: Annotated[ReviewForm, Form()],
    afterwards: BackgroundTasks,
) -> Response:
    """Apply one change and return the updated panel. After a refusal it shows what others changed."""
    catalogue, status, refusal, made = catalogue_for(services, key), 200, None, None
    try:
        with services.ledger.writing() as db:
            act = Act(key, reviewer, form.revision)
            made = forms.apply(db, act, form, catalogue, services.settings)
    except ReviewRefused as refused:
        status, refusal = describe(refused)[0], refused
    if form.field == OUR_SIDE or form.action == "forget":  # The company's other contracts follow.
        afterwards.add_task(catch_up, services.ledger, services.settings)
    if not refusal and form.action in ("confirm", "reject", "withdraw", "move"):
        here = document_url(key) + list_query(request, Filter)
        url = _next_url(request, services, key) if form.then_next else here
        notice = urlencode({"done": form.action} | ({"after": key} if form.then_next else {}))
        return see_other(request, f"{url}{'&' if '?' in url else '?'}{notice}")
    context = _context(request, services, key)
    is_of_new_kind = not refusal and form.field in (KIND, FORM)  # Its dialogs and categories are others.
    if is_of_new_kind or (context["view"].document.text_digest or "") != form.text_digest:
        return Response(status_code=status, headers=_RELOAD)
    chosen = form.value if (form.action, form.field) == ("correct", OUR_SIDE) else None
    return render(
        request, "review/changed.html", status, refusal=refusal, made=made, chosen=chosen, **context
    )


@router.get("/progress")
def progress(request: Request, services: AppServices, key: DocumentId) -> Response:
    """Polled by the page while the pipeline works on the document: its state, or at the end a reload."""
    with services.ledger.reading() as db:
        if documents.get(db, key).status in (*FINISHED, *FAILED_FOR_GOOD):
            return Response(status_code=204, headers=_RELOAD)
        [record] = records.load(db, [key], text=False, drafts=False, results=False)
    return render(request, "review/state.html", record=record)


@router.get("/next")
def skip(request: Request, services: AppServices, key: DocumentId) -> Response:
    return RedirectResponse(_next_url(request, services, key))


def _next_url(request: Request, services: Services, key: str) -> str:
    with services.ledger.reading() as db:
        following = listing.next_waiting(db, filter_in(request, Filter), key)
    return (document_url(following) if following else "/app/inbox") + list_query(request, Filter)


@router.get("/investors")
def investors(request: Request, services: AppServices, key: DocumentId, fund: str = "") -> Response:
    """The investor menu of the confirmation dialog, reloaded when the reviewer picks another fund."""
    with services.ledger.reading() as db:
        addressees = letters.addressees(db, documents.get(db, key), one_line(fund))
        register = funds.register(db)
    return render(request, "review/investor.html", addressees=addressees, register=register, chosen=[])


@router.get("/outlook")
def outlook(
    request: Request, services: AppServices, key: DocumentId, asked: Annotated[LetterForm, Query()]
) -> Response:
    """Who would get each clause, reloaded as the reviewer fills in the dialog."""
    with services.ledger.reading() as db:
        [record] = records.load(db, [key], text=False)
        standing = as_confirmed(db, documents.get(db, key))
        if standing and not asked.restating and asked.investor == standing.investor:
            asked.restating = ",".join(standing.restates or ()) or "-"
        shown = preview(db, record, asked.choices)
        filenames = {it.id: it.filename for it in documents.get_many(db, list(shown.other_letters))}
    names = CategoryNames(services, translator_for(request).language, Kind.ISL)
    return render(
        request,
        "review/outlook.html",
        preview=shown,
        record=record,
        asked=asked,
        is_confirmed=standing is not None,
        names=names,
        filenames=filenames,
    )


@router.get("/report")
def report(request: Request, services: AppServices, key: DocumentId) -> Response:
    return render(request, "review/report.html", **_context(request, services, key))
