"""The registry of fields. Each module or folder here defines one, as `FIELD`, and is found automatically.

The record, corrections, exports, labels, comparisons, filters and a model's gap filling all follow from
this registry. Most commands import it, so a field's patterns must compile only when first used.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from contract_assets.prescreen.field import Field

ALL: tuple[Field[Any], ...] = tuple(
    sorted(
        (import_module(f"{__name__}.{module.name}").FIELD for module in iter_modules(__path__)),
        key=lambda field: (field.position, field.name),
    )
)
BY_NAME = {field.name: field for field in ALL}
KEY = tuple(field for field in ALL if field.key)
# The fields that are shown, exported and filtered by. The others are details in the record.
CORRECTABLE = {field.name: field for field in ALL if field.kind.parser}
