"""A cache of the model's valid answers, by request hash, so that a retry or backfill does not pay twice."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from contract_assets.ledger.database import Ledger, insert_unless_there
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.tables import model_answers


def count_answers(db: Connection, ids: Sequence[str]) -> int:
    of_documents = (model_answers.c.document_id.in_(chunk) for chunk in in_chunks(ids))
    return sum(db.scalar(select(func.count()).where(which)) or 0 for which in of_documents)


@dataclass(frozen=True)
class StoredAnswers:
    """The cache as one document uses it. An answer is deleted with the document that asked for it."""

    ledger: Ledger
    document_id: str

    def get(self, request_hash: str) -> str | None:
        query = select(model_answers.c.answer).where(model_answers.c.request_hash == request_hash).limit(1)
        with self.ledger.reading() as db:
            answer: str | None = db.scalar(query)
        return answer

    def put(self, request_hash: str, answer: str) -> None:
        row = {"document_id": self.document_id, "request_hash": request_hash, "answer": answer}
        with self.ledger.writing() as db:
            db.execute(insert_unless_there(model_answers), row)
