"""Finding a stored document by its id or by its file's name, and suggesting names."""

from collections import Counter
from itertools import islice

from sqlalchemy import Connection, select

from contract_assets.language.folding import fold_case
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, tables
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.messages import Message

_SUGGESTED, _NAMED_IN_ERROR = 50, 5


def document_named(db: Connection, name: str) -> Document:
    """The document with this id or name, or else the only one whose id begins so or whose name holds it."""
    names, typed = names_of(db), one_line(name)
    wanted = fold_case(typed)
    for is_meant in (
        lambda key, _: key == typed,
        lambda _, label: label == wanted,
        lambda key, _: key.startswith(typed),
        lambda _, label: wanted in label,
    ):
        found = [key for key, label in names.items() if typed and is_meant(key, fold_case(label))]
        if len(found) == 1:
            return documents.get(db, found[0])
        if found:
            listed = [names[key] for key in found[:_NAMED_IN_ERROR]]
            raise NotFound(Message("negotiation.several_named", name=typed, names=listed))
    raise NotFound(Message("negotiation.none_named", name=typed))


def names_of(db: Connection) -> dict[str, str]:
    """Each document's name by its id, newest first. A name that two files share is followed by the id."""
    query = select(*tables.documents.c["id", "filename"])
    rows = db.execute(query.order_by(tables.documents.c.created_at.desc())).all()
    uses = Counter(fold_case(name) for _, name in rows)
    return {key: name if uses[fold_case(name)] == 1 else f"{name} ({key})" for key, name in rows}


def suggested(names: dict[str, str], typed: str = "") -> list[str]:
    wanted = fold_case(one_line(typed))
    return list(islice((name for name in names.values() if wanted in fold_case(name)), _SUGGESTED))
