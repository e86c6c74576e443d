"""`contracts user …`: manages the app's users and their API tokens."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Json, opened_ledger
from contract_assets.cli.words import label, say, tr
from contract_assets.features.access.rules.roles import MOST_TOKEN_DAYS, Role

if TYPE_CHECKING:
    from contract_assets.language.frozen import Frozen
    from contract_assets.ledger.database import Ledger

app = typer.Typer(no_args_is_help=True, help="Who may log in to the app, and their API tokens.")
token_app = typer.Typer(no_args_is_help=True, help="API tokens, sent as `Authorization: Bearer TOKEN`.")
app.add_typer(token_app, name="token")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The user's name. Its case does not matter.")]
FromStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]
_ROLES = tr("A viewer reads, a reviewer also uploads and decides, an admin also imports funds.")


@app.command()
def add(name: Name, role: Annotated[Role, typer.Option(help=_ROLES)], from_stdin: FromStdin = False) -> None:
    """Add a user. Asks for their password."""
    from contract_assets.features.access.acts import users

    with _ledger(create=True) as ledger:
        with ledger.reading() as db:
            users.check_new_name(db, name)
        password_hash = _new_password_hash(from_stdin)
        with ledger.writing() as db:
            users.add(db, name, role, password_hash)
    say(tr("Added {name} as {what}.", name=name, what=label("user_role", role)))


@app.command("list")
def list_users(as_json: Json = False) -> None:
    """List the users."""
    from contract_assets.features.access.queries import all_users

    with _ledger() as ledger, ledger.reading() as db:
        found = all_users(db)
    none = tr("No users. `contracts user add NAME --role ROLE` adds one.")
    _print(found, {"name": tr("Name"), "role": tr("Role"), "created_at": tr("Added")}, none, as_json=as_json)


@app.command()
def remove(name: Name) -> None:
    """Remove a user, with their sessions and tokens. Their decisions stay on the record."""
    from contract_assets.features.access.acts import users
    from contract_assets.features.access.queries import all_users

    with _ledger() as ledger, ledger.writing() as db:
        users.remove(db, name)
        was_last = not all_users(db)
    say(tr("Removed {name}, with their sessions and tokens.", name=name))
    if was_last:
        say(tr("No user is left, so the next `contracts serve` on loopback has no login."), file=sys.stderr)


@app.command()
def password(name: Name, from_stdin: FromStdin = False) -> None:
    """Set a new password, end the user's sessions, and lift a lock-out."""
    from contract_assets.features.access.acts import users
    from contract_assets.features.access.queries import tokens_of

    with _ledger() as ledger:
        with ledger.reading() as db:
            has_tokens = bool(tokens_of(db, name))
        password_hash = _new_password_hash(from_stdin)
        with ledger.writing() as db:
            users.set_password(db, name, password_hash)
    say(tr("Changed the password of {name}, and ended their sessions.", name=name))
    if has_tokens:
        say(tr("Their API tokens still work: see `contracts user token list`."), file=sys.stderr)


@app.command("role")
def change_role(name: Name, role: Annotated[Role, typer.Argument(help=_ROLES)]) -> None:
    """Change a user's role. It holds from their next request, for their tokens too."""
    from contract_assets.features.access.acts import users

    with _ledger() as ledger, ledger.writing() as db:
        users.set_role(db, name, role)
    say(tr("The role of {name} is now {what}.", name=name, what=label("user_role", role)))


@token_app.command("add")
def add_token(
    name: Name,
    purpose: Annotated[str, typer.Option("--label", help="What it is for.")] = "",
    days: Annotated[
        int | None, typer.Option(min=1, max=MOST_TOKEN_DAYS, help="Days until it expires.  [default: no end]")
    ] = None,
) -> None:
    """Print a new token that acts as this user. It is shown only once."""
    from contract_assets.features.access.acts import tokens

    with _ledger() as ledger, ledger.writing() as db:
        key, secret = tokens.add(db, name, purpose, days)
    say(secret)
    say(
        tr("Copy it now: it is not stored. `contracts user token revoke {key}` ends it.", key=key),
        file=sys.stderr,
    )


@token_app.command("list")
def list_tokens(
    name: Annotated[str | None, typer.Argument(help="Only this user's.")] = None, as_json: Json = False
) -> None:
    """List the tokens, without their secrets."""
    from contract_assets.features.access.queries import tokens_of

    with _ledger() as ledger, ledger.reading() as db:
        found = tokens_of(db, name)
    columns = {
        "id": tr("Id"),
        "user": tr("User"),
        "label": tr("Label"),
        "expires_at": tr("Ends"),
        "last_used_at": tr("Used"),
    }
    _print(found, columns, tr("No tokens. `contracts user token add NAME` makes one."), as_json=as_json)


@token_app.command()
def revoke(key: Annotated[str, typer.Argument(metavar="ID", help="As `token list` gives it.")]) -> None:
    """Revoke a token with immediate effect."""
    from contract_assets.features.access.acts import tokens

    with _ledger() as ledger, ledger.writing() as db:
        tokens.revoke(db, key)
    say(tr("Revoked {key}.", key=key))


@contextmanager
def _ledger(*, create: bool = False) -> Iterator["Ledger"]:
    from contract_assets.features.access.rules.credentials import UserRefused

    try:
        with opened_ledger(create=create) as ledger:
            yield ledger
    except UserRefused as refusal:
        raise WrongCall(refusal.message) from None


def _new_password_hash(from_stdin: bool) -> str:
    """Read a password and hash it. It is never an argument, which shell history and `ps` would show."""
    from contract_assets.features.access.rules.credentials import hash_password

    if from_stdin:
        return hash_password(
            sys.stdin.buffer.read(2**12).decode("utf-8-sig", "surrogateescape").rstrip("\r\n")
        )
    if not sys.stdin.isatty():
        raise WrongCall(
            tr("There is no terminal to ask for the password on. Pipe it in with --password-stdin.")
        )
    return hash_password(
        typer.prompt(
            tr("Password"), hide_input=True, confirmation_prompt=tr("Repeat for confirmation"), err=True
        )
    )


def _print(rows: Sequence["Frozen"], columns: dict[str, str], if_none: str, *, as_json: bool) -> None:
    if as_json:
        for row in rows:
            print(row.model_dump_json())
        return
    from contract_assets.cli.tables import console, plain_table

    table = plain_table(*columns.values())
    for row in rows:
        table.add_row(*(_cell(getattr(row, field)) for field in columns))
    console().print(table if rows else if_none)


def _cell(value: object) -> str:
    if isinstance(value, Role):
        return label("user_role", value)
    return f"{value.astimezone():%Y-%m-%d %H:%M}" if isinstance(value, datetime) else str(value or "")
