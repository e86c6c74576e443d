"""Classifies a model server's error replies.

Our messages never repeat the server's words, which may quote the document or the API key.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from contract_assets.analysis.model.replies import InvalidReply
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

# "maximum context length is 4096 tokens", "exceeds the available context size", "prompt is too long"
_TOO_LONG = re.compile(
    r"(?i)context[ _](?:length|size|window)|max_model_len|maximum model length|too many (?:input )?tokens"
    r"|(?:prompt|input|request) (?:is )?too (?:long|large)|input token count.{0,20} exceeds"
)
# One request is larger than the allowance for a whole minute, so no wait would help.
_OVER_THE_ALLOWANCE = re.compile(r"(?i)request too large")
# Gateways to Bedrock pass its throttling on as a 400 or a 500.
_THROTTLED = re.compile(r"(?i)throttlingexception|rate_limit_(?:exceeded|error)|please wait before trying")
# LM Studio reports both of these as a 400.
_NOT_LOADED = re.compile(r"(?i)model (?:is |was )?unloaded|no models loaded|failed to load model")
_CRASHED = re.compile(r"(?i)model has crashed")
_NO_SUCH_MODEL = re.compile(
    r"(?i)model_not_found|(?:invalid|unknown|no such) model|model\b.{0,100}(?:not found|does not exist)"
    r"|unexpected endpoint"
)
_FLAGGED = re.compile(r"(?i)(?:input|prompt|content) (?:was |is |has been )?flagged|requires moderation")
_REQUIRED_PARAMETERS = {"model", "messages", "response_format"}
_SPENT = {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"}
_FILTERED = {"content_filter", "content_policy_violation", "invalid_prompt", "refusal"}
_OVERLOADED = (498, 503, 529)  # 498 is Groq's and 529 Anthropic's.
_WORTH_REPEATING = (408, 409, 424, 425)
_LABELS = ("type", "code", "error_type")
_ECHOES = ("input", "flagged_input", "failed_generation")  # These keys quote the document.
_SECONDS = re.compile(r"[0-9]{1,9}(?:\.[0-9]+)?")


class TooLong(Exception):
    """The request does not fit the model's context. A smaller one may."""


class ParameterRefused(Exception):
    """The server rejected an optional parameter. The request is sent again without it."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def fault_of(
    status: int, body: object, headers: Mapping[str, str], place: str, optional: Collection[str] = ()
) -> Exception:
    """The exception for an error reply.

    `body` is the server's error object or text, and `place` its host and port. `optional` names the request's
    parameters that could be left out.
    """
    fields = list(_fields(body))
    labels = {value for name, value in fields if name in _LABELS}
    words = " ".join(value[:2000] for _, value in fields)[:8000]

    def environment(name: str, wait: float | None = None) -> Failure:
        message = Message(f"analysis.model_reply_{name}", place=place, status=status)
        return Failure.environment(f"model_{name}", message, wait)

    if status == 402 or labels & _SPENT:
        return environment("quota_spent")
    if labels & _FILTERED or (status in (400, 403) and _FLAGGED.search(words)):
        return refused()
    if status in (401, 403, 407) or "invalid_api_key" in labels:
        return environment("key_refused")
    if status == 413 or _OVER_THE_ALLOWANCE.search(words):
        return TooLong()
    if status == 429 or _THROTTLED.search(words):
        return environment("rate_limited", retry_after(headers))
    if status in _OVERLOADED or _NOT_LOADED.search(words):
        return environment("unavailable", retry_after(headers))
    if "json_validate_failed" in labels:  # Groq checks the model's answer itself.
        return InvalidReply(Message("analysis.model_answer_off_schema"))
    if _TOO_LONG.search(words):
        return TooLong()
    if status in (400, 422) and (name := _refused_parameter(fields, optional)):
        return ParameterRefused(name)
    if status == 404 or (status < 500 and _NO_SUCH_MODEL.search(words)):
        return environment("unknown")
    if status == 200 or status >= 500 or status in _WORTH_REPEATING or _CRASHED.search(words):
        return _server_error(status, place, retry_after(headers))
    return environment("bad_url" if status < 400 else "request_rejected")


def fault_within(error: object, place: str, optional: Collection[str]) -> Exception:
    """The exception for an error inside an HTTP 200, which gateways send before their upstream answers."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 200
    fault = fault_of(status, error, {}, place, optional)
    unexplained = "model_key_refused" if status == 403 else "model_request_rejected"
    return _server_error(200, place) if isinstance(fault, Failure) and fault.code == unexplained else fault


def _server_error(status: int, place: str, wait: float | None = None) -> Failure:
    if status == 200:
        message = Message("analysis.model_failed_midway", place=place)
    else:
        message = Message("analysis.model_failed", place=place, status=status)
    return Failure.transient("model_server_error", message, wait)


def _fields(body: object, name: str = "message", depth: int = 6) -> Iterator[tuple[str, str]]:
    """Every string in an error object, with its key, at any depth: servers nest errors in many ways."""
    if isinstance(body, str):
        yield name, body
    elif isinstance(body, list) and depth:
        for item in body:
            yield from _fields(item, name, depth - 1)
    elif isinstance(body, dict) and depth:
        for key, value in body.items():
            if key not in _ECHOES:
                yield from _fields(value, key, depth - 1)


def _refused_parameter(fields: list[tuple[str, str]], optional: Collection[str]) -> str | None:
    """The optional parameter that an error names, in its `param` field or else anywhere in it."""
    stated = [value for name, value in fields if name == "param"]
    if _REQUIRED_PARAMETERS.intersection(stated):
        return None
    texts = (*stated, " ".join(f"{name} {value[:2000]}" for name, value in fields))
    return next((name for text in texts for name in optional if re.search(rf"(?i)\b{name}\b", text)), None)


def refused() -> Failure:
    return Failure.permanent("model_refused", Message("analysis.model_refused"))


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds to wait according to the Retry-After header, which holds a number or a date."""
    if _SECONDS.fullmatch(milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if _SECONDS.fullmatch(asked := headers.get("retry-after", "")):
        return float(asked)
    try:
        moment = parsedate_to_datetime(asked)
    except (ValueError, OverflowError):
        return None
    return max((moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
