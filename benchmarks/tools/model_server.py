"""Try the model engine against a real OpenAI-compatible server: the protocol, not the accuracy.

    python -m benchmarks model-server http://127.0.0.1:8080/v1 MODEL

A key is taken from OPENAI_API_KEY. The documents are made up. Exits 1 if a check fails.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.model import faults
from contract_assets.analysis.model.engine import find_clauses
from contract_assets.analysis.model.reading import Reader
from contract_assets.analysis.model.replies import terms_schema
from contract_assets.analysis.model.server import Request, Server
from contract_assets.analysis.model.terms import fill_terms
from contract_assets.analysis.model.tokens import fewest_tokens, likely_tokens
from contract_assets.analysis.models import Question
from contract_assets.language.text import DocumentText
from contract_assets.messages.failures import Failure
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import DocumentForm

CONTRACT = "1. Покупатель платит 500 рублей до 1 мая 2030 года.\n2. За просрочку начисляется пеня 1% в день."
LETTER = "Alder Fund II, L.P. agrees with Birch Pension Trust.\n1. The management fee is reduced by 0.25%."


class Trial:
    def __init__(self, url: str, model: str, seconds: float) -> None:
        self.server, self.model = Server(url, os.environ.get("OPENAI_API_KEY"), seconds), model

    def analysis(self, words: str, kind: Kind) -> str:
        text = DocumentText.of_lines(words)
        answer = find_clauses(
            Question(text, kind, load_catalogue(kind), None), Reader(self.server, self.model)
        )
        found = (*answer.clauses, *answer.findings, *filter(None, (answer.investor, answer.fund)))
        assert all(span.matches(text.text) for one in found for span in one.spans), "a span is not grounded"
        return (
            f"{len(answer.clauses)} drafts, {len(answer.findings)} findings, "
            f"{answer.rejected_quotes} quotes rejected, tokens: {answer.tokens}"
        )

    def prescreen(self) -> str:
        nothing, reader = Terms(document_form=DocumentForm.CONTRACT), Reader(self.server, self.model)
        terms = fill_terms(DocumentText.of_lines(CONTRACT), nothing, reader)
        return f"filled {list(terms.from_model)}, tokens: {reader.tokens}"

    def counting(self) -> str:
        """A whole prompt must never look truncated, and a limit on the answer must show."""
        request = self._request(f"{CONTRACT}\n{LETTER}")
        completion = self.server.complete(request, most_tokens=1)
        fewest, likely = fewest_tokens(request.document), likely_tokens(request.document)
        assert completion.prompt_tokens >= fewest, "the server counts fewer tokens than any tokenizer makes"
        return f"{completion.prompt_tokens} counted, {likely} expected; cut off: {completion.is_cut_off}"

    def overflow(self) -> str:
        context = self.server.context_tokens(self.model)
        if context is None or context > 32_768:
            return "not tried: the server states no context, or one that is costly to fill"
        request = self._request("word " * context * 2)
        try:
            counted = self.server.complete(request, most_tokens=1).prompt_tokens
        except faults.TooLong:
            return f"the server states {context} tokens, and its refusal of more is understood"
        assert counted < fewest_tokens(request.document), "the server took more than the context it states"
        return f"the server cuts in silence, at {counted} tokens, and that is noticed"

    def _request(self, words: str) -> Request:
        return Request(self.model, "Answer in JSON.", words, terms_schema(["currency"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("model")
    parser.add_argument("--seconds", type=float, default=600, help="the timeout of each request")
    args = parser.parse_args()
    trial = Trial(args.url, args.model, args.seconds)
    checks: dict[str, Callable[[], str]] = {
        "token counts": trial.counting,
        "too long a prompt": trial.overflow,
        "prescreen": trial.prescreen,
        "side letter": lambda: trial.analysis(LETTER, Kind.ISL),
        "contract": lambda: trial.analysis(CONTRACT, Kind.CONTRACT),
    }
    failed = False
    for name, check in checks.items():
        started = time.monotonic()
        try:
            outcome = f"ok: {check()}"
        except (Failure, AssertionError) as error:
            outcome, failed = f"FAILED: {error}", True
        print(f"{name} ({time.monotonic() - started:.0f} s): {outcome}", flush=True)
    sys.exit(failed)
