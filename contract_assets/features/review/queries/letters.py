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
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms

_LETTERHEAD = 12  # How many opening paragraphs are searched for the letter's date.
_DATE_LABEL = len("Effective as of: .")  # The most other text that a line with the date may have.


class Addressees(Frozen):
    """A side letter's fund and investor as today's register matches them."""

    fund: str | None  # The fund's slug, or None if the match is not exact.
    fund_named: Mention | None
    investor: Mention | None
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
    return Addressees(fund=fund, fund_named=matched.fund, investor=matched.investor, doubt=doubt)


def holders(
    db: Connection, document: Document, chosen_fund: str | None, chosen_investor: str | None
) -> tuple[str | None, list[Commitment]]:
    """The fund, and the commitments that a side letter's clauses may apply to."""
    if document.kind is Kind.CONTRACT:
        return document.fund, []
    matched = addressees(db, document, chosen_fund and one_line(chosen_fund))
    if matched is None:
        raise ReviewRefused("not_ready", Message("review.letter_not_analysed"))
    if (fund := matched.fund) is None:
        raise ReviewRefused("fund_needed", Message("review.fund_unmatched"))
    if matched.doubt and chosen_fund is None:
        raise ReviewRefused("fund_needed", Message("review.fund_in_doubt", doubt=matched.doubt))
    commitments = funds.commitments_of(db, fund)
    if not commitments:
        raise ReviewRefused("fund_needed", Message("review.no_commitments", fund=fund))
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
        raise ReviewRefused("investor_needed", Message("review.investor_not_found"))
    if mention.match != "exact":
        message = Message("review.investor_unmatched", name=mention.name)
        if mention.candidates:
            message = Message.joined(
                [message, Message("review.likely_investors", names="; ".join(mention.candidates))]
            )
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
