"""The asset of each document's key terms and routing."""

from collections.abc import Sequence
from decimal import Decimal

from contract_assets.assets.extracted_text import extracted_text
from contract_assets.features.search.queries import register
from contract_assets.ledger import shortfalls
from contract_assets.ledger.documents import Document
from contract_assets.ledger.shortfalls import Check
from contract_assets.orchestration.archive_checks import prescreen_current
from contract_assets.orchestration.document_assets import (
    Column,
    Table,
    Verdicts,
    document_asset,
    document_check,
)
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import Work
from contract_assets.prescreen.models import PrescreenResult


def described(columns: Sequence[register.Column]) -> list[Column]:
    """The register's columns, as Dagster shows them."""
    return [Column(c.name, "decimal" if c.type is Decimal else c.dtype, c.description) for c in columns]


TABLE = Table(described(register.TERM_COLUMNS), lambda results: register.frame_of_terms(dict(results)))


@document_check()
def fields_found(services: Services, found: Sequence[Document]) -> Verdicts:
    """A contract has as many of the ten key terms as the confidence threshold asks."""
    with services.ledger.reading() as db:
        return shortfalls.verdicts(db, Check.FIELDS_FOUND, [d.id for d in found if d.prescreen_result_id])


@document_asset(
    deps=[extracted_text],
    checks=[fields_found],
    archive_checks=[prescreen_current],
    kinds={"python"},
    table=TABLE,
)
def prescreen_results(work: Work) -> PrescreenResult | None:
    """Ten key terms, such as the parties, the total and the dates, each with the words that state it.

    They decide where the document goes next. These are the machine's values for this one document, as signed:
    `contract_register` has a contract's terms in force, with corrections and amendments.
    """
    return work.prescreen
