"""`contracts route --what-if`: shows how another routing policy would have routed the stored documents."""

import json
import os
from collections import Counter

from rich.text import Text

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.tables import console, plain_table
from contract_assets.cli.words import label, shown, tr
from contract_assets.language.currencies import currency_code
from contract_assets.ledger import approvals, documents, records
from contract_assets.ledger.database import Ledger
from contract_assets.prescreen.models import Decision, RoutingPolicy
from contract_assets.settings import SettingError, load_settings, settings_from


def policy_with(confidence: float | None, thresholds: list[str], auto_approve: bool | None) -> RoutingPolicy:
    """The configured routing policy with these options applied. They are parsed as the settings are."""
    load_settings()
    given = {"PRESCREEN_CONFIDENCE_THRESHOLD": confidence, "PRESCREEN_AUTO_APPROVE": auto_approve}
    variables = {name: str(value) for name, value in given.items() if value is not None}
    for threshold in thresholds:
        currency, _, amount = threshold.rpartition("=")
        code = currency_code(currency) if currency else ""
        if not amount.strip() or code is None:
            raise WrongCall(
                tr(
                    "--high-value-threshold: {threshold!r} should look like 500000 or USD=20000.",
                    threshold=threshold,
                )
            )
        variables[f"PRESCREEN_HIGH_VALUE_THRESHOLD_{code}".rstrip("_")] = amount
    try:
        return settings_from({**os.environ, **variables}).routing
    except SettingError as error:
        raise WrongCall(f"--high-value-threshold: {shown(error.args[0]).partition(': ')[2]}") from None


def print_what_if(ledger: Ledger, policy: RoutingPolicy, *, as_json: bool) -> None:
    with ledger.reading() as db:
        ids = documents.ids_with(db)
    now, then = Counter[Decision](), Counter[Decision]()
    changes = plain_table(tr("Document"), tr("Now"), tr("Would be"), tr("Because"))
    for record in records.stream(ledger, ids, text=False, drafts=False):
        if (terms := record.own_terms) is None:
            continue
        with ledger.reading() as db:
            routing = approvals.what_if(db, documents.get(db, str(record.id)), terms, policy)
        stored = terms.routing_decision
        now[stored] += 1
        then[routing.decision] += 1
        if as_json:
            line = {"id": record.id, "filename": record.filename, "now": stored, "would_be": routing.decision}
            print(json.dumps({**line, "reasons": routing.reasons}, ensure_ascii=False))
        elif routing.decision is not stored:
            changes.add_row(
                Text(record.filename),
                label("routing", stored),
                label("routing", routing.decision),
                Text("; ".join(map(shown, routing.reasons))),
            )
    if as_json:
        return
    totals = plain_table(tr("Decision"), tr("Now"), tr("Would be"))
    for decision in Decision:
        totals.add_row(label("routing", decision), str(now[decision]), str(then[decision]))
    out = console()
    if changes.row_count:
        out.print(changes, "")
    out.print(
        totals,
        "\n"
        + tr(
            "{row_count} of {total} would be routed otherwise. Nothing was changed.",
            row_count=changes.row_count,
            total=now.total(),
        ),
    )
