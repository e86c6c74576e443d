"""Printing a протокол and the answer to it. A document's words go in `Text`, so Rich reads no markup."""

from collections.abc import Iterator, Mapping, Sequence

from rich.text import Text

from contract_assets.cli.tables import console, plain_table
from contract_assets.cli.words import label, language, shown, tr
from contract_assets.features.negotiation.commands.printing import print_redline
from contract_assets.features.negotiation.queries.answers import Answer
from contract_assets.features.negotiation.queries.protocols import Protocol
from contract_assets.features.negotiation.rules.captions import blanks_in, particulars_of
from contract_assets.features.negotiation.rules.places import places_in
from contract_assets.features.negotiation.rules.protocol_form import Caption
from contract_assets.features.negotiation.rules.replies import Outcome
from contract_assets.features.negotiation.rules.wordings import OwnWording
from contract_assets.features.negotiation.rules.words import redline
from contract_assets.language.text import DocumentText
from contract_assets.messages import Message


def print_protocol(protocol: Protocol) -> None:
    findings = plain_table(tr("Key"), tr("Verdict"), tr("Severity"), tr("Clause"), tr("Finding"))
    for entry in protocol.findings:
        finding, lost = entry.finding, "" if entry.still_raised else " " + tr("(no longer raised)")
        clause, said = finding.clause_number or "", f"{finding.rule}{lost}: {shown(finding.message)}"
        findings.add_row(
            entry.key,
            label("verdict", entry.verdict),
            label("severity", finding.severity),
            Text(clause),
            Text(said),
        )
    rows = plain_table(tr("Row"), tr("Clause"), tr("Their wording"), tr("Our wording"), lines=True)
    for row in protocol.rows:
        ours = Text(
            tr("Proposed, for you to check: {wording}", wording=row.proposed)
            if row.doubts and row.proposed
            else row.point.ours
        )
        if comment := protocol.comments.get(row.key):
            ours.append("\n" + tr("Comment for them: {comment}", comment=comment), style="dim")
        rows.add_row(row.key, Text(row.point.citing), Text(row.point.theirs or ""), ours)
    out = console()
    out.print(findings if protocol.findings else tr("No findings."), "")
    out.print(
        rows if protocol.rows else tr("No rows yet. `contracts protocol accept` takes findings in."), ""
    )
    earlier = {row.key: row.earlier for row in protocol.rows} | {
        it.key: it.wordings for it in protocol.set_aside
    }
    _print_earlier(earlier)
    print_particulars(protocol.caption)
    for caution in cautions_of(protocol):
        out.print(Text(shown(caution), style="yellow"))


def _print_earlier(earlier: Mapping[str, Sequence[OwnWording]]) -> None:
    table = plain_table(tr("Row"), "N", tr("By"), tr("Earlier wording"))
    for key, wordings in earlier.items():
        for number, own in enumerate(wordings, 1):
            table.add_row(key, str(number), Text(own.reviewer), Text(own.text))
    if table.rows:
        console().print(table, "")


def print_particulars(caption: Caption) -> None:
    table = plain_table(tr("Particular"), tr("Value"))
    for name, value in particulars_of(caption).items():
        table.add_row(name, Text(value))
    console().print(table)


def print_places(text: DocumentText) -> None:
    table = plain_table(tr("Key"), tr("Clause"), tr("Their wording"))
    for place in places_in(text):
        table.add_row(place.key, Text(place.citation.written(language())), Text(place.span.quote))
    console().print(table)


def print_answer(answer: Answer) -> None:
    """Our own change for a point that they took or ignored, and otherwise theirs against our words."""
    counts = {it.value: sum(point.reply.outcome is it for point in answer.points) for it in Outcome}
    console().print(
        Text(shown(Message("negotiation.outcomes", name=answer.answer_name, **counts)), style="bold")
    )
    for point in answer.points:
        it = point.reply
        state = Message(f"negotiation.choice_{'open' if point.is_open else point.choice}")
        outcome = Message(f"negotiation.outcome_{it.outcome}")
        headline = f"{it.key}  {it.point.citing}: {shown(outcome)}; {shown(state)}"
        is_ours = it.has_our_wording or it.outcome is Outcome.IGNORED
        print_redline(headline, redline(it.first, it.ours) if is_ours else redline(it.ours, it.answer))
        for wording in ([point.agreed] if point.choice == "own" else []) + [*point.typed]:
            is_agreed = wording == point.agreed
            said = Message(f"negotiation.compromise_{'agreed' if is_agreed else 'earlier'}", wording=wording)
            console().print(Text(f"  {shown(said)}"))
    for caution in answer.cautions:
        console().print("", Text(shown(caution), style="yellow"), sep="\n")


def cautions_of(protocol: Protocol) -> Iterator[Message]:
    if not protocol.analysed:
        yield Message("negotiation.not_analysed")
    if protocol.is_scanned:
        yield Message("negotiation.contract_scanned")
    yield from cautions_of_caption(protocol.caption)
    yield from cautions_of_rows(protocol)


def cautions_of_rows(protocol: Protocol) -> Iterator[Message]:
    for number, row in enumerate(protocol.rows, 1):
        if row.doubts:
            doubts = Message.joined(doubt.message for doubt in row.doubts)
            yield Message(
                "negotiation.row_waiting", number=number, key=row.key, cited=row.point.citing, doubts=doubts
            )
        elif row.point.ours == row.point.theirs:
            yield Message("negotiation.row_unchanged", number=number, key=row.key)
        elif row.incomplete:
            yield Message("negotiation.row_incomplete", number=number, key=row.key)
        if row.outdated:
            yield Message(
                "negotiation.row_outdated", number=number, key=row.key, reviewer=row.edited_by or ""
            )


def cautions_of_caption(caption: Caption) -> Iterator[Message]:
    if not caption.confirmed:
        yield Message("negotiation.unconfirmed")
    if not any(party.is_ours for party in caption.parties):
        yield Message("negotiation.side_unknown")
    if blanks := blanks_in(caption):
        yield Message("negotiation.blank_particulars", names=blanks)
