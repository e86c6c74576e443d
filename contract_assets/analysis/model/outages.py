"""Tells an outage of the model server from a fault that only one document causes.

The reply alone cannot tell: a dead backend and a document that breaks the server both give a 500. So we send
a probe, which is the same request with made-up text, to see whether the server answers others.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass

from contract_assets.analysis.model import faults
from contract_assets.analysis.model.replies import InvalidReply
from contract_assets.analysis.model.server import Completion, Request
from contract_assets.analysis.model.tokens import likely_tokens
from contract_assets.messages import Message
from contract_assets.messages.failures import MODEL_BROKE, MODEL_NOT_SERVING, Failure, FailureClass

Send = Callable[[Request, int | None], Completion]

# These usually mean a wrong setting, but a firewall or a gateway also sends them for one document's words.
# A spent quota is not among them: the last of an account's credit pays for a probe, but for no document.
_REJECTIONS = ("model_request_rejected", "model_key_refused", "model_unknown", "model_bad_url")
_SENTENCE = "The Buyer shall pay for the goods on delivery. "
_PROBE_REPLY_TOKENS = 16
_CONFIRMATIONS = 2  # One probe may pass only because the outage has just ended.


@dataclass
class OutageCheck:
    """Wraps the requests of one attempt at one document, and probes the server when one fails.

    An outage is raised as an environment failure, which spends no attempt. A fault that only this document
    causes is raised as transient, so the document can reach the dead letters.
    """

    last_failure: Failure | None = None  # The server's fault in the document's previous attempt.
    _was_up: bool = False

    def complete(self, send: Send, request: Request, most_tokens: int | None) -> Completion:
        last = self.last_failure
        # If this document crashes the server, a probe sent after it always fails. So a retry probes first.
        if last and last.code in MODEL_BROKE and not self._was_up:
            if fault := _probe(send, request):
                raise Failure.environment(last.code, last.message, fault.retry_after)
            self._was_up = True
        confirmed = 0
        while True:
            try:
                return send(request, most_tokens)
            except Failure as failure:
                if failure.code in MODEL_BROKE and not self._was_up and _probe(send, request):
                    raise Failure.environment(failure.code, failure.message, failure.retry_after) from None
                is_rejection = failure.code in _REJECTIONS
                if not (is_rejection or (last and failure.code in MODEL_NOT_SERVING)):
                    raise
                # A limit on tokens lets a short request through, so that probe is as long as the real one.
                size = likely_tokens(request.document) if failure.code == "model_rate_limited" else 0
                if _probe(send, request, size):
                    raise
                if (confirmed := confirmed + 1) == _CONFIRMATIONS:
                    code = "model_request_rejected" if is_rejection else failure.code
                    message = Message("analysis.model_rejects_document")
                    raise Failure.transient(code, message, failure.retry_after) from None


def _probe(send: Send, request: Request, tokens: int = 0) -> Failure | None:
    """Send the request with made-up text. Returns the failure, or None if the server answers at all."""
    text = _SENTENCE * (tokens // likely_tokens(_SENTENCE) + 1)
    document = json.dumps({"hints": {}, "under": "", "paragraphs": [{"id": 1, "text": text}]})
    try:
        send(request._replace(document=document), _PROBE_REPLY_TOKENS)
    except (faults.TooLong, InvalidReply):
        return None
    except Failure as failure:
        return None if failure.failure_class is FailureClass.PERMANENT else failure
    return None
