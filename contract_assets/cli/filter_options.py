"""The arguments by which a command chooses documents. `with_filter` passes them to it as one `Filter`."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import opened_ledger
from contract_assets.cli.words import label, shown, tr
from contract_assets.ledger.states import Status
from contract_assets.messages.validation import cause_of, own_cause

if TYPE_CHECKING:
    from contract_assets.features.search.queries.filters import Filter

_QUERY = 'Words in any form, "a phrase" in double quotes, and -words to leave out.'


def _option(flag: str, metavar: str, text: str, type_: Any = str) -> Any:
    return Annotated[type_ | None, typer.Option(flag, metavar=metavar, help=text)]


# By the names of `Filter`'s parameters, but for the last two.
_OPTIONS: dict[str, Any] = {
    "q": Annotated[list[str] | None, typer.Argument(metavar="QUERY", help=_QUERY)],
    "rule": _option("--rule", "RULE", "With a finding of this rule. May repeat.", list[str]),
    "category": _option("--category", "CATEGORY", "With a clause of this category. May repeat.", list[str]),
    "topic": _option("--topic", "TOPIC", "With a passage of this taught topic."),
    "severity": _option("--severity", "LEVEL", "The gravest finding is high, medium or low."),
    "ends_from": _option("--ends-from", "DATE", "A term ends on this day or later. Renewed terms count."),
    "ends_to": _option("--ends-to", "DATE", "A term ends on this day or earlier."),
    "ends_within": _option("--ends-within", "DAYS", "A term ends within so many days."),
    "start_date_from": _option("--starts-from", "DATE", "It starts on this day or later."),
    "start_date_to": _option("--starts-to", "DATE", "It starts on this day or earlier."),
    "amount_from": _option("--amount-from", "SUM", "The amount is at least this."),
    "amount_to": _option("--amount-to", "SUM", "The amount is at most this."),
    "currency": _option("--currency", "CODE", "The amount's currency."),
    "status": _option(
        "--status", "STATUS", "Such as in_force, renewed or expired; or done, failed and so on."
    ),
    "type": _option("--type", "TYPE", "Such as supply, services or lease."),
    "party": _option("--party", "NAME", "Words of a party's name, or its tax id."),
    "counterparty": _option("--counterparty", "KEY", "A key from `contracts counterparties`."),
    "governing_law": _option("--law", "WORDS", "Words of the governing law."),
    "auto_renewal": Annotated[bool | None, typer.Option("--renews/--no-renews", help="It renews by itself.")],
    "kind": _option("--kind", "KIND", "contract, isl or msl."),
    "fund": _option("--fund", "SLUG", "Only this fund's documents."),
    "review": _option("--review", "STATE", "pending, confirmed or rejected."),
    "on": _option("--on", "DATE", "By the terms in force on this day.  [default: today]"),
    "sort": _option("--sort", "ORDER", "Such as ends, amount, severity or name.  [default: the best match]"),
    "where": _option("--where", "NAME=VALUE", "Any other filter of the API. May repeat.", list[str]),
    "saved": _option("--saved", "NAME", "Start from this saved view."),
}


def with_filter(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's parameter `which` with the arguments above. QUERY comes after its own arguments."""
    own = inspect.signature(command).parameters
    parameters = [
        *(each.replace(kind=each.KEYWORD_ONLY) for name, each in own.items() if name != "which"),
        *(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
            for name, annotation in _OPTIONS.items()
        ),
    ]

    @wraps(command)
    def filtered(**given: Any) -> None:
        which = _filter_of({name: given.pop(name) for name in _OPTIONS})
        command(which=which, **given)

    filtered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    filtered.__annotations__ = {each.name: each.annotation for each in parameters}
    return filtered


def _filter_of(given: dict[str, Any]) -> "Filter":
    from pydantic import ValidationError

    from contract_assets.features.search.queries import saved_views
    from contract_assets.features.search.queries.filters import Filter

    asked = {}
    if name := given.pop("saved"):
        with opened_ledger() as ledger, ledger.reading() as db:
            asked = saved_views.named(db, name).parameters
    for pair in given.pop("where") or ():
        name, _, value = pair.partition("=")
        _check_known("filter", [name], Filter.model_fields.keys() - {"limit", "offset"})
        if not value:
            raise WrongCall(tr("--where {name}: write it as NAME=VALUE.", name=name))
        asked[name] = value
    for name, separator in (("q", " "), ("rule", ","), ("category", ",")):
        given[name] = separator.join(given[name]) if given[name] else None
    if given["status"] not in (None, *Status):
        given["contract_status"] = given.pop("status")
    try:
        which = Filter.model_validate(asked | {name: it for name, it in given.items() if it is not None})
    except ValidationError as error:
        raise WrongCall(" ".join(map(_fault, error.errors()))) from None
    _check_ids(which)
    return which


def _fault(fault: Mapping[str, Any]) -> str:
    cause = shown(own_cause(fault) or "") or f"{shown(cause_of(fault))}."
    return ": ".join([*("QUERY" if name == "q" else str(name) for name in fault["loc"]), cause])


def _check_ids(which: "Filter") -> None:
    """A misspelt rule would find nothing, which reads as good news."""
    if not (which.rules or which.categories):
        return
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.analysis.playbook.loading import load_playbook
    from contract_assets.features.search.queries.counts import counts_of
    from contract_assets.features.search.queries.filters import Filter
    from contract_assets.settings import load_settings

    folder = load_settings().rules_folder
    known = {
        "rule": {rule.id for rule in load_playbook(folder).rules},
        "category": {each.id for kind in Kind for each in load_catalogue(kind, folder).categories},
    }
    for name, ids in (("rule", which.rules), ("category", which.categories)):
        if not known[name].issuperset(
            ids
        ):  # A model's finding, or an earlier playbook's, has an id of its own.
            with opened_ledger() as ledger, ledger.reading() as db:
                stored = {count.value for count in counts_of(db, Filter()).by[name]}
            _check_known(name, ids, known[name] | stored)


def _check_known(what: str, names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            near = get_close_matches(name, sorted(known), cutoff=0.5)
            remedy = (
                tr("Did you mean {near}?", near=f" {tr('or')} ".join(near))
                if near
                else tr("Choose from {known}.", known=", ".join(sorted(known)))
            )
            raise WrongCall(
                tr(
                    "There is no {what} {name!r}. {remedy}",
                    what=label("filter", what),
                    name=name,
                    remedy=remedy,
                )
            )
