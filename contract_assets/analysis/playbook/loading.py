"""Loads and validates the built-in playbook or the user's."""

from collections import Counter
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from contract_assets.analysis import replaceable
from contract_assets.analysis.playbook.checks import all_checks, check_of
from contract_assets.analysis.playbook.models import Playbook, Rule
from contract_assets.analysis.playbook.phrases import check_phrases
from contract_assets.analysis.reading.lexicon import builtin_concepts, lexicon_of
from contract_assets.messages import Message

BUNDLED = Path(__file__).with_name("playbook.yaml")
TOPICS = Path(__file__).with_name("rules")
_ASKING = ("finds", "missing", "settled_by", "balanced_by", "only_if", "fine", "most")
_OVERRULES = {
    "wording": _ASKING,
    "finds": ("wording",),
    "severity": ("sizes",),
    "fallback": ("repair", "variants"),
    "types": ("except_types",),
}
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
    builtin = _builtin()
    if extends:
        stated = _amended(builtin, stated)
    elif content == BUNDLED.read_bytes():
        stated = builtin
    else:
        ours = {rule["id"]: rule for rule in builtin["rules"]}
        stated["rules"] = [_with_our_questions(ours.get(rule["id"], {}), rule) for rule in stated["rules"]]
    playbook = Playbook.model_validate(stated | {"rules": [_rule(rule) for rule in stated["rules"]]})
    _check_concepts(playbook)
    return playbook


@cache
def _builtin() -> dict[str, Any]:
    """The built-in playbook: playbook.yaml, with the rules of each topic's file."""
    topics = (replaceable.read_yaml(path.read_bytes()) for path in sorted(TOPICS.glob("*.yaml")))
    return _read(BUNDLED.read_bytes()) | {"rules": [rule for rules in topics for rule in rules]}


def _with_our_questions(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """A rule that says nothing on how to find its risk is found as the built-in rule of its id is."""
    if theirs.keys() & {"wording", "finds", "missing"}:
        return theirs
    return {key: ours[key] for key in ("wording", *_ASKING) if key in ours} | theirs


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
        rules[rule["id"]] = _merged(_not_overruled(rules.get(rule["id"], {}), rule), rule)
    version = f"{ours['version']}+{theirs['version']}"
    return _merged(ours, theirs) | {"version": version, "rules": list(rules.values())}


def _not_overruled(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """A built-in rule without the keys that would defeat what the user wrote."""
    overruled = {key for own, keys in _OVERRULES.items() if own in theirs for key in keys}
    return {key: value for key, value in ours.items() if key not in overruled}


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
        if not stated.keys() & {"wording", "finds", "missing"} and stated["id"] not in all_checks():
            raise ValueError(Message("analysis.no_such_check"))
        rule = Rule.model_validate(stated)
        if not rule.is_data and rule.id not in all_checks():
            raise ValueError(Message("analysis.no_such_check"))
        if wording := rule.wording:
            check_phrases((*wording.phrases, *wording.together_with, *wording.unless, *wording.only_if))
        check_phrases((*rule.displaces, *rule.displaces_nearby))
        _check_names(rule)
    except ValueError as error:
        cause = replaceable.cause_of(error)
        raise ValueError(Message("analysis.in_rule", id=repr(stated["id"]), cause=cause)) from None
    return rule


def _check_names(rule: Rule) -> None:
    """Refuses a placeholder with no value and a parameter with no use, which are usually misspellings."""
    if not (rule.message.ru or rule.message.en):
        raise ValueError(Message("analysis.rule_without_message"))
    check = check_of(rule)
    needed = {name for asked in (*rule.questions, check) if asked for name in asked.parameters}
    given = check.gives if check else ("term",) if rule.finds or rule.missing else ()
    repairs = filter(None, (rule.repair.figure, rule.repair.ending)) if rule.repair else ()
    fallbacks = (rule.fallback, *(variant.fallback for variant in rule.variants))
    texts = (text for both in (rule.message, *fallbacks, *repairs) for text in (both.ru, both.en))
    used = {name for text in texts for name in _placeholders(text)}
    if missing := needed - set(rule.parameters):
        raise ValueError(Message("analysis.missing_parameter", name=repr(min(missing))))
    if unknown := used - (known := {*_ALWAYS_GIVEN, *given, *rule.parameters}):
        raise ValueError(Message("analysis.unknown_placeholder", name=min(unknown), known=sorted(known)))
    if idle := set(rule.parameters) - used - needed:
        raise ValueError(Message("analysis.unused_parameter", name=repr(min(idle))))
    if negative := [name for name, value in rule.parameters.items() if not 0 <= value < 10**15]:
        raise ValueError(Message("analysis.parameter_out_of_range", name=repr(negative[0])))


def _check_concepts(playbook: Playbook) -> None:
    known = {*builtin_concepts(), *playbook.concepts}
    if playbook.concepts:
        lexicon_of((), tuple(playbook.concepts.items()))  # Refuses a faulty phrase.
    for rule in playbook.rules:
        used = [*(it.concepts for it in rule.questions), *(it.concepts for it in rule.variants)]
        if unknown := {name for names in used for name in names} - known:
            cause = Message("analysis.no_such_concept", name=repr(min(unknown)))
            raise ValueError(Message("analysis.in_rule", id=repr(rule.id), cause=cause))


def _placeholders(text: str) -> list[str]:
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    if any(style or conversion for _, _, style, conversion in fields):
        raise ValueError(Message("analysis.bad_placeholder"))
    return [name or "" for _, name, _, _ in fields]
