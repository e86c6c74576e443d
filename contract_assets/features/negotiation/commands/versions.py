"""Turning a command's arguments into the two versions to compare: files, ids, or an earlier version."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import opened_services
from contract_assets.cli.outputs import check_name, check_output
from contract_assets.cli.words import say, tr
from contract_assets.features.negotiation.commands.redlining import save
from contract_assets.features.negotiation.queries import comparing, redlining
from contract_assets.features.negotiation.queries.earlier_versions import EarlierVersions, earlier_versions
from contract_assets.features.negotiation.rules.models import Comparison, Version
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.decisions import login_name
from contract_assets.ledger.documents import NotFound
from contract_assets.pipeline.services import Services, WorkerPools
from contract_assets.resources.opening import NoHome
from contract_assets.settings import load_settings

_QUIET_SECONDS = 2  # Indexing that takes longer than this is announced.


def compare_named(
    names: list[str], our_side: str | None, docx: Path | None, reviewer: str | None
) -> Comparison:
    """With `docx`, the comparison is also written there as tracked changes."""
    if len(names) > 2:
        raise WrongCall(tr("Give two versions to compare, the older first."))
    if docx and docx.is_file() and any(Path(name).is_file() and docx.samefile(name) for name in names):
        raise WrongCall(
            tr("{docx} is one of the versions, so it is not replaced. Choose another name.", docx=docx)
        )
    with _opened(names, docx) as (pools, old, new):
        if docx:
            redline = redlining.comparison_redline(pools, old, new, reviewer or login_name())
            say(save(redline, docx), file=sys.stderr)
        return comparing.compare(pools, old, new, our_side)


@contextmanager
def _opened(names: list[str], output: Path | None) -> Iterator[tuple[WorkerPools, Version, Version]]:
    are_files = len(names) == 2 and all(Path(name).is_file() for name in names)
    # Two files need no ledger, unless it has to say whether the output may replace a file.
    if are_files and not (output and output.exists()):
        if output:
            check_name(output, ".docx")
        with closing(WorkerPools(load_settings(export=False))) as pools:
            yield pools, _file(pools, names[0]), _file(pools, names[1])
        return
    with ExitStack() as stack:
        try:
            services = stack.enter_context(opened_services())
        except NoHome:
            if missing := [name for name in names if "." in name and not Path(name).is_file()]:
                raise WrongCall(tr("There is no file {missing!r}.", missing=missing[0])) from None
            raise
        if output:
            with services.ledger.reading() as db:
                check_output(db, output, ".docx")
        new = version_named(services, names[-1])
        if len(names) == 2:
            old = version_named(services, names[0])
        elif new.document_id and (earlier := find_earlier(services.ledger, new.document_id).likeliest):
            old = comparing.stored_version(services, earlier.document_id)
        else:
            raise WrongCall(
                tr(
                    "No earlier version of {name} is known. Give both versions, the older first.",
                    name=new.name,
                )
            )
        yield services, old, new


def find_earlier(ledger: Ledger, document_id: str) -> EarlierVersions:
    found = earlier_versions(ledger, document_id, _QUIET_SECONDS)
    if not found.unindexed:
        return found
    say(tr("Indexing {unindexed} more documents, once.", unindexed=found.unindexed), file=sys.stderr)
    return earlier_versions(ledger, document_id)


def _file(pools: WorkerPools, name: str) -> Version:
    with (path := Path(name)).open("rb") as file:
        return comparing.file_version(pools, path.name, file)


def version_named(services: Services, name: str) -> Version:
    try:
        return _file(services, name) if Path(name).is_file() else comparing.stored_version(services, name)
    except NotFound as error:
        raise WrongCall(tr("There is no file {name!r}. {error}", name=name, error=error.message)) from None
