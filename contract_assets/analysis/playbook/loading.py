"""Loads and validates the built-in playbook or the user's."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from contract_assets.analysis import replaceable
from contract_assets.analysis.playbook.checks import all_checks
from contract_assets.analysis.playbook.models import Playbook, Rule
from contract_assets.analysis.playbook.phrases import check_phrases
from contract_assets.messages import Message

BUNDLED = Path(__file__).with_name("playbook.yaml")
_ALWAYS_GIVEN = frozenset({"party", "other", "sentence"})


def load_playbook(folder: Path | None = None) -> Playbook:
    """Loads the playbook. One in `folder` replaces the built-in one, or amends it if it `extends` it."""
    return replaceable.load(BUNDLED, folder, "playbook", _parse)


@lru_cache(maxsize=8)
def _parse(content: bytes) -> Playbook:
    """Validates a playbook. The cache key is the content, so an edit takes effect without a restart."""
    stated = _read(content)
    extends = stated.pop("extends", None)
    if extends not in (None, "builtin"):
        raise ValueError(Message("analysis.bad_extends"))
    if extends:
        stated = _amended(_read(BUNDLED.read_bytes()), stated)
    return Playbook.model_validate(stated | {"rules": [_rule(rule) for rule in stated["rules"]]})


def _read(content: bytes) -> dict[str, Any]:
    stated = replaceable.read_versioned(content, "rules")
    if not stated["version"]:
        raise ValueError(Message("analysis.empty_version"))
    for position, rule in enumerate(stated["rules"], 1):
        if not (isinstance(rule, dict) and isinstance(rule.get("id"), str)):
            raise ValueError(Message("analysis.rule_without_id", position=position))
    for rule_id, count in Counter(rule["id"] for rule in stated["rules"]).items():
        if count > 1:
            raise ValueError(Message("analysis.repeated_rule", id=repr(rule_id), times=count))
    return stated


def _amended(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    rules = {rule["id"]: rule for rule in ours["rules"]}
    for rule in theirs["rules"]:
        rules[rule["id"]] = _merged(rules.get(rule["id"], {}), rule)
    version = f"{ours['version']}+{theirs['version']}"
    return _merged(ours, theirs) | {"version": version, "rules": list(rules.values())}


def _merged(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Overrides built-in values with the user's. Nested mappings are merged one level deep."""
    nested = {
        key: ours[key] | value
        for key, value in theirs.items()
        if isinstance(value, dict) and isinstance(ours.get(key), dict)
    }
    return ours | theirs | nested


def _rule(stated: dict[str, Any]) -> Rule:
    try:
        if "wording" not in stated and stated["id"] not in all_checks():
            raise ValueError(Message("analysis.no_such_check"))
        rule = Rule.model_validate(stated)
        if wording := rule.wording:
            check_phrases((*wording.phrases, *wording.together_with, *wording.unless, *wording.only_if))
        _check_names(rule)
    except ValueError as error:
        cause = replaceable.cause_of(error)
        raise ValueError(Message("analysis.in_rule", id=repr(stated["id"]), cause=cause)) from None
    return rule


def _check_names(rule: Rule) -> None:
    """Refuses a placeholder with no value and a parameter with no use, which are usually misspellings."""
    if not (rule.message.ru or rule.message.en):
        raise ValueError(Message("analysis.rule_without_message"))
    check = None if rule.wording else all_checks()[rule.id]
    needed, given = (check.parameters, check.gives) if check else ((), ())
    texts = (rule.message.ru, rule.message.en, rule.fallback.ru, rule.fallback.en)
    used = {name for text in texts for name in _placeholders(text)}
    if missing := set(needed) - set(rule.parameters):
        raise ValueError(Message("analysis.missing_parameter", name=repr(min(missing))))
    if unknown := used - (known := {*_ALWAYS_GIVEN, *given, *rule.parameters}):
        raise ValueError(Message("analysis.unknown_placeholder", name=min(unknown), known=sorted(known)))
    if idle := set(rule.parameters) - used - set(needed):
        raise ValueError(Message("analysis.unused_parameter", name=repr(min(idle))))
    if negative := [name for name, value in rule.parameters.items() if not 0 <= value < 10**15]:
        raise ValueError(Message("analysis.parameter_out_of_range", name=repr(negative[0])))


def _placeholders(text: str) -> list[str]:
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    if any(style or conversion for _, _, style, conversion in fields):
        raise ValueError(Message("analysis.bad_placeholder"))
    return [name or "" for _, name, _, _ in fields]
