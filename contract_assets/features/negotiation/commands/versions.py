"""Turning a command's arguments into the two versions to compare: files, ids, or an earlier version."""

import sys
from contextlib import closing
from pathlib import Path

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import opened_services
from contract_assets.features.negotiation.queries import comparing
from contract_assets.features.negotiation.queries.earlier_versions import EarlierVersions, earlier_versions
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import NotFound
from contract_assets.pipeline.services import Services, WorkerPools
from contract_assets.settings import load_settings

_QUIET_SECONDS = 2  # Indexing that takes longer than this is announced.


def compare_named(names: list[str], our_side: str | None) -> Comparison:
    if len(names) > 2:
        raise WrongCall("Give two versions to compare, the older first.")
    if len(names) == 2 and all(Path(name).is_file() for name in names):  # Two files need no ledger.
        with closing(WorkerPools(load_settings(export=False))) as pools:
            return comparing.compare(pools, _file(pools, names[0]), _file(pools, names[1]), our_side)
    if missing := [name for name in names if "." in name and not Path(name).is_file()]:
        raise WrongCall(f"There is no file {missing[0]!r}.")  # No id has a dot.
    with opened_services() as services:
        new = _version(services, names[-1])
        if len(names) == 2:
            old = _version(services, names[0])
        elif new.document_id and (earlier := find_earlier(services.ledger, new.document_id).likeliest):
            old = comparing.stored_version(services, earlier.document_id)
        else:
            raise WrongCall(
                f"No earlier version of {new.name} is known. Give both versions, the older first."
            )
        return comparing.compare(services, old, new, our_side)


def find_earlier(ledger: Ledger, document_id: str) -> EarlierVersions:
    found = earlier_versions(ledger, document_id, _QUIET_SECONDS)
    if not found.unindexed:
        return found
    print(f"Indexing {found.unindexed} more documents, once.", file=sys.stderr)
    return earlier_versions(ledger, document_id)


def _file(pools: WorkerPools, name: str) -> Version:
    with (path := Path(name)).open("rb") as file:
        return comparing.file_version(pools, path.name, file)


def _version(services: Services, name: str) -> Version:
    try:
        return _file(services, name) if Path(name).is_file() else comparing.stored_version(services, name)
    except NotFound as error:
        raise WrongCall(f"There is no file {name!r}. {error}") from None
