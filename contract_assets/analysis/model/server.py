"""The only module that talks to a model server. One `Server` is shared by all threads."""

import json
import ssl
from collections.abc import Callable
from contextlib import AbstractContextManager
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import openai
from pydantic import BaseModel, Field, ValidationError

from contract_assets.analysis.model import faults
from contract_assets.failures import Failure

_OPENAI = "https://api.openai.com/v1"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_LARGEST_BODY = 16 * 2**20
_LISTING_SECONDS = 20
# llama.cpp, vLLM, LM Studio, then hosted services. `n_ctx_train` says nothing of the server.
_CONTEXT_KEYS = ("n_ctx", "max_model_len", "loaded_context_length", "context_length", "context_window")


class Request(NamedTuple):
    model: str
    instructions: str
    document: str
    schema: dict[str, Any]


class Completion(NamedTuple):
    text: str
    is_cut_off: bool
    is_refusal: bool
    prompt_tokens: int  # 0 when the server does not say.
    completion_tokens: int


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0)
    completion_tokens: int | None = Field(None, ge=0)


class _Body(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Server:
    def __init__(self, base_url: str | None, api_key: str | None, seconds: float) -> None:
        if not (base_url or api_key):
            raise Failure.environment(
                "model_not_configured",
                "A model is named, but no server. Set OPENAI_BASE_URL, or OPENAI_API_KEY to send documents "
                "to OpenAI.",
            )
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise Failure.environment(
                "model_key_refused", "OPENAI_API_KEY holds characters that no key has. Copy it again."
            )
        self.url = (base_url or _OPENAI).rstrip("/").removesuffix("/chat/completions")
        host, self.place = _host_and_place(self.url)
        self._seconds = seconds
        self._without_temperature: set[str] = set()
        # A document goes to the named server alone: not after a redirect, nor to a proxy when it is local.
        transport = openai.DefaultHttpxClient(follow_redirects=False, trust_env=host not in _LOOPBACK)
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=api_key or "none",  # The client insists on one. A local server ignores it.
            max_retries=0,
            timeout=seconds,
            http_client=transport,
        )

    def complete(self, request: Request, most_tokens: int | None = None) -> Completion:
        """Raises `faults.TooLong`, or a `Failure` of the error's class."""
        options: dict[str, Any] = {"max_completion_tokens": most_tokens} if most_tokens else {}
        if request.model not in self._without_temperature:
            try:
                return self._complete(request, {**options, "temperature": 0})
            except faults.TemperatureRefused:
                self._without_temperature.add(request.model)
        try:
            return self._complete(request, options)
        except faults.TemperatureRefused:
            raise faults.rejected(400, self.place) from None

    def context_tokens(self, model: str) -> int | None:
        """The context that the server's list of models states, if it has a list and states one."""
        seconds = min(self._seconds, _LISTING_SECONDS)
        try:
            body = self._fetch(lambda: self._client.models.with_streaming_response.list(timeout=seconds))
        except (Failure, faults.TooLong, faults.TemperatureRefused):
            return None  # If the server is really at fault, the request that follows says how.
        listed = body.get("data") if isinstance(body, dict) else None
        entries = [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
        # llama.cpp answers to any name with the one model that it has.
        own = entries if len(entries) == 1 else [entry for entry in entries if entry.get("id") == model]
        for entry in own:
            facts = entry | entry["meta"] if isinstance(entry.get("meta"), dict) else entry
            for size in map(facts.get, _CONTEXT_KEYS):
                if isinstance(size, int) and size > 1:
                    return size
        return None

    def _complete(self, request: Request, options: dict[str, Any]) -> Completion:
        body = self._fetch(
            lambda: self._client.chat.completions.with_streaming_response.create(
                model=request.model,
                messages=[
                    {"role": "system", "content": request.instructions},
                    {"role": "user", "content": request.document},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": "answer", "strict": True, "schema": request.schema},
                },
                store=False,
                **options,
            )
        )
        if isinstance(body, dict) and (error := body.get("error")):  # A gateway had already sent its 200.
            code = error.get("code") if isinstance(error, dict) else None
            raise faults.fault_of(
                code if isinstance(code, int) and code >= 400 else 502, error, {}, self.place
            )
        try:
            parsed = _Body.model_validate(body)
        except ValidationError:
            raise self._bad_response() from None
        choice, usage = parsed.choices[0], parsed.usage
        return Completion(
            text=choice.message.content or "",
            is_cut_off=choice.finish_reason == "length",
            is_refusal=bool(choice.message.refusal) or choice.finish_reason == "content_filter",
            prompt_tokens=(usage and usage.prompt_tokens) or 0,
            completion_tokens=(usage and usage.completion_tokens) or 0,
        )

    def _fetch(self, send: Callable[[], AbstractContextManager[Any]]) -> object:
        """The body as JSON. The client's timeout is for each read, so a trickle needs a deadline of ours."""
        deadline, content = monotonic() + self._seconds, bytearray()
        try:
            with send() as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if monotonic() > deadline:
                        raise self._timed_out()
                    if len(content) > _LARGEST_BODY:
                        raise self._bad_response()
        except Failure:
            raise
        except openai.APIStatusError as error:
            raise faults.fault_of(error.status_code, error.body, error.response.headers, self.place) from None
        except Exception as error:
            # While a body is read, the HTTP library's own errors come through, and they differ by version.
            if isinstance(error, openai.APIConnectionError) or type(error).__module__.startswith("http"):
                raise self._not_reached(error) from None
            raise
        if content.lstrip()[:14].lower().startswith((b"<!doctype html", b"<html")):
            raise Failure.environment(
                "model_bad_url",
                f"{self.place} answers with a web page. Check OPENAI_BASE_URL, which usually ends in /v1.",
            )
        try:
            return json.loads(content)
        except (ValueError, RecursionError):
            raise self._bad_response() from None

    def _not_reached(self, error: BaseException) -> Failure:
        if "Timeout" in type(error).__name__:
            return self._timed_out()
        cause: BaseException | None = error
        while cause and not isinstance(cause, ssl.SSLCertVerificationError):
            cause = cause.__cause__ or cause.__context__
        if cause:
            return Failure.environment(
                "model_bad_certificate",
                f"The certificate of {self.place} is not trusted. Name its authority in SSL_CERT_FILE.",
            )
        return Failure.transient(
            "model_unreachable",
            f"The connection to the model server at {self.place} failed. "
            "Check that it runs, and OPENAI_BASE_URL.",
        )

    def _timed_out(self) -> Failure:
        return Failure.transient(
            "model_timeout",
            f"The model server at {self.place} did not answer in {self._seconds:g} s. If it is slow, raise "
            "CONTRACTS_LLM_TIMEOUT_SECONDS or lower CONTRACTS_LLM_CONCURRENCY.",
        )

    def _bad_response(self) -> Failure:
        return Failure.transient(
            "model_bad_response",
            f"The model server at {self.place} sent something that is no chat completion. "
            "If it keeps on, see its log.",
        )


def _host_and_place(url: str) -> tuple[str, str]:
    """The place is what messages show of a URL, whose other parts may hold a password."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and len(url.split()) == 1:
            return parts.hostname, parts.netloc.rpartition("@")[2]
    except ValueError:
        pass
    raise Failure.environment(
        "model_bad_url", "OPENAI_BASE_URL is not an address. Write it as in http://127.0.0.1:8080/v1."
    )
