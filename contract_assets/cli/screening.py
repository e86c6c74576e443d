"""`contracts screen`: stores the given files, runs them through the graph, and prints the results."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from contract_assets.cli.exits import FAILED, WrongCall, coded
from contract_assets.cli.progress_bar import bar, following
from contract_assets.cli.tables import print_lines, print_stored, print_table
from contract_assets.cli.words import say, tr
from contract_assets.extraction.archives import is_litter
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_size
from contract_assets.ledger import documents, funds, outbox, queue
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import FINISHED, Lane, Mode, Status
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import tasks
from contract_assets.pipeline.ingest import clean_name, ingest_files
from contract_assets.pipeline.ledger_calls import WORTH_SHARING, read_in_parts
from contract_assets.pipeline.receipts import Accepted, Receipt, Refused, json_lines_of, records_of
from contract_assets.pipeline.services import Services
from contract_assets.settings import ENV_FILE
from contract_assets.settings.destinations import destinations

_SETTINGS_FILE = Failure.permanent("unsupported", Message("cli.settings_file"))


def refuse_received_settings(paths: Sequence[Path]) -> None:
    """Refuse a `.env` that lies among the files: it could send them, and our keys, to another server."""
    if not ENV_FILE.is_file():
        return
    here = Path.cwd().resolve()
    visible = {entry.resolve() for entry in here.glob("[!.]*")}
    is_everything = len(visible) > 1 and visible <= {path.resolve() for path in paths}  # As by `screen *`.
    if is_everything or any(
        here.is_relative_to(path.resolve()) if path.is_dir() else path.parent.resolve() == here
        for path in paths
    ):
        raise WrongCall(
            tr(
                "{here} lies among the files to screen, and may have come with them. Nothing was read or "
                "sent. If it is yours, keep the documents in one subfolder. If not, delete it.",
                here=here / ENV_FILE,
            )
        )


def screen_paths(
    services: Services, paths: Sequence[Path], arrival: Arrival, *, as_json: bool, join: bool = False
) -> int:
    files = list(_files_in(paths, services.settings.home))
    if not files:
        raise WrongCall(tr("There are no files in {paths}.", paths=", ".join(map(str, paths))))
    say(*destinations(services.settings), sep="\n", file=sys.stderr)
    with services.ledger.reading() as db:
        if arrival.fund and arrival.fund not in funds.names(db):
            say(tr("The register has no fund {fund!r}, so it is added.", fund=arrival.fund), file=sys.stderr)
    if join:
        from contract_assets.pipeline.joining import join_files

        pages = (_content_of(file, services.settings.limits) for file in files)
        return finish_joined(services, join_files(services, pages, arrival), as_json=as_json)
    receipts = _store_all(services, files, arrival)
    run_to_end(services, [receipt.document_id for receipt in receipts if isinstance(receipt, Accepted)])
    return _print(services, receipts, as_json=as_json)


def _print(services: Services, receipts: Sequence[Receipt], *, as_json: bool) -> int:
    if as_json:
        parts = read_in_parts(services, json_lines_of, receipts)
        return _exit_status(print_lines(chain.from_iterable(parts)))
    load = partial(records_of, services.ledger, receipts, text=False)
    return _exit_status(print_table(services.ledger, load, len(receipts)))


def _content_of(file: Path | Refused, limits: Limits) -> tuple[str, bytes]:
    if isinstance(file, Refused):
        raise file.failure
    check_size(file.stat().st_size, limits)
    return str(file), file.read_bytes() if file.is_file() else b""


def finish_joined(services: Services, receipts: Sequence[Accepted], *, as_json: bool) -> int:
    """Process a joined document and its pages, and print the document alone."""
    run_to_end(services, [receipt.document_id for receipt in receipts])
    return _print(services, receipts[:1], as_json=as_json)


def _store_all(services: Services, files: Sequence[Path | Refused], arrival: Arrival) -> list[Receipt]:
    receipts: list[Receipt] = []
    fresh, stored = 0, 0
    warm_up = partial(
        tasks.warm_up, analyses=arrival.mode is not Mode.FAST, for_many=len(files) >= WORTH_SHARING
    )
    taken = ingest_files(services, [file for file in files if isinstance(file, Path)], arrival)
    try:
        with closing(taken), bar(tr("Storing"), len(files)) as show:
            for file in files:
                for receipt in [file] if isinstance(file, Refused) else next(taken):
                    receipts.append(receipt)
                    if isinstance(receipt, Accepted) and not receipt.duplicate:
                        fresh += 1
                        services.workers[Lane.QUICK].warm_up(warm_up, fresh)
                stored += 1
                show(stored, len(files))
    except KeyboardInterrupt:
        say(
            tr(
                "Stopped. Files not yet taken in: {n} of {other}. Run the same command again to finish; "
                "`contracts resume` finishes only those taken in.",
                n=len(files) - stored,
                other=len(files),
            ),
            file=sys.stderr,
        )
        raise
    return receipts


def finish_and_print(services: Services, ids: Sequence[str], *, as_json: bool) -> int:
    run_to_end(services, ids)
    return _exit_status(print_stored(services.ledger, ids, as_json=as_json, text=as_json))


def _files_in(paths: Sequence[Path], home: Path) -> Iterator[Path | Refused]:
    """Walk the paths, skipping system litter, hidden folders, Python packages and our own home."""
    seen = {home.resolve()}
    for path in paths:
        if not path.is_dir():
            yield from [] if is_litter(path.name) else [path]
            continue
        closed: list[OSError] = []
        for folder, subfolders, names in os.walk(path, onerror=closed.append, followlinks=True):
            if (place := Path(folder).resolve()) in seen:
                subfolders.clear()
                continue
            seen.add(place)
            subfolders[:] = sorted(name for name in subfolders if not is_litter(name))
            for name in [name for name in subfolders if name.startswith(".")]:
                subfolders.remove(name)
                if Path(folder, name).resolve() not in seen:
                    say(tr("Hidden, and passed over: {folder}", folder=Path(folder, name)), file=sys.stderr)
            for name in [name for name in subfolders if os.path.isfile(Path(folder, name, "__init__.py"))]:  # noqa: PTH113  # It never raises.
                subfolders.remove(name)
                say(tr("Python code, and passed over: {folder}", folder=Path(folder, name)), file=sys.stderr)
            for name in sorted(name for name in names if not is_litter(name)):
                yield Refused(clean_name(name), _SETTINGS_FILE) if _is_settings(name) else Path(folder, name)
        for error in closed:
            message = Message("cli.closed_folder", cause=str(error.strerror))
            yield Refused(clean_name(str(error.filename)), Failure.permanent("unreadable", message))


def _is_settings(name: str) -> bool:
    return name == ".env" or name.startswith(".env.")


def run_to_end(services: Services, ids: Sequence[str]) -> None:
    """Process these documents and wait. After Ctrl-C, say how many are left."""
    try:
        _run(services, ids)
    except KeyboardInterrupt:
        with services.ledger.reading() as db:
            everything = list({*ids, *documents.attachments_of(db, ids)})
            left = queue.count_unfinished(db, everything)
        say(
            tr(
                "Stopped. Documents left to finish: {left} of {n}. They are stored: run `contracts resume`, "
                "or the same command again.",
                left=left,
                n=len(everything),
            ),
            file=sys.stderr,
        )
        raise


def _run(services: Services, ids: Sequence[str]) -> None:
    """Run the job in this process. Dagster is slow to import, so that is skipped if nothing is left to do."""
    with services.ledger.reading() as db:
        everything = [*ids, *documents.attachments_of(db, ids)]
        if not queue.count_unfinished(db, everything) and not outbox.unsent(db, everything):
            return
    from contract_assets.jobs.documents import job_around
    from contract_assets.orchestration.instance import open_instance
    from contract_assets.orchestration.local_runs import finish

    job = job_around(services)
    with open_instance(services.settings) as instance, following(services.ledger, everything) as follow:
        broken = finish(services, instance, job, ids, follow)
    for failure in broken:
        say(tr("warning: {failure}", failure=coded(failure)), file=sys.stderr)


def _exit_status(statuses: Iterable[Status]) -> int:
    return 0 if set(statuses) <= set(FINISHED) else FAILED
