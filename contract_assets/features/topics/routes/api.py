"""The API of the topics."""

import io
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.topics import acts, exports
from contract_assets.features.topics.queries import answers, ranking, taught
from contract_assets.features.topics.rules.models import Answer, Progress, Summary, Topic, Verdict
from contract_assets.features.topics.rules.passages import LONGEST_EXAMPLE
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents
from contract_assets.web.dependencies import AppServices, DocumentId, InLanguage, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody

router = APIRouter(tags=["topics"], responses={"default": {"model": ErrorBody}})
_VERDICTS = {"yes": True, "no": False, "undo": None}
_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Example(Frozen):
    document_id: str
    place: str = Field(max_length=LONGEST_EXAMPLE, description="START-END, a clause's number, or its words.")


class NamedExample(Example):
    name: str


class NewVerdict(Example):
    verdict: Literal["yes", "no", "undo"]


class TopicAnswers(Frozen):
    topic: Topic
    answers: list[Answer]


class AnswerPage(Frozen):
    total: int  # The documents that the filter matches.
    answers: dict[str, list[Answer]]  # By document. One that has no text is left out.


@router.get("/topics")
def list_topics(services: AppServices) -> list[Summary]:
    with services.ledger.reading() as db:
        return [ranking.summary_of(db, topic) for topic in taught.all_topics(db)]


@router.post("/topics")
def teach(services: AppServices, reviewer: Reviewer, given: NamedExample) -> Summary:
    """Mark an example of the topic of this name. The first example makes the topic."""
    with services.ledger.writing() as db:
        topic, document = (
            acts.open_topic(db, given.name, reviewer),
            documents.find(db, one_line(given.document_id)),
        )
        acts.judge(db, topic, document.id, given.place, reviewer, verdict=True)
        return ranking.summary_of(db, topic)


@router.get("/topics/{topic_id}")
def read_topic(services: AppServices, topic_id: int) -> Summary:
    with services.ledger.reading() as db:
        return ranking.summary_of(db, taught.get(db, topic_id))


@router.get("/topics/{topic_id}/verdicts")
def list_verdicts(services: AppServices, topic_id: int) -> list[Verdict]:
    with services.ledger.reading() as db:
        return taught.verdicts_on(db, taught.get(db, topic_id))


@router.post("/topics/{topic_id}/verdicts")
def judge(services: AppServices, reviewer: Reviewer, topic_id: int, given: NewVerdict) -> Summary:
    """Say yes or no to a passage, in place of any verdict on its words."""
    with services.ledger.writing() as db:
        topic, document = taught.get(db, topic_id), documents.find(db, one_line(given.document_id))
        acts.judge(db, topic, document.id, given.place, reviewer, verdict=_VERDICTS[given.verdict])
        return ranking.summary_of(db, topic)


@router.post("/topics/{topic_id}/rank")
def rank_more(services: AppServices, topic_id: int) -> Progress:
    """Rank some hundreds of documents. Repeat it until `ranked` is `total`."""
    return acts.rank_more(services.ledger, read_topic(services, topic_id).topic)


@router.get("/topics/{topic_id}/suggestions")
def suggest(services: AppServices, topic_id: int) -> answers.Suggestions:
    """The likeliest passages that nobody has judged, and those whose verdicts would teach most."""
    with services.ledger.reading() as db:
        return answers.suggestions_for(db, taught.get(db, topic_id))


@router.get("/topics/{topic_id}/answers")
def list_answers(services: AppServices, topic_id: int, which: Annotated[Filter, Query()]) -> AnswerPage:
    """The topic's passages in one page of the documents that `GET /documents` would list."""
    with services.ledger.reading() as db:
        topic, ids = taught.get(db, topic_id), listing.ids_of(db, which)
        page = ids[which.offset : which.offset + which.limit]
        return AnswerPage(total=len(ids), answers=answers.answers_of(db, topic, page))


@router.get("/documents/{document_id}/topics")
def topics_in(services: AppServices, key: DocumentId) -> list[TopicAnswers]:
    """Every topic, with its passages in this document. Empty if the document has no text."""
    with services.ledger.reading() as db:
        found = [(topic, answers.answers_of(db, topic, [key])) for topic in taught.all_topics(db)]
    return [TopicAnswers(topic=topic, answers=own[key]) for topic, own in found if own]


@router.get("/topics/{topic_id}/export.{ending}", response_class=Response)
def export(
    services: AppServices, topic_id: int, ending: Literal["xlsx", "csv"], words: InLanguage
) -> Response:
    """The topic's passages in the whole archive. The workbook has its verdicts too."""
    with services.ledger.reading() as db:
        topic, ids = taught.get(db, topic_id), listing.ids_of(db, Filter())
        verdicts = taught.verdicts_on(db, topic)
    exports.write_topic(
        file := io.BytesIO(), ending, answers.in_archive(services.ledger, topic, ids), verdicts, words
    )
    return download(file.getvalue(), f"{topic.name}.{ending}", _MEDIA_TYPES[ending])


@router.post("/topics/{topic_id}/forget", status_code=204)
def forget(services: AppServices, topic_id: int) -> None:
    """Remove the topic with all its verdicts."""
    with services.ledger.writing() as db:
        acts.forget(db, taught.get(db, topic_id))
