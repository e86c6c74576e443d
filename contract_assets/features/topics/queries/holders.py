"""Which documents have a topic, for the filter."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from sqlalchemy import Connection, select

from contract_assets.features.topics.queries import answers, taught
from contract_assets.features.topics.rules.learning import PROPOSED
from contract_assets.ledger import text_search
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.results import load_extraction
from contract_assets.ledger.tables import documents


def holders_of(db: Connection, name: str, ids: Sequence[str]) -> set[str]:
    """Those of the documents in which `answers.answers_of` finds a passage."""
    topic = taught.get(db, name)
    verdicts = taught.verdicts_on(db, topic)
    model, judged = taught.model_of(db, verdicts), {each.document_id for each in verdicts}
    known = _known_by(sha256(pickle.dumps((model.features, model.weights[model.features]))).digest())
    digests = dict(db.execute(select(documents.c.id, documents.c.text_digest)).tuples().all())
    for some in in_chunks([key for key in ids if (key, digests.get(key)) not in known], 200):
        for key, keys in text_search.keys_by_document(db, some).items():
            known[key, digests.get(key)] = any(each.confidence >= PROPOSED for each in model.score(keys))
    found = {key for key in ids if key not in judged and known.get((key, digests.get(key)))}
    # A person's no may have taken a document's only passage.
    asked = sorted(judged.intersection(ids))
    if asked:  # No clause's number is needed, so the texts are not cut into clauses.
        answered = answers.answers_of(db, topic, asked, lambda key: (load_extraction(db, key).text, ()))
        found |= {key for key, own in answered.items() if own}
    return found


@lru_cache(maxsize=8)
def _known_by(model_digest: bytes) -> dict[tuple[str, str | None], bool]:
    """Whether this model proposes a passage, by a document's id and text. It spares reading it again."""
    return {}
