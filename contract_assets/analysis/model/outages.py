"""Telling an outage of the model server from a fault that follows one document.

The reply alone cannot tell: a dead backend and a document that breaks the server both give a 500. So a
probe, which is the same request with made-up text, shows whether the server answers others.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass

from contract_assets.analysis.model import faults
from contract_assets.analysis.model.replies import InvalidReply
from contract_assets.analysis.model.server import Completion, Request
from contract_assets.analysis.model.tokens import likely_tokens
from contract_assets.messages.failures import MODEL_BROKE, MODEL_NOT_SERVING, Failure, FailureClass

Send = Callable[[Request, int | None], Completion]

_SENTENCE = "The Buyer shall pay for the goods on delivery. "
_PROBE_REPLY_TOKENS = 16
_CONFIRMATIONS = 2  # One probe may pass only because the outage has just ended.


@dataclass
class OutageCheck:
    """For one attempt at one document. It makes an outage an environment failure, and the rest transient."""

    last_failure: Failure | None = None  # Of the document's previous attempt.
    _was_up: bool = False

    def complete(self, send: Send, request: Request, most_tokens: int | None) -> Completion:
        last = self.last_failure
        # A document that crashes the server fails every probe after it, so its retry is probed before.
        if last and last.code in MODEL_BROKE and not self._was_up:
            if fault := _probe(send, request):
                raise Failure.environment(last.code, last.message, fault.retry_after)
            self._was_up = True
        confirmed = 0
        while True:
            try:
                return send(request, most_tokens)
            except Failure as failure:
                if failure.code not in MODEL_NOT_SERVING:
                    raise self._judged(failure, send, request) from None
                # A limit on tokens lets a short request through, so that probe is as long as the real one.
                size = likely_tokens(request.document) if failure.code == "model_rate_limited" else 0
                if last is None or _probe(send, request, size):
                    raise
                if (confirmed := confirmed + 1) == _CONFIRMATIONS:
                    raise _of_this_document(failure) from None

    def _judged(self, failure: Failure, send: Send, request: Request) -> Failure:
        if failure.code in MODEL_BROKE and not self._was_up and _probe(send, request):
            return Failure.environment(failure.code, failure.message, failure.retry_after)
        if isinstance(failure, faults.Rejected) and not _probe(send, request):
            return _of_this_document(failure)
        return failure


def _probe(send: Send, request: Request, tokens: int = 0) -> Failure | None:
    """The server's fault, or None if it answers. What the answer says does not matter."""
    text = _SENTENCE * (tokens // likely_tokens(_SENTENCE) + 1)
    document = json.dumps({"hints": {}, "under": "", "paragraphs": [{"id": 1, "text": text}]})
    try:
        send(request._replace(document=document), _PROBE_REPLY_TOKENS)
    except (faults.TooLong, InvalidReply):
        return None
    except Failure as failure:
        return None if failure.failure_class is FailureClass.PERMANENT else failure
    return None


def _of_this_document(failure: Failure) -> Failure:
    return Failure.transient(
        "model_request_rejected" if isinstance(failure, faults.Rejected) else failure.code,
        "The model server answers other requests, but turns this document away. "
        "See the server's log, or retry the document with another model or with none.",
        failure.retry_after,
    )
