"""The code behind the playbook rules that calculate, or compare one part of a contract with another.

A check is a function under `@check`, in any module of this folder, named for its rule's id in `rules/`.
It takes the `Contract` and the rule's parameters, and yields a `Hit` for each finding.
"""

import inspect
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from contract_assets.analysis.playbook.contract import Hit
from contract_assets.analysis.playbook.models import Rule

Run = Callable[..., Iterator[Hit]]


class Check(NamedTuple):
    run: Run
    parameters: tuple[str, ...]  # The function's arguments after the contract.
    gives: tuple[str, ...]
    rests_on_absence: bool


def check(*gives: str, rests_on_absence: bool = False) -> Callable[[Run], Check]:
    """Marks a function as a check. `gives` names the values that its hits supply to the rule's texts.

    `rests_on_absence` says that it reports something missing. Such a check is skipped for an addendum or
    an annex, and its findings carry a caveat when some pages were not read.
    """
    return lambda run: Check(run, tuple(inspect.signature(run).parameters)[1:], gives, rests_on_absence)


def check_of(rule: Rule) -> Check | None:
    """The code behind a rule. A `wording` takes its place, and `finds` adds to it."""
    return None if rule.wording else all_checks().get(rule.id)


@cache
def all_checks() -> dict[str, Check]:
    """The checks of every module in this folder, by rule id."""
    modules = [import_module(module.name) for module in pkgutil.iter_modules(__path__, f"{__name__}.")]
    return {name: it for module in modules for name, it in vars(module).items() if isinstance(it, Check)}
