"""A side letter's fund and investor, matched against the current register, and the letter's date."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.analysis.models import Circumstances, Mention
from contract_assets.analysis.register_matching import match_register, named_fund
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import funds, results
from contract_assets.ledger.documents import Document
from contract_assets.messages import Message


class Addressees(Frozen):
    """A side letter's fund and investor as today's register matches them."""

    fund: str | None  # The fund's slug, or None if the match is not exact.
    fund_named: Mention | None
    investor: Mention | None
    co_investors: tuple[Mention, ...]
    doubt: Message | None  # A warning if the letter names another fund than it was uploaded to.


def addressees(db: Connection, document: Document, fund: str | None = None) -> Addressees | None:
    """Match a letter with the register, which may have changed since the analysis. None if not analysed."""
    report = results.load_report(db, document)
    if report is None:
        return None
    register, as_written = funds.register(db), report.model_copy(update={"findings": ()})
    fund = fund or document.fund
    matched = match_register(as_written, Circumstances(fund=fund, register_of_funds=register))
    if fund is None and (named := named_fund(matched.fund, register)):
        fund = named.slug
    doubt = Message.restore(matched.findings[0].message) if matched.findings else None
    return Addressees(
        fund=fund,
        fund_named=matched.fund,
        investor=matched.investor,
        co_investors=matched.co_investors,
        doubt=doubt,
    )


def date_of(db: Connection, document: Document) -> date | None:
    """The day from which a letter says that it applies."""
    report = results.load_report(db, document)
    return report.dated.value if report and report.dated else None
