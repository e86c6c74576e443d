"""A side letter's fund and investor, matched against the current register, and the letter's date."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Circumstances, Mention
from contract_assets.analysis.register_matching import match_register, named_fund, resolve
from contract_assets.language.dates import find_dates
from contract_assets.language.frozen import Frozen
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText, one_line
from contract_assets.ledger import funds, results
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.funds import Commitment
from contract_assets.prescreen.models import Terms

_LETTERHEAD = 12  # Paragraphs.
_DATE_LABEL = len("Effective as of: .")


class Addressees(Frozen):
    """A side letter's fund and investor as today's register matches them."""

    fund: str | None  # A slug, where it is certain.
    fund_named: Mention | None
    investor: Mention | None
    doubt: str | None  # Why the fund of the upload may be the wrong one.


def addressees(db: Connection, document: Document, fund: str | None = None) -> Addressees | None:
    """Matches a letter on each call, since the register may be newer. None before the letter's analysis."""
    report = results.load_report(db, document)
    if report is None:
        return None
    register, as_written = funds.register(db), report.model_copy(update={"findings": ()})
    fund = fund or document.fund
    matched = match_register(as_written, Circumstances(fund=fund, register_of_funds=register))
    if fund is None and (named := named_fund(matched.fund, register)):
        fund = named.slug
    doubt = matched.findings[0].message if matched.findings else None
    return Addressees(fund=fund, fund_named=matched.fund, investor=matched.investor, doubt=doubt)


def holders(
    db: Connection, document: Document, chosen_fund: str | None, chosen_investor: str | None
) -> tuple[str | None, list[Commitment]]:
    """The fund, and the commitments that a side letter's clauses may apply to."""
    if document.kind is Kind.CONTRACT:
        return document.fund, []
    matched = addressees(db, document, chosen_fund and one_line(chosen_fund))
    if matched is None:
        raise ReviewRefused("not_ready", "The side letter has not been analysed. Send it to analysis first.")
    if (fund := matched.fund) is None:
        raise ReviewRefused(
            "fund_needed", "The letter's fund has no exact match in the register. Name the fund."
        )
    if matched.doubt and chosen_fund is None:
        raise ReviewRefused("fund_needed", f"{matched.doubt} Name the fund that you mean.")
    commitments = funds.commitments_of(db, fund)
    if not commitments:
        raise ReviewRefused("fund_needed", f"The register has no commitments to {fund!r}. Import them first.")
    if document.kind is Kind.MSL:
        return fund, commitments
    return fund, [_investor(matched.investor, chosen_investor, commitments)]


def _investor(written: Mention | None, chosen: str | None, commitments: list[Commitment]) -> Commitment:
    """The commitment of the investor that the person chose or the letter names. The match must be exact."""
    names = [commitment.investor for commitment in commitments]
    if chosen in names:
        return commitments[names.index(chosen)]
    mention = resolve(Mention(name=chosen, spans=()), names) if chosen else written
    if mention is None:
        raise ReviewRefused(
            "investor_needed", "No investor was found in the letter. Name one from the register."
        )
    if mention.match != "exact":
        hint = f" It may be: {'; '.join(mention.candidates)}." if mention.candidates else ""
        message = f"No investor of the fund is exactly {mention.name!r}. Name one from the register.{hint}"
        raise ReviewRefused("investor_needed", message)
    return commitments[names.index(mention.candidates[0])]


def date_of(text: DocumentText, terms: Terms | None) -> date | None:
    """A letter's date: from its key terms, or else a date that stands on its own line near the top."""
    if terms and (stated := terms.start_date or terms.contract_date):
        return stated
    scan = Scan(text)
    for line in text.paragraphs[:_LETTERHEAD]:
        for day in find_dates(scan, line.start, line.end):
            if day.end <= line.end and len(line.text) - (day.end - day.start) < _DATE_LABEL:
                return day.value
    return None
