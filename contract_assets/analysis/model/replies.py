"""The format of a model's replies: the JSON schemas that it is sent, and the types that validate them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError, ValidationInfo, create_model
from pydantic_core import ErrorDetails

from contract_assets.analysis.model.parts import MOST_PASSAGES
from contract_assets.analysis.models import Severity
from contract_assets.messages import Message
from contract_assets.prescreen.fields import ALL

Schema = dict[str, Any]
Reply = TypeVar("Reply", bound=BaseModel)

LONGEST_QUOTE = 160
LONGEST_EXPLANATION = 300
_LEVELS = ("high", "medium", "low")
_END_OF_THOUGHTS = "</think>"
_MOST_TAGS = 20


class InvalidReply(Exception):
    """A reply that does not fit its schema. The message never quotes the model, so it is safe to log."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


def _in_catalogue(category: str, info: ValidationInfo) -> str:
    if category not in (info.context or ()):
        raise ValueError(Message("analysis.model_answer_bad_category"))
    return category


CategoryId = Annotated[str, AfterValidator(_in_catalogue)]


class Source(BaseModel):
    paragraphs: list[int]
    quote: str


class ClauseReply(BaseModel):
    sources: list[Source]
    category: CategoryId
    confidence: Literal["high", "medium", "low"]


class RiskReply(Source):
    category: CategoryId
    explanation: str
    severity: Severity


class Fact(StrEnum):
    """What a model may point at in a side letter, beside its clauses. The prompts explain each."""

    OTHER_INVESTOR = auto()
    DATE = auto()
    RESTATES = auto()
    WHO = auto()
    PERSONAL = auto()
    LAPSES_ON_TRANSFER = auto()
    LAPSES_ON_DEFAULT = auto()
    NOT_ELECTABLE = auto()
    NOT_DISCLOSABLE = auto()
    IS_BURDEN = auto()
    FEE_REDUCTION = auto()
    FEE_RATE = auto()
    CARRY_RATE = auto()


class FactReply(Source):
    fact: Fact


class AnalysisReply(BaseModel):
    investor: Source | None = None
    fund: Source | None = None
    clauses: list[ClauseReply]
    facts: list[FactReply] = []
    risks: list[RiskReply]


class TermReply(Source):
    """The value of a term, and the words that the model says state it."""

    value: str


class QuestionReply(BaseModel):
    answer: TermReply | None


_ASKED: dict[str, Any] = {field.name: (TermReply | None, None) for field in ALL if field.ask_model}
# A model's answer about missing terms. It has an attribute for each field that a model may be asked for.
TermsReply: type[BaseModel] = create_model("TermsReply", **_ASKED)


def most_clauses(passages: int) -> int:
    """A generous limit on a reply's clauses. It is a power of two, since servers compile each new schema."""
    return max(8, 1 << (passages * 3 // 2).bit_length())


def analysis_schema(categories: Sequence[str], names: Sequence[str], passages: int) -> Schema:
    """The schema of an analysis reply. `names` says which of "investor" and "fund" to ask a letter for."""
    category, level = _one_of(categories), _one_of(_LEVELS)
    clause = _object(sources=_list(_source(), 4, least=1), category=category, confidence=level)
    risk = _source(category=category, explanation=_string(LONGEST_EXPLANATION), severity=level)
    limit = most_clauses(passages)
    return _object(
        **{name: _or_null(_source()) for name in names},
        clauses=_list(clause, limit),
        **({"facts": _list(_source(fact=_one_of([fact.value for fact in Fact])), limit)} if names else {}),
        risks=_list(risk, min(limit // 2, 12)),
    )


def terms_schema(fields: Sequence[str]) -> Schema:
    return _object(**{field: _or_null(_source(value=_string(LONGEST_QUOTE))) for field in fields})


def parse(text: str, shape: type[Reply], schema: Schema, categories: Sequence[str]) -> Reply:
    """Validate a reply. The schema's length limits only make a model stop, so they are not checked."""
    if not (bare := _bare(text)):
        raise InvalidReply(Message("analysis.model_answer_empty"))
    try:
        reply = shape.model_validate_json(bare.encode(errors="replace"), context=categories)
    except ValidationError as error:
        raise InvalidReply(Message.joined(map(_fault, error.errors()[:3]), "; ")) from None
    given = {*reply.model_fields_set, "facts"}  # A prompt of the user's own need not ask for facts.
    if missing := [name for name in schema["required"] if name not in given]:
        raise InvalidReply(Message("analysis.model_answer_lacks", names=missing))
    return reply


def _bare(text: str) -> str:
    """The JSON in a reply, without a reasoning model's thoughts or a Markdown code fence.

    The opening <think> tag is often missing, and a closing tag may be quoted in the thoughts or the answer.
    So the answer starts at the first place from which the rest is valid JSON.
    """
    for tags in range(min(text.count(_END_OF_THOUGHTS), _MOST_TAGS) + 1):
        rest = text.split(_END_OF_THOUGHTS, tags)[-1].strip().removeprefix("```json").strip("`").strip()
        with suppress(ValueError, RecursionError):
            json.loads(rest)
            break
    return rest


def _fault(error: ErrorDetails) -> Message:
    if not error["loc"]:
        return Message("analysis.model_answer_not_object")
    problem = error["ctx"]["error"].args[0] if error["type"] == "value_error" else error["msg"]
    return Message.joined([".".join(map(str, error["loc"])), problem], ": ")


def _source(**more: Schema) -> Schema:
    paragraph = {"type": "integer", "minimum": 1, "maximum": MOST_PASSAGES}
    return _object(paragraphs=_list(paragraph, 24, least=1), quote=_string(LONGEST_QUOTE), **more)


def _object(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _list(item: Schema, most: int, least: int = 0) -> Schema:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def _string(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def _one_of(values: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}
