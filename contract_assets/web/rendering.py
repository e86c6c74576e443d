"""Renders templates in the reader's language, and builds the addresses that pages link to."""

from functools import cache
from hashlib import sha256
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from fastapi.staticfiles import StaticFiles
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from contract_assets.language.text import Span
from contract_assets.prescreen import fields, value_kinds
from contract_assets.web import feature_files
from contract_assets.web.dependencies import reviewer_of
from contract_assets.web.field_words import FieldTranslator
from contract_assets.web.language import LANGUAGES, catalogue, translator_for

STATIC_FOLDERS = feature_files.beside("static")


def document_url(document_id: str, span: Span | None = None) -> str:
    """The address of a document's review page, scrolled to the span if one is given."""
    return f"/app/documents/{quote(document_id)}" + (f"?span={span.start}-{span.end}" if span else "")


def url_with(request: Request, path: str | None = None, **changes: object) -> str:
    """The current address with some query parameters changed. A value of None removes the parameter."""
    values = {**request.query_params, "done": None, **changes}
    query = urlencode({name: value for name, value in values.items() if value not in (None, "")})
    return (path or request.url.path) + (f"?{query}" if query else "")


def static_files() -> StaticFiles:
    files = StaticFiles()
    files.all_directories = [*STATIC_FOLDERS]
    return files


@cache
def _static_url(name: str) -> str:
    """A static file's address with a hash of its content, so that browsers drop an outdated copy."""
    file = next(folder / name for folder in STATIC_FOLDERS if (folder / name).exists())
    return f"/static/{name}?v={sha256(file.read_bytes()).hexdigest()[:8]}"


@cache
def _templates(language: str) -> Environment:
    """The Jinja environment for one language. `_` is a global, so that imported macros can use it."""
    shared, *of_features = feature_files.beside("templates")
    by_feature = PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in of_features})
    environment = Environment(
        loader=ChoiceLoader([FileSystemLoader(shared), by_feature]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        _=FieldTranslator(language),
        fields=fields,
        kinds=value_kinds,
        languages=LANGUAGES,
        static=_static_url,
        document_url=document_url,
        url_with=url_with,
    )
    return environment


def render(request: Request, template: str, /, status_code: int = 200, **context: Any) -> HTMLResponse:
    """Render a page or a fragment.

    Templates call `may(ROLE)` to decide which buttons to offer. `?done=KEY` in the address shows the
    confirmation text `done.KEY`.
    """
    done = f"done.{request.query_params.get('done')}"
    page = _templates(translator_for(request).language).get_template(template)
    shared = {
        "request": request,
        "user": reviewer_of(request),
        "may": lambda role: bool(request.state.user_role and request.state.user_role.covers(role)),
        "done": done if done in catalogue() else None,
    }
    return HTMLResponse(page.render(shared | context), status_code)


def is_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def see_other(request: Request, url: str) -> Response:
    """Redirect after a form was posted, by the browser or by htmx."""
    return Response(headers={"HX-Redirect": url}) if is_htmx(request) else RedirectResponse(url, 303)
