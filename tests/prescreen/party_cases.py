"""The documents of `party_cases.yaml`, each with its parties."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.prescreen.builders import ENGLISH, contract

CLOSE = ", заключили настоящий договор о нижеследующем:"
_OTHER = "АО «Вектор», именуемое в дальнейшем «Исполнитель», в лице директора Ершова Петра Ильича"


class Case(NamedTuple):
    text: str
    parties: list[str | None]
    roles: list[str | None] | None = None


def party_cases() -> Iterator[Case]:
    cases = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    for name in cases["names"]:
        party = f"{name}, далее — «Заказчик»"
        first = contract(preamble=f"{party}, с одной стороны, и {_OTHER}, с другой стороны{CLOSE}")
        yield Case(first, [name, "АО «Вектор»"], ["Заказчик", "Исполнитель"])
        yield Case(contract(preamble=f"{_OTHER}, и {party}{CLOSE}"), ["АО «Вектор»", name])
    for case in cases["english"]:
        parts = ENGLISH | {"preamble": case["text"]}
        text = contract("The parties hereby agree, and shall act in good faith.", **parts)
        yield Case(text, case["parties"], case.get("roles"))
    for case in cases["russian"]:
        text = case.get("text") or contract(preamble=case["preamble"] + CLOSE)
        yield Case(text, case["parties"], case.get("roles"))
