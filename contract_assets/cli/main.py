"""The `contracts` program: it mounts the commands, and turns errors into exit statuses."""

import io
import logging
import os
import sys
from typing import Annotated

import typer

from contract_assets import __version__
from contract_assets.cli import intake_commands, operator_commands, reading_commands
from contract_assets.cli.exits import stated
from contract_assets.cli.usage import run_in_russian
from contract_assets.cli.words import language, say, tr
from contract_assets.features.access import commands as user_commands
from contract_assets.features.calendar.commands import obligations
from contract_assets.features.compliance import commands as compliance_commands
from contract_assets.features.counterparties import commands as counterparty_commands
from contract_assets.features.deletion import commands as deletion_commands
from contract_assets.features.families import commands as family_commands
from contract_assets.features.funds.commands import recording, reports, tidying
from contract_assets.features.funds.commands import register as fund_commands
from contract_assets.features.grid import commands as grid_commands
from contract_assets.features.mfn.commands import acting as mfn_commands
from contract_assets.features.negotiation.commands import negotiating
from contract_assets.features.review.commands import deciding as review_commands
from contract_assets.features.search import commands as search_commands
from contract_assets.features.topics import commands as topic_commands
from contract_assets.system.garbage_collector import collect_rarely

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)
for group in (
    intake_commands,
    reading_commands,
    search_commands,
    counterparty_commands,
    grid_commands,
    review_commands,
    family_commands,
    operator_commands,
    deletion_commands,
):
    app.add_typer(group.app)
app.add_typer(negotiating.app)
for part in (recording.app, reports.app, tidying.app):
    fund_commands.app.add_typer(part)
for part in (recording.shared, reports.shared):
    fund_commands.app.add_typer(part)
    mfn_commands.app.add_typer(part)
app.add_typer(fund_commands.app, name="funds")
app.add_typer(topic_commands.app, name="topic")
app.add_typer(user_commands.app, name="user")
app.add_typer(mfn_commands.app, name="mfn")
app.add_typer(compliance_commands.app, name="compliance")
app.add_typer(obligations.app, name="obligations")


def _print_version(asked: bool) -> None:
    if asked:
        say(__version__)
        raise typer.Exit


@app.callback()
def contracts(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Contract and side-letter intake: text, key terms, findings and review drafts."""


def main() -> None:
    collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.getLogger("contract_assets").addHandler(logging.NullHandler())  # Commands print their own errors.
    try:
        if language() == "ru":
            run_in_russian(app, "contracts")
        else:
            app(prog_name="contracts")
    except BrokenPipeError:  # As in `contracts list | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        message, status = stated(error)
        say(tr("error: {message}", message=message), file=sys.stderr)
        sys.exit(status)
