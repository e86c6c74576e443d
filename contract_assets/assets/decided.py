"""The external assets: what people decide. The sensor `confirmations` reports them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import dagster as dg
from sqlalchemy import Connection

from contract_assets.assets.prescreen_results import prescreen_results
from contract_assets.assets.review_drafts import review_drafts
from contract_assets.features.calendar.queries import activity as calendar
from contract_assets.features.compliance import queries as compliance
from contract_assets.features.mfn.queries import activity as mfn
from contract_assets.ledger import activity, live
from contract_assets.orchestration.document_assets import link_to
from contract_assets.orchestration.graph import GROUP

Observe = Callable[[Connection], Mapping[str, object]]


class Decided(NamedTuple):
    spec: dg.AssetSpec
    observe: Observe  # Counts and times that change whenever the asset does. All are empty until it exists.


def _external(deps: Sequence[dg.AssetKey] = ()) -> Callable[[Observe], Decided]:
    return lambda observe: Decided(
        dg.AssetSpec(
            observe.__name__,
            deps=deps,
            description=observe.__doc__,
            kinds={"sql"},
            metadata=link_to(observe),
            group_name=GROUP,
        ),
        observe,
    )


@_external(deps=[review_drafts.key])
def live_clauses(db: Connection) -> Mapping[str, object]:
    """The clauses that a person has confirmed. No run writes them."""
    return live.tally(db)._asdict() | activity.confirmations(db)._asdict()


@_external(deps=[prescreen_results.key])
def review_decisions(db: Connection) -> Mapping[str, object]:
    """People's corrections of terms, and their confirmations, rejections and deletions of documents."""
    return {"last_decision": activity.last_decision(db), "deleted_documents": activity.deletions(db)}


@_external()
def fund_register(db: Connection) -> Mapping[str, object]:
    """The funds' investors and their commitments, as a person has imported them."""
    return {"changes": activity.register_changes(db)}


@_external()
def mfn_entries(db: Connection) -> Mapping[str, object]:
    """What people have entered about a fund: transfers, defaults, grants, MFN rulings and elections."""
    return {"last_entry": mfn.last_act(db)}


@_external()
def calendar_entries(db: Connection) -> Mapping[str, object]:
    """What people have entered in the calendar: confirmed obligations, events and what was done."""
    return {"last_entry": calendar.last_act(db)}


@_external()
def compliance_entries(db: Connection) -> Mapping[str, object]:
    """The deliveries to investors that people have ticked, or taken back."""
    return {"last_entry": compliance.last_tick(db)}


DECIDED = (live_clauses, review_decisions, fund_register, mfn_entries, calendar_entries, compliance_entries)
