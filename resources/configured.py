"""The base of our typed resources: each field stands for one setting, and is checked as that setting is."""

import os
from collections.abc import Mapping
from typing import Any, ClassVar, Self

import dagster as dg

from contract_assets.settings import Settings


class SettingsResource(dg.ConfigurableResource[Any]):
    SETTINGS: ClassVar[Mapping[str, str]]  # For each field, its name in `Settings`.

    @classmethod
    def of(cls, settings: Settings) -> Self:
        """The resource that the settings describe. Of a secret, Dagster sees only its variable's name."""
        values = {}
        for field, name in cls.SETTINGS.items():
            value, variable = getattr(settings, name), _variable(name)
            if value is None:
                continue
            if not _is_secret(name):
                values[field] = value if isinstance(value, int | float) else str(value)
            elif os.environ.get(variable):
                values[field] = dg.EnvVar(variable)
        return cls(**values)

    def variables(self) -> dict[str, str]:
        """The fields as settings. A secret that is not given comes from the environment or `.env`."""
        values = {name: getattr(self, field) for field, name in self.SETTINGS.items()}
        return {
            _variable(name): "" if value is None else str(value)
            for name, value in values.items()
            if value is not None or not _is_secret(name)
        }


def _variable(name: str) -> str:
    return str(Settings.model_fields[name].alias)


def _is_secret(name: str) -> bool:
    return not Settings.model_fields[name].repr
