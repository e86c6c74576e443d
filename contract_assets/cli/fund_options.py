"""The arguments that the commands on a fund share, and how they name what is stored as a code."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.words import language, shown, tr

if TYPE_CHECKING:
    from contract_assets.holdings.position import Cited


def _day(typed: str) -> date:
    from contract_assets.language.dates import parse_date

    with suppress(ValueError):  # Any year will do here, such as 9999 for the latest state.
        return date.fromisoformat(typed)
    try:
        return parse_date(typed)
    except ValueError:
        raise typer.BadParameter(tr("{typed!r} is no date. Write it like 2026-03-31.", typed=typed)) from None


def day_option(help: str, *names: str) -> Any:
    return typer.Option(*names, parser=_day, metavar="DATE", help=help)


Fund = Annotated[str, typer.Argument(metavar="FUND", help="The fund's slug.")]
Investor = Annotated[str, typer.Argument(metavar="INVESTOR", help="Its name, or a part that no other has.")]
Clause = Annotated[str, typer.Argument(metavar="CLAUSE", help="INVESTOR:NUMBER, master:NUMBER or an id.")]
On = Annotated[date | None, day_option("As of this date.  [default: today]")]


def number_of(written: str) -> Decimal:
    """Parses a rate or an amount without a currency. "1,500" is ambiguous and is refused."""
    from contract_assets.language.money import AmountError, parse_amount

    with suppress(AmountError):
        number = parse_amount(written, decimal_mark=None if "," in written else ".")
        if not number.currency:
            return number.value
    raise WrongCall(
        tr("{written!r} is no number. Write it without commas, as in 1.10 or 5000000.", written=written)
    )


def named(group: str, code: object) -> str:
    """A code's name as the pages give it."""
    from contract_assets.web.language import Translator

    return Translator(language()).label(group, code)


def category_names() -> Callable[[str], str]:
    """Gives a side-letter category's name. One that has left the catalogue keeps its id."""
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.settings import load_settings

    listed = load_catalogue(Kind.ISL, load_settings().rules_folder).categories
    names = {it.id: it.name_ru if language() == "ru" else it.name for it in listed}
    return lambda category: names.get(category, category)


def where(clause: "Cited", category: Callable[[str], str]) -> str:
    """The cell that names a clause in a table."""
    return tr(
        "{label}\n{category}, id {id}\n{document_id}",
        label=clause.label,
        category=category(clause.category),
        id=clause.id,
        document_id=clause.document_id,
    )


def in_words(value: object, of: str = "") -> str:
    """A JSON value as text for a terminal. `of` names an MFN parameter, or is `status`."""
    match value:
        case bool():
            return tr("yes") if value else tr("no")
        case str() if of in ("size", "affiliates", "first_closing"):
            return named(f"mfn.{of}", value)
        case list() if value and of in ("size_only_for", "carved_out", "only"):
            return ", ".join(map(category_names(), value))
        case list() if value and of == "status":
            return ", ".join(named("mfn.type", it) for it in value)
        case list():
            return ", ".join(map(in_words, value)) or tr("none")
        case dict():
            return "; ".join(
                f"{named('mfn.parameter', name)}: {in_words(v, name)}"
                for name, v in value.items()
                if v not in (None, [])
            )
    return tr("none") if value is None else shown(value) if isinstance(value, str) else str(value)
