"""The HTTP client for the model server. One `Server` is shared by all threads."""

import json
import ssl
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from ipaddress import ip_address
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlsplit

import openai
from pydantic import BaseModel, Field, ValidationError

from contract_assets.analysis.model import faults
from contract_assets.analysis.model.replies import InvalidReply
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_LARGEST_BODY = 16 * 2**20
_LISTING_SECONDS = 20
# The context size as llama.cpp, vLLM, LM Studio and hosted services name it. `n_ctx_train` is not the limit.
_CONTEXT_KEYS = ("n_ctx", "max_model_len", "loaded_context_length", "context_length", "context_window")
# Values of `finish_reason`, with those of Mistral, vLLM and DeepSeek.
_CUT_OFF = ("length", "model_length")
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource")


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
    content: str | list[object] | None = None
    refusal: str | None = None
    reasoning_content: object = None
    reasoning: object = None

    @property
    def answer(self) -> str:
        """The content, or else the reasoning: some servers put a reasoning model's whole output there."""
        places = (self.content, self.reasoning_content, self.reasoning)
        texts = (*map(_text_of, places), _text_of(self.content, ("thinking", "reasoning")))
        return next((text for text in texts if text.strip()), "")


def _text_of(content: object, types: Collection[str] = ("text", "output_text")) -> str:
    """A message's content as one string. If it is a list of parts, those of the given types are joined."""
    if isinstance(content, list):
        return "".join(_text_of(part, types) for part in content)
    if isinstance(content, dict) and (kind := content.get("type", "text")) in types:
        return _text_of(content.get(kind) or content.get("text"))
    return content if isinstance(content, str) and "text" in types else ""


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    error: object = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0)
    completion_tokens: int | None = Field(None, ge=0)


class _Body(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Client(openai.OpenAI):
    """An OpenAI client that ignores headers set in the environment, which could reroute a document."""

    @property
    def default_headers(self) -> dict[str, Any]:
        return {
            "Accept": "application/json",
            "Content-Type": "application/json",
            "User-Agent": self.user_agent,
            "Authorization": f"Bearer {self.api_key}",
            # Azure's dated API takes its key in a header of its own.
            **({"api-key": self.api_key} if "api-version" in self.default_query else {}),
        }


class Server:
    def __init__(self, base_url: str | None, api_key: str | None, seconds: float) -> None:
        if not base_url:
            raise Failure.environment("model_not_configured", Message("analysis.model_no_server"))
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise Failure.environment("model_key_refused", Message("analysis.model_bad_key"))
        address = _address(base_url)
        self.url, self.place = address.geturl(), address.netloc.rpartition("@")[2]  # `place` has no password.
        self._seconds = seconds
        self.taken_whole: dict[str, int] = {}  # For each model, the longest prompt that it did not truncate.
        self._refused: dict[str, set[str]] = {}  # The parameters that each model does not take.
        # A proxy from the environment is used only as a TLS tunnel, through which it can read nothing.
        may_tunnel = address.scheme == "https" and not _is_local(str(address.hostname))
        direct: dict[str, Any] = {"trust_env": False, "verify": ssl.create_default_context()}
        self._client = _Client(
            base_url=address._replace(query="").geturl(),
            default_query=dict(parse_qsl(address.query, keep_blank_values=True)),
            api_key=api_key or "none",  # The client insists on one. A local server ignores it.
            max_retries=0,
            timeout=seconds,
            http_client=openai.DefaultHttpxClient(follow_redirects=False, **({} if may_tunnel else direct)),
        )

    def complete(self, request: Request, most_tokens: int | None = None) -> Completion:
        """Ask for a completion, dropping any optional parameter that the server rejects.

        Raises `faults.TooLong`, `InvalidReply` or a `Failure`.
        """
        limit = {"max_completion_tokens": most_tokens} if most_tokens else {}
        wanted = {**limit, "temperature": 0, "store": False}
        refused = set(self._refused.get(request.model, ()))
        while True:
            try:
                completion = self._complete(request, {k: v for k, v in wanted.items() if k not in refused})
            except faults.ParameterRefused as fault:
                refused.add(fault.name)
            else:
                # The rejected parameters are remembered only once a request without them has succeeded.
                self._refused.setdefault(request.model, set()).update(refused)
                return completion

    def context_tokens(self, model: str) -> int | None:
        """The model's context size according to the server's list of models, or None if it is not stated."""
        seconds = min(self._seconds, _LISTING_SECONDS)
        try:
            body = self._fetch(lambda: self._client.models.with_streaming_response.list(timeout=seconds))
        except (Failure, faults.TooLong, InvalidReply):
            return None  # If the server is broken, the completion request will report it.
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
                **options,
            ),
            options,
        )
        if isinstance(body, dict) and (error := body.get("error")):
            raise faults.fault_within(error, self.place, options)
        try:
            parsed = _Body.model_validate(body)
        except ValidationError:
            raise self._bad_response() from None
        choice, usage = parsed.choices[0], parsed.usage
        if choice.error or choice.finish_reason in _BROKEN_OFF:
            raise faults.fault_within(choice.error, self.place, options)
        if (message := choice.message) is None:
            raise self._bad_response()
        refusal = message.refusal or _text_of(message.content, ["refusal"])
        return Completion(
            text=message.answer,
            is_cut_off=choice.finish_reason in _CUT_OFF,
            is_refusal=bool(refusal) or choice.finish_reason == "content_filter",
            prompt_tokens=(usage and usage.prompt_tokens) or 0,
            completion_tokens=(usage and usage.completion_tokens) or 0,
        )

    def _fetch(
        self, send: Callable[[], AbstractContextManager[Any]], optional: Collection[str] = ()
    ) -> object:
        """Send a request and parse the JSON reply, under a deadline for the whole reply.

        The client's own timeout applies to each read, so it would never stop a server that sends slowly.
        """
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
            headers = error.response.headers
            raise faults.fault_of(error.status_code, error.body, headers, self.place, optional) from None
        except Exception as error:
            # While a body is read, the HTTP library's own errors come through, and they differ by version.
            if isinstance(error, openai.APIConnectionError) or type(error).__module__.startswith("http"):
                raise self._not_reached(error) from None
            raise
        if content.lstrip()[:14].lower().startswith((b"<!doctype html", b"<html")):
            raise Failure.environment("model_bad_url", Message("analysis.model_web_page", place=self.place))
        try:
            return json.loads(content)
        except (ValueError, RecursionError):
            raise self._bad_response() from None

    def _not_reached(self, error: BaseException) -> Failure:
        causes = [error]
        while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
            causes.append(cause)
        names = {type(cause).__name__ for cause in causes}
        if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in causes):
            message = Message("analysis.model_bad_certificate", place=self.place)
            return Failure.environment("model_bad_certificate", message)
        if names & {"ConnectError", "ConnectTimeout", "ProxyError"}:
            message = Message("analysis.model_unreachable", place=self.place)
            return Failure.environment("model_unreachable", message)
        if any("Timeout" in name for name in names):
            return self._timed_out()
        return Failure.transient("model_connection_lost", Message("analysis.model_hung_up", place=self.place))

    def _timed_out(self) -> Failure:
        message = Message("analysis.model_timeout", place=self.place, seconds=self._seconds)
        return Failure.transient("model_timeout", message)

    def _bad_response(self) -> Failure:
        return Failure.transient("model_bad_response", Message("analysis.model_bad_body", place=self.place))


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


def _address(url: str) -> SplitResult:
    """Parse and check OPENAI_BASE_URL. A trailing /chat/completions is removed."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and len(url.split()) == 1:
            return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions"), fragment="")
    except ValueError:
        pass
    raise Failure.environment("model_bad_url", Message("analysis.model_bad_address"))
