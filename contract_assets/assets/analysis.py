"""The asset of each document's clauses and risks."""

from contract_assets.analysis.models import Report
from contract_assets.assets.prescreen_results import prescreen_results
from contract_assets.orchestration.document_assets import Column, document_asset, table_of
from contract_assets.pipeline.stages import Work


def _rows(report: Report) -> list[dict[str, object]]:
    rules = tuple(finding.rule for finding in report.findings)
    return [{**dict(report), "clauses": len(report.clauses), "findings": len(rules), "rules": rules}]


TABLE = table_of(
    [
        Column("engine", "string", "builtin or model."),
        Column("model", "string"),
        Column("clauses", "int", "How many clauses were found."),
        Column("findings", "int", "How many risks were found in the text as signed."),
        Column("rules", "tuple[string]", "The rule behind each finding."),
    ],
    rows=_rows,
)


@document_asset(deps=[prescreen_results], kinds={"python"}, table=TABLE)
def analysis(work: Work) -> Report | None:
    """The document's clauses, each with its category, and the risks that the playbook finds in them.

    They are those of its own text, as signed. `contract_register` has a contract as amended or restated.
    """
    return work.report
