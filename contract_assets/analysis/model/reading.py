"""Sends a document to a model in parts, with a cache, a retry of an invalid reply, and truncation checks."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Generic, Protocol

from contract_assets.analysis.model import faults
from contract_assets.analysis.model.framing import frame
from contract_assets.analysis.model.outages import OutageCheck
from contract_assets.analysis.model.parts import Part, Passage, halves, parts_of
from contract_assets.analysis.model.replies import InvalidReply, Reply, Schema, parse
from contract_assets.analysis.model.server import Completion, Request, Server
from contract_assets.analysis.model.tokens import fewest_tokens, likely_tokens, looks_like_a_limit
from contract_assets.analysis.models import Tokens
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

DEFAULT_CONTEXT = 8192
# A request of fewer estimated tokens is assumed to fit. Checking it would double a short document's cost.
_SURELY_FITS = 3072
_LEAST_ROOM = 512  # Tokens for one passage and its reply.
_RESERVE = 400  # For the chat template, the repair's note, and the names and risks of a reply.
_PER_PASSAGE = 8  # Tokens for a passage's id and braces.
_PADDING = " pad" * 64
_REPAIR = (
    "\n\nYour last answer to this message was invalid: {}. Answer again with only the JSON object described."
)


class AnswerCache(Protocol):
    def get(self, request_hash: str) -> str | None: ...

    def put(self, request_hash: str, answer: str) -> None: ...


@dataclass(frozen=True)
class Task(Generic[Reply]):
    """The prompt and the reply format that are used for every part of a document."""

    instructions: str
    hints: Mapping[str, str]
    shape: type[Reply]
    schema: Callable[[Part], Schema]
    categories: Sequence[str] = ()
    reply_tokens: int = 0  # The tokens of reply to expect for each passage.
    # Whether a reply has reached a limit of the schema, and so may be incomplete.
    is_full: Callable[[Reply, Part], bool] = lambda reply, part: False


class _CutOff(Exception):
    """The reply stopped at the model's length limit."""


@dataclass
class Reader:
    """Makes one document's requests to one model. `tokens` counts what they cost, even after a failure."""

    server: Server
    model: str
    context_tokens: int | None = None
    cache: AnswerCache | None = None
    outages: OutageCheck | None = None
    tokens: Tokens = field(default_factory=Tokens)
    warnings: set[Message] = field(default_factory=set)
    _is_unchecked: bool = False  # A reply came without token counts, so its prompt may have been truncated.
    _too_long: float = float("inf")  # The size of the smallest request that the server did not take whole.
    _is_context_guessed: bool = False

    def context(self) -> int:
        """The model's context size: from the setting, else from the server, else a default that most have."""
        if self.context_tokens is None:
            stated = self.server.context_tokens(self.model)
            self.context_tokens, self._is_context_guessed = stated or DEFAULT_CONTEXT, not stated
        return self.context_tokens

    def read(self, passages: Part, task: Task[Reply]) -> Iterator[tuple[Part, Reply]]:
        """Yield each part of the document with the model's reply, in order. A part too long is halved."""

        def cost(passage: Passage) -> int:
            return likely_tokens(passage.text) + _PER_PASSAGE + task.reply_tokens

        if passages:
            for part in parts_of(passages, self.room_for(task), cost):
                yield from self._read_part(part, task)

    def room_for(self, task: Task[Reply]) -> int:
        """The tokens of context that remain for the passages and the reply, after the prompt."""
        fixed = likely_tokens(task.instructions + frame((), task.hints)) + _RESERVE
        if self.context() < (needed := fixed + _LEAST_ROOM):
            message = Message("analysis.model_context_too_small", tokens=self.context(), needed=needed)
            raise Failure.environment("model_context_too_small", message)
        return self.context() - fixed

    def _read_part(self, part: Part, task: Task[Reply]) -> Iterator[tuple[Part, Reply]]:
        if (reply := self._cached(part, task)) is not None:
            self._spend(cached=1)
        elif len(part) == 1 or not self._is_known_to_be_too_long(part, task):
            reply = self._fresh(part, task)
        if reply is not None:
            yield part, reply
        else:
            for half in halves(part):
                yield from self._read_part(half, task)

    def _is_known_to_be_too_long(self, part: Part, task: Task[Reply]) -> bool:
        """Whether to split the part without asking the model.

        That is so if a request of its size has failed, or if the cache has a reply to its first half or
        quarter, which shows that an earlier run had to split it.
        """
        if _size(self._request(part, task)) >= self._too_long:
            return True
        while self.cache is not None and len(part) > 1:
            if self._cached(part := halves(part)[0], task) is not None:
                return True
        return False

    def _fresh(self, part: Part, task: Task[Reply]) -> Reply | None:
        """Ask the model and cache its reply. Returns None if the part must be split and asked again."""
        request, can_be_cut = self._request(part, task), len(part) > 1
        try:
            reply = self._valid_reply(request, task)
        except faults.TooLong:
            self._too_long = min(self._too_long, _size(request))
            if can_be_cut:
                return None
            message = Message("analysis.model_paragraph_too_long")
            raise Failure.environment("model_context_too_small", message) from None
        except _CutOff:
            if can_be_cut:
                return None
            raise _invalid(Message("analysis.model_answer_endless")) from None
        if task.is_full(reply, part):
            if can_be_cut:
                return None
            self.warnings.add(Message("analysis.model_list_full"))
        elif self.cache is not None:
            key = self._hash(request, is_unchecked=self._is_unchecked)
            self.cache.put(key, reply.model_dump_json(exclude_unset=True))
        return reply

    def _valid_reply(self, request: Request, task: Task[Reply]) -> Reply:
        try:
            return parse(self._ask(request), task.shape, request.schema, task.categories)
        except InvalidReply as fault:
            repair = request._replace(instructions=request.instructions + _REPAIR.format(fault))
        try:
            return parse(self._ask(repair), task.shape, request.schema, task.categories)
        except InvalidReply as fault:
            raise _invalid(Message("analysis.model_answer_unrepaired", cause=fault.cause)) from None

    def _ask(self, request: Request) -> str:
        completion = self._complete(request)
        if self._was_truncated(request, completion):
            raise faults.TooLong
        if completion.is_refusal:
            raise faults.refused()
        if completion.is_cut_off:
            room_left = self.context() - completion.prompt_tokens
            raise faults.TooLong if room_left < _LEAST_ROOM else _CutOff
        return completion.text

    def _was_truncated(self, request: Request, completion: Completion) -> bool:
        if not (counted := completion.prompt_tokens):
            self._warn_unchecked()
            return False
        if counted < fewest_tokens(request.instructions + request.document):
            return True
        known = self.server.taken_whole.get(self.model, 0)
        is_large = likely_tokens(request.instructions + request.document) > _SURELY_FITS
        is_untried = self._is_context_guessed and is_large and counted > known and not completion.is_cut_off
        if not (looks_like_a_limit(counted) or is_untried):
            return False
        # A round token count, or the highest yet from a server of unknown context size, may mean truncation.
        # To find out, send a longer prompt: if the count does not rise, the server truncates.
        padded = request._replace(instructions=request.instructions + _PADDING)
        try:
            raised = self._complete(padded, most_tokens=16).prompt_tokens
        except InvalidReply:  # A server that validates replies rejects this short one, and gives no count.
            return False
        if raised < counted + fewest_tokens(_PADDING):
            return True
        self.server.taken_whole[self.model] = max(known, counted)
        return False

    def _warn_unchecked(self) -> None:
        self._is_unchecked = True
        self.warnings.add(Message("analysis.model_no_token_counts"))

    def _complete(self, request: Request, most_tokens: int | None = None) -> Completion:
        if self.outages:
            return self.outages.complete(self._send, request, most_tokens)
        return self._send(request, most_tokens)

    def _send(self, request: Request, most_tokens: int | None) -> Completion:
        completion = self.server.complete(request, most_tokens)
        self._spend(completion.prompt_tokens, completion.completion_tokens)
        return completion

    def _spend(self, prompt: int = 0, completion: int = 0, cached: int = 0) -> None:
        self.tokens = Tokens(
            prompt=self.tokens.prompt + prompt,
            completion=self.tokens.completion + completion,
            cached_answers=self.tokens.cached_answers + cached,
        )

    def _cached(self, part: Part, task: Task[Reply]) -> Reply | None:
        if self.cache is None:
            return None
        request = self._request(part, task)
        stored = self.cache.get(self._hash(request))
        if not stored and (stored := self.cache.get(self._hash(request, is_unchecked=True))):
            self._warn_unchecked()
        try:
            return parse(stored, task.shape, request.schema, task.categories) if stored else None
        except InvalidReply:
            return None

    def _request(self, part: Part, task: Task[Reply]) -> Request:
        return Request(self.model, task.instructions, frame(part, task.hints), task.schema(part))

    def _hash(self, request: Request, *, is_unchecked: bool = False) -> str:
        """The cache key. A reply without token counts gets another key, so that a cache hit still warns."""
        # Two servers may give one name to different models.
        key = [self.server.url, *request, *(["unchecked"] if is_unchecked else [])]
        return sha256(json.dumps(key).encode()).hexdigest()


def _size(request: Request) -> int:
    return likely_tokens(request.document)


def _invalid(cause: Message) -> Failure:
    return Failure.permanent("invalid_model_output", Message("analysis.model_answer_invalid", cause=cause))
