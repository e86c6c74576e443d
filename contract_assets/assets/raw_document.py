"""The asset of the files as they came in."""

from datetime import datetime

from pydantic import Field

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.states import Source, Stage
from contract_assets.orchestration.archive_checks import every_file_accounted_for
from contract_assets.orchestration.document_assets import Column, document_asset, table_of
from contract_assets.pipeline.stages import Work


class RawDocument(Frozen):
    filename: str
    sha256: str
    size: int
    source: Source
    fund: str | None
    received: datetime
    content: bytes = Field(repr=False)


TABLE = table_of(
    [
        Column("filename", "string", "The name under which it first came."),
        Column("sha256", "string"),
        Column("size", "int", "In bytes."),
        Column("source", "string", "cli, upload, inbox, s3 or mail."),
        Column("fund", "string"),
        Column("received", "datetime"),
    ],
    rows=lambda file: [dict(file)],
)


@document_asset(archive_checks=[every_file_accounted_for], kinds={"file"}, table=TABLE)
def raw_document(work: Work) -> RawDocument | None:
    """A contract or side letter as it came in, stored under its SHA-256 hash and checked against it."""
    document = work.document
    if document.stage is Stage.RAW_DOCUMENT:
        return None
    stated = document.model_dump(include=set(RawDocument.model_fields))
    return RawDocument(**stated, received=document.created_at, content=work.data)
