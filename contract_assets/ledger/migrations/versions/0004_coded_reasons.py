"""Give codes to the routing reasons that were stored in English, so that they can show in Russian too."""

import re
from functools import cache

import sqlalchemy as sa
from alembic import op
from pydantic_core import from_json, to_json

from contract_assets.messages import Message, catalogue
from contract_assets.prescreen import fields

revision = "0004"
down_revision = "0003"


@cache
def _coded(sentence: str) -> object:
    """A sentence that matches no wording in the catalogue stays as it is."""
    nouns = {str(field.in_sentence): field.in_sentence for field in fields.ALL}
    for name, wording in catalogue("prescreen").items():
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(str(wording["en"])))
        if found := re.fullmatch(pattern, sentence):
            values = {
                k: [nouns.get(part, part) for part in v.split(", ")] for k, v in found.groupdict().items()
            }
            return Message(f"prescreen.{name}", **values).stored()
    return sentence


def upgrade() -> None:
    db = op.get_bind()
    for name, key, column in (
        ("prescreen_results", "id", "content"),
        ("corrected_terms", "document_id", "routing"),
    ):
        table = sa.table(name, sa.column(key), sa.column(column))
        for row in db.scalars(sa.select(table.c[key])).all():
            stored = from_json(db.execute(sa.select(table.c[column]).where(table.c[key] == row)).scalar_one())
            stored["reasons"] = [
                _coded(each) if isinstance(each, str) else each for each in stored["reasons"]
            ]
            db.execute(table.update().where(table.c[key] == row).values({column: to_json(stored).decode()}))
