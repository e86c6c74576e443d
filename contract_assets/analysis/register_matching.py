"""Matching a side letter's fund and investor to the register."""

from collections.abc import Sequence

from contract_assets.analysis.models import Answer, Circumstances, Finding, Mention, RegisteredFund, Severity
from contract_assets.language.name_matching import Likeness, closest
from contract_assets.messages import Message

_MOST_CANDIDATES = 5


def resolve(mention: Mention, register: Sequence[str]) -> Mention:
    """Matches a name against the register's names. Two that fit equally well make it `ambiguous`."""
    likeness, candidates = closest(mention.name, register)
    if likeness <= Likeness.RELATED:
        match = "none"
    elif len(candidates) > 1:
        match = "ambiguous"
    else:
        match = "probable" if likeness == Likeness.SIMILAR else "exact"
    return mention.model_copy(update={"match": match, "candidates": tuple(candidates[:_MOST_CANDIDATES])})


def match_register(answer: Answer, circumstances: Circumstances) -> Answer:
    """Matches a letter's fund and investor, and adds a finding if it was uploaded to another fund.

    The investor is looked up in the fund of the upload, or else in the fund that the letter names.
    """
    register = circumstances.register_of_funds
    fund = answer.fund and resolve(answer.fund, [listed.name for listed in register if listed.name])
    uploaded_to = next((listed for listed in register if listed.slug == circumstances.fund), None)
    own = uploaded_to or named_fund(fund, register)
    names = own.investors if own else ()
    investor = answer.investor and resolve(answer.investor, names)
    others = tuple(resolve(other, names) for other in answer.co_investors)
    findings = answer.findings
    if fund and uploaded_to and _is_another(fund, uploaded_to):
        message = Message(
            "analysis.other_fund", named=fund.name, uploaded_to=uploaded_to.name or uploaded_to.slug
        )
        findings = (
            Finding(rule="other_fund", severity=Severity.HIGH, message=message, spans=fund.spans),
            *findings,
        )
    return answer.model_copy(
        update={"fund": fund, "investor": investor, "co_investors": others, "findings": findings}
    )


def named_fund(mention: Mention | None, register: tuple[RegisteredFund, ...]) -> RegisteredFund | None:
    """The one fund of the register that the mention matches exactly, if there is one."""
    if mention is None or mention.match != "exact":
        return None
    named = [listed for listed in register if listed.name == mention.candidates[0]]
    return named[0] if len(named) == 1 else None


def _is_another(fund: Mention, uploaded_to: RegisteredFund) -> bool:
    if uploaded_to.name is None:  # With no name to compare, only a match to another fund counts.
        return fund.match == "exact"
    return fund.match == "none" or uploaded_to.name not in fund.candidates
