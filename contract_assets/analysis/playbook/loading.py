"""Reads our playbook or the user's, and refuses one that could not be applied."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from contract_assets.analysis import replaceable
from contract_assets.analysis.playbook.checks.registry import CHECKS
from contract_assets.analysis.playbook.models import Playbook, Rule
from contract_assets.analysis.playbook.phrases import check_phrases

BUNDLED = Path(__file__).parent.parent / "data" / "playbook.yaml"
_ALWAYS_GIVEN = frozenset({"party", "other", "sentence"})


def load_playbook(folder: Path | None = None) -> Playbook:
    """A `playbook.yaml` in `folder` replaces ours, or amends it if it says `extends: builtin`."""
    return replaceable.load(BUNDLED, folder, "playbook", _parse)


@lru_cache(maxsize=8)
def _parse(content: bytes) -> Playbook:
    """Cached by content, so that an edited file takes effect without a restart."""
    stated = _read(content)
    extends = stated.pop("extends", None)
    if extends not in (None, "builtin"):
        raise ValueError("`extends` can only be `builtin`")
    if extends:
        stated = _amended(_read(BUNDLED.read_bytes()), stated)
    return Playbook.model_validate(stated | {"rules": [_rule(rule) for rule in stated["rules"]]})


def _read(content: bytes) -> dict[str, Any]:
    stated = replaceable.read_yaml(content)
    if not (isinstance(stated, dict) and stated.get("version") and isinstance(stated.get("rules"), list)):
        raise ValueError("it must have a `version` and a list of `rules`")
    for position, rule in enumerate(stated["rules"], 1):
        if not (isinstance(rule, dict) and isinstance(rule.get("id"), str)):
            raise ValueError(f"rule {position} has no `id`")
    for rule_id, count in Counter(rule["id"] for rule in stated["rules"]).items():
        if count > 1:
            raise ValueError(f"rule {rule_id!r} stands {count} times")
    return stated


def _amended(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    rules = {rule["id"]: rule for rule in ours["rules"]}
    for rule in theirs["rules"]:
        rules[rule["id"]] = _merged(rules.get(rule["id"], {}), rule)
    version = f"{ours['version']}+{theirs['version']}"
    return _merged(ours, theirs) | {"version": version, "rules": list(rules.values())}


def _merged(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """A mapping is amended key by key; any other value is replaced."""
    nested = {
        key: ours[key] | value
        for key, value in theirs.items()
        if isinstance(value, dict) and isinstance(ours.get(key), dict)
    }
    return ours | theirs | nested


def _rule(stated: dict[str, Any]) -> Rule:
    try:
        if "wording" not in stated and stated["id"] not in CHECKS:
            raise ValueError("no built-in check has this id, and the rule has no `wording`")
        rule = Rule.model_validate(stated)
        if wording := rule.wording:
            check_phrases((*wording.phrases, *wording.together_with, *wording.unless, *wording.only_if))
        _check_names(rule)
    except ValueError as error:
        raise ValueError(f"rule {stated['id']!r}: {replaceable.cause_of(error)}") from None
    return rule


def _check_names(rule: Rule) -> None:
    """Every placeholder has a value, and every parameter a use: a misspelt one must not pass in silence."""
    if not (rule.message.ru or rule.message.en):
        raise ValueError("its `message` has neither `ru` nor `en`")
    needed, given = ((), ()) if rule.wording else (CHECKS[rule.id].parameters, CHECKS[rule.id].gives)
    texts = (rule.message.ru, rule.message.en, rule.fallback.ru, rule.fallback.en)
    used = {name for text in texts for name in _placeholders(text)}
    if missing := set(needed) - set(rule.parameters):
        raise ValueError(f"the parameter {min(missing)!r} is missing")
    if unknown := used - (known := {*_ALWAYS_GIVEN, *given, *rule.parameters}):
        raise ValueError(f"{{{min(unknown)}}} has no value; there are {', '.join(sorted(known))}")
    if idle := set(rule.parameters) - used - set(needed):
        raise ValueError(f"the parameter {min(idle)!r} is used by neither its check nor its texts")
    if negative := [name for name, value in rule.parameters.items() if not 0 <= value < 10**15]:
        raise ValueError(f"the parameter {negative[0]!r} is negative or too large")


def _placeholders(text: str) -> list[str]:
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    if any(style or conversion for _, _, style, conversion in fields):
        raise ValueError("a placeholder is a plain name in braces, such as {party}")
    return [name or "" for _, name, _, _ in fields]
