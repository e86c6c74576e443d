"""A scripted OpenAI-compatible server on loopback.

    with ModelServer() as server:
        server.queue(rate_limited(retry_after=0), says("not JSON"))  # One a request, then valid answers.
        server.script = lambda asked: server_error() if "Ромашка" in asked.text else None
        environment = server.variables()

A step is a `Response`, a function from the request to one, or None for the valid answer.
"""

import json
import re
import ssl
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zlib import crc32

MODEL = "scripted"
_TOKEN = re.compile(r"[A-Za-z]{1,8}|\w{1,3}|[^\w\s]{1,3}")


@dataclass
class Asked:
    """One chat request."""

    body: dict
    headers: dict

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def text(self):
        return self.body["messages"][1]["content"]

    @property
    def document(self):
        return json.loads(self.text)

    @property
    def paragraphs(self):
        return {line["id"]: line.get("text") or line["note"] for line in self.document["paragraphs"]}

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]

    @property
    def is_probe(self):
        """Whether it is the made-up text by which the client sees if the server answers at all."""
        return "shall pay for the goods on delivery" in self.text

    @property
    def tokens(self):
        return len(_TOKEN.findall(self.instructions + self.text))

    def source(self, quote, **more):
        """The quote, with the id of the first paragraph that holds it."""
        number = next(number for number, words in self.paragraphs.items() if quote in words)
        return {"paragraphs": [number], "quote": quote, **more}


@dataclass
class Response:
    body: object = b""  # Bytes are sent as they are, anything else as JSON.
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0  # Seconds before the first byte.
    trickle: float = 0  # Seconds between the bytes of the body.
    cut_at: int | None = None  # Bytes of the body after which the connection closes.


def valid_answer(asked):
    """A clause for each paragraph of five words or more, whose category depends only on its text."""
    properties = asked.schema["properties"]
    answer = dict.fromkeys(properties)
    if "clauses" in properties:
        categories = properties["clauses"]["items"]["properties"]["category"]["enum"]
        answer |= {name: [] for name in ("facts", "risks") if name in properties}
        answer["clauses"] = [
            {
                "sources": [{"paragraphs": [number], "quote": " ".join(words.split()[:8])[:160]}],
                "category": categories[crc32(words.encode()) % len(categories)],
                "confidence": "high",
            }
            for number, words in asked.paragraphs.items()
            if len(words.split()) >= 5
        ]
    return answer


def says(content=valid_answer, *, finish_reason="stop", refusal=None, prompt_tokens=None, **delivery):
    """A completion. `content` is text, None, an object to send as JSON, or a function that makes one."""

    def respond(asked):
        made = content(asked) if callable(content) else content
        text = made if made is None or isinstance(made, str) else json.dumps(made, ensure_ascii=False)
        message = {"role": "assistant", "content": text, "refusal": refusal}
        usage = {
            "prompt_tokens": _not_round(asked.tokens) if prompt_tokens is None else prompt_tokens,
            "completion_tokens": len(_TOKEN.findall(text or "")),
        }
        choice = {"index": 0, "message": message, "finish_reason": finish_reason}
        return Response({"object": "chat.completion", "choices": [choice], "usage": usage}, **delivery)

    return respond


def _not_round(tokens):
    """A count near a round number draws a second request, which would take the next queued step."""
    while any(min(tokens % step, -tokens % step) <= 8 for step in (1000, 1024)):
        tokens += 1
    return tokens


def error(status, message="Something went wrong.", *, headers=None, **fields):
    return Response({"error": {"message": message, **fields}}, status, headers or {})


def rate_limited(retry_after=None):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return error(429, "Rate limit reached.", code="rate_limit_exceeded", headers=headers)


def server_error(status=500):
    return error(status, type="server_error")


def loading():
    """As llama.cpp answers until its model is in memory."""
    return error(503, "Loading model", type="unavailable_error", code=503)


def completes(finish_reason="stop", **message):
    """A completion whose message has these fields and no others."""
    return Response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def quota_spent():
    return error(429, "You exceeded your quota.", type="insufficient_quota", code="insufficient_quota")


def bad_key():
    return error(401, "Incorrect API key.", code="invalid_api_key")


def context_exceeded():
    return error(400, "The request exceeds the available context size.", type="exceed_context_size_error")


def refusal():
    return says(None, refusal="I cannot help with that.")


def cut_off():
    return says('{"clauses": [{"sour', finish_reason="length")


def hang_up():
    return says(cut_at=20)


def refusing_above(tokens):
    """A script for a server with a small context that says so."""
    return lambda asked: context_exceeded() if asked.tokens > tokens else None


def truncating_at(tokens):
    """A script for one that cuts the prompt in silence, and answers for what is left of it."""
    blind = says({"clauses": [], "risks": []}, prompt_tokens=tokens)
    return lambda asked: blind if asked.tokens > tokens else None


class ModelServer:
    """`asked` lists the chat requests, and `most_at_once` is how many were ever open together."""

    def __init__(self, script=None, *, key=None, context_tokens=None, certificate=None):
        self.script, self.key = script, key
        self.listing = Response({"data": [{"id": MODEL, "meta": {"n_ctx": context_tokens}}]})
        self.asked, self.paths, self.most_at_once = [], [], 0
        self._steps, self._open, self._lock = deque(), 0, threading.Lock()
        self._closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self._http.server_port}/v1"
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(*certificate)
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def queue(self, *steps):
        self._steps.extend(steps)

    def variables(self):
        """The settings that send analysis here."""
        key = {"OPENAI_API_KEY": self.key} if self.key else {}
        return {"CONTRACTS_LLM_MODEL": MODEL, "OPENAI_BASE_URL": self.url, **key}

    def _answer(self, asked):
        with self._lock:
            self.asked.append(asked)
            self._open += 1
            self.most_at_once = max(self.most_at_once, self._open)
            step = self._steps.popleft() if self._steps else self.script
        try:
            if self.key and asked.headers.get("authorization") != f"Bearer {self.key}":
                return bad_key()
            while not isinstance(step, Response):
                step = (step or says())(asked)
            self._closing.wait(step.delay)
            return step
        finally:
            with self._lock:
                self._open -= 1


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.owner.paths.append(self.path)
        self._send(self.server.owner.listing if self._route() == "/v1/models" else error(404))

    def do_POST(self):
        self.server.owner.paths.append(self.path)
        content = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(content) < length:  # The client was killed as it wrote.
            return
        asked = Asked(json.loads(content), {name.lower(): value for name, value in self.headers.items()})
        self._send(
            self.server.owner._answer(asked) if self._route() == "/v1/chat/completions" else error(404)
        )

    def _route(self):
        return self.path.partition("?")[0]

    def _send(self, response):
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body), **response.headers}
        with suppress(ConnectionError):  # The client gave up.
            self.send_response(response.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            while response.trickle and body and not self.server.owner._closing.wait(response.trickle):
                self.wfile.write(body[:1])
                body = body[1:]
            self.wfile.write(body[: response.cut_at])

    def log_message(self, *_):
        pass
