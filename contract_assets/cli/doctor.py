"""The checks of `contracts doctor`."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Literal

from rich.text import Text

from contract_assets.analysis.rule_files import check_rule_files
from contract_assets.cli.options import opened_ledger
from contract_assets.cli.tables import console, plain_table
from contract_assets.cli.words import label, shown, tr
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import queue
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import audit, model_calls
from contract_assets.pipeline.services import Services
from contract_assets.resources.opening import NoHome, open_ledger, open_store
from contract_assets.settings import Settings, load_settings

State = Literal["ok", "warning", "failed"]
_STYLES = {"ok": "green", "warning": "yellow", "failed": "red"}


class Checked(Frozen):
    name: str
    state: State
    detail: Message


class Diagnosis(Frozen):
    ok: bool
    checks: tuple[Checked, ...]
    problems: tuple[audit.Problem, ...]


def examine() -> Diagnosis:
    """Run every check. A missing Tesseract, LibreOffice or unar only warns: most files need none."""
    settings = load_settings()
    checks = [
        Checked(name="settings", state="ok", detail=Message("cli.doctor_home", home=str(settings.home))),
        _check("rules", lambda: check_rule_files(settings.rules_folder)),
        database := _check("database", _database),
        store := check_store(settings),
        *check_broker_and_workers(settings),
        _check("ocr", _ocr, otherwise="warning"),
        _check("doc", _libreoffice, otherwise="warning"),
        _check("rar", _unar, otherwise="warning"),
        _check("model", lambda: model_calls.check(settings)),
    ]
    problems: list[audit.Problem] = []
    if database.state == store.state == "ok":
        with closing(Services(settings, open_ledger(settings), open_store(settings))) as services:
            problems = list(audit.audit(services))
            refused = audit.refused_files(services)
        detail = Message("cli.doctor_problems", n=len(problems)) if problems else Message("cli.doctor_agrees")
        checks.append(Checked(name="audit", state="failed" if problems else "ok", detail=detail))
        checks += [
            Checked(name="inbox", state="warning", detail=Message.joined([at, why], ": "))
            for at, why in refused.items()
        ]
    is_sound = all(check.state != "failed" for check in checks)
    return Diagnosis(ok=is_sound, checks=tuple(checks), problems=tuple(problems))


def check_store(settings: Settings) -> Checked:
    return _check("store", lambda: open_store(settings).check())


def check_broker(settings: Settings) -> Checked:
    from contract_assets.orchestration.celery_config import broker_url

    url = broker_url(settings)  # This reports a missing Celery, so it precedes the import.
    from contract_assets.orchestration import celery_heartbeat

    return _check("broker", lambda: celery_heartbeat.check(url))


def check_broker_and_workers(settings: Settings) -> Iterator[Checked]:
    if url := settings.celery_broker_url:
        yield (broker := check_broker(settings))
        if broker.state == "ok":
            from contract_assets.orchestration.celery_launcher import check_workers

            yield _check("workers", lambda: check_workers(url), otherwise="warning")


def _check(name: str, probe: Callable[[], str], otherwise: State = "failed") -> Checked:
    try:
        return Checked(name=name, state="ok", detail=Message.restore(probe()))
    except Failure as failure:
        return Checked(name=name, state=otherwise, detail=failure.message)
    except NoHome as missing:
        return Checked(name=name, state=otherwise, detail=missing.args[0])
    except OSError as error:
        return Checked(
            name=name, state=otherwise, detail=Message.verbatim(f"{error.filename or name}: {error.strerror}")
        )


def _database() -> str:
    with opened_ledger() as ledger, ledger.reading() as db:
        held = [
            Message.bilingual(f"{n} {it}", f"{label('status', it)}: {n}")
            for it, n in queue.depth(db).items()
            if n
        ]
        return Message.joined(
            [str(ledger.place), Message.joined(held, ", ") or Message("cli.doctor_empty")], ": "
        )


def _ocr() -> str:
    from contract_assets.extraction.ocr.tesseract import languages

    return Message("cli.doctor_tesseract", languages=list(languages()))


def _libreoffice() -> str:
    if path := shutil.which("soffice") or shutil.which("libreoffice"):
        return path
    raise Failure.environment("libreoffice_missing", Message("cli.libreoffice_missing"))


def _unar() -> str:
    from contract_assets.extraction.packed.rar import program

    return program()


def print_diagnosis(diagnosis: Diagnosis, *, as_json: bool) -> None:
    if as_json:
        print(diagnosis.model_dump_json())
        return
    table = plain_table(tr("Check"), tr("State"), tr("Detail"))
    for check in diagnosis.checks:
        table.add_row(
            label("check", check.name),
            Text(label("check", check.state), style=_STYLES[check.state]),
            Text(shown(check.detail)),
        )
    out = console()
    out.print(table)
    for problem in diagnosis.problems:
        out.print(f"{problem.code}: {problem.subject}: {shown(problem.message)}", soft_wrap=True)
