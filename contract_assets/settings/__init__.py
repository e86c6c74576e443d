"""Every setting, read from the environment and `.env`, and checked before any work starts."""

import os
import re
from collections.abc import Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from dotenv import dotenv_values
from pydantic import Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from contract_assets.extraction.models import Limits
from contract_assets.messages import Message
from contract_assets.messages.validation import cause_of
from contract_assets.settings.values import (
    Amount,
    DatabaseUrl,
    ExistingFolder,
    HomePath,
    HttpUrl,
    Names,
    WebAddress,
)

if TYPE_CHECKING:  # These load the prescreen, which `contracts text` does not need.
    from contract_assets.analysis.models import OurSide
    from contract_assets.prescreen.models import RoutingPolicy

_THRESHOLD_BY_CURRENCY = re.compile(r"PRESCREEN_HIGH_VALUE_THRESHOLD_[A-Z]{3}")
_OUR_PREFIXES = ("CONTRACTS_", "PRESCREEN_")
# Kubernetes describes each service in variables named after it, such as `contracts` or `contracts-db`.
_OF_A_KUBERNETES_SERVICE = re.compile(
    r"(CONTRACTS|PRESCREEN)_(PORT|SERVICE_).*"
    r"|\w+_(SERVICE_HOST|SERVICE_PORT\w*|PORT_\d+_\w+)=.*"
    r"|\w+_PORT=(tcp|udp|sctp)://.*"
)

ENV_FILE = Path(".env")


class SettingError(Exception):
    """A wrong setting. The message names it."""


class Settings(BaseSettings):
    """All settings. Each field's alias is the name of its variable, and docs/settings.md explains them."""

    model_config = SettingsConfigDict(case_sensitive=True, enable_decoding=False, extra="ignore", frozen=True)

    home: HomePath = Field(Path(".contracts"), alias="CONTRACTS_HOME")
    database_url: DatabaseUrl | None = Field(None, alias="CONTRACTS_DATABASE_URL", repr=False)
    s3_bucket: str | None = Field(None, alias="CONTRACTS_S3_BUCKET", pattern=r"^[\w.-]+$")
    s3_endpoint_url: HttpUrl | None = Field(None, alias="CONTRACTS_S3_ENDPOINT_URL")
    s3_inbox_prefix: str = Field("inbox/", alias="CONTRACTS_S3_INBOX_PREFIX")
    s3_encryption: bool = Field(False, alias="S3_SERVER_SIDE_ENCRYPTION")

    workers: int | None = Field(None, alias="CONTRACTS_WORKERS", ge=1, le=256)
    max_file_mb: int = Field(Limits.file_bytes // 2**20, alias="CONTRACTS_MAX_FILE_MB", ge=1)
    stage_seconds: float = Field(180, alias="CONTRACTS_STAGE_TIMEOUT_SECONDS", gt=0, le=86_400)
    ocr_seconds: float = Field(7200, alias="CONTRACTS_OCR_TIMEOUT_SECONDS", gt=0, le=86_400)
    max_attempts: int = Field(5, alias="CONTRACTS_MAX_ATTEMPTS", ge=1, le=20)
    retry_seconds: float = Field(2, alias="CONTRACTS_RETRY_SECONDS", ge=0, le=3600)
    queued_minutes: float = Field(15, alias="CONTRACTS_SWEEP_QUEUED_MINUTES", gt=0, le=10_000)
    working_minutes: float = Field(30, alias="CONTRACTS_SWEEP_WORKING_MINUTES", gt=0, le=10_000)
    settle_seconds: float = Field(3, alias="CONTRACTS_INBOX_SETTLE_SECONDS", ge=0, le=3600)
    celery_broker_url: str | None = Field(None, alias="CONTRACTS_CELERY_BROKER_URL", repr=False)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field("INFO", alias="CONTRACTS_LOG_LEVEL")

    prescreen_enabled: bool = Field(True, alias="PRESCREEN_ENABLED")
    auto_approve: bool = Field(False, alias="PRESCREEN_AUTO_APPROVE")
    confidence_threshold: float = Field(0.75, alias="PRESCREEN_CONFIDENCE_THRESHOLD", ge=0, le=1)
    high_value_threshold: Amount = Field(Decimal(100_000), alias="PRESCREEN_HIGH_VALUE_THRESHOLD")
    high_value_by_currency: dict[str, Amount] = Field(default_factory=dict)
    prescreen_model: str | None = Field(None, alias="PRESCREEN_LLM_MODEL")

    our_names: Names = Field((), alias="CONTRACTS_OUR_NAMES")
    our_tax_ids: Names = Field((), alias="CONTRACTS_OUR_TAX_IDS")
    rules_folder: ExistingFolder | None = Field(None, alias="CONTRACTS_RULES_FOLDER")

    reminder_days: int = Field(14, alias="CONTRACTS_REMINDER_DAYS", ge=0, le=366)
    webhook_url: WebAddress | None = Field(None, alias="CONTRACTS_WEBHOOK_URL", repr=False)

    llm_model: str | None = Field(None, alias="CONTRACTS_LLM_MODEL")
    llm_context_tokens: int | None = Field(None, alias="CONTRACTS_LLM_CONTEXT_TOKENS", ge=1024)
    llm_seconds: float = Field(120, alias="CONTRACTS_LLM_TIMEOUT_SECONDS", gt=0, le=86_400)
    llm_concurrency: int = Field(4, alias="CONTRACTS_LLM_CONCURRENCY", ge=1, le=64)
    llm_base_url: WebAddress | None = Field(None, alias="OPENAI_BASE_URL", repr=False)
    llm_api_key: str | None = Field(None, alias="OPENAI_API_KEY", repr=False)

    @model_validator(mode="before")
    @classmethod
    def _given(cls, variables: dict[str, Any]) -> dict[str, Any]:
        """A blank variable counts as unset. OPENAI_BASE_URL is needed with a model, and ignored without."""
        given = {
            name: value.strip() if isinstance(value, str) else value
            for name, value in variables.items()
            if str(value).strip()
        }
        asker = next((name for name in ("CONTRACTS_LLM_MODEL", "PRESCREEN_LLM_MODEL") if name in given), None)
        if asker is None:
            given.pop("OPENAI_BASE_URL", None)
        elif "OPENAI_BASE_URL" not in given:
            raise SettingError(Message("settings.no_base_url", asker=asker))
        return given

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.llm_model, self.prescreen_model))))

    @property
    def ledger_url(self) -> str:
        return self.database_url or f"sqlite:///{self.home / 'ledger.db'}"

    @property
    def on_postgres(self) -> bool:
        return self.ledger_url.startswith("postgresql")

    @property
    def inbox(self) -> Path:
        return self.home / "inbox"

    @property
    def limits(self) -> Limits:
        return Limits(file_bytes=self.max_file_mb * 2**20)

    @property
    def our_side(self) -> "OurSide":
        from contract_assets.analysis.models import OurSide

        return OurSide(names=self.our_names, tax_ids=self.our_tax_ids)

    @property
    def routing(self) -> "RoutingPolicy":
        from contract_assets.prescreen.models import RoutingPolicy

        return RoutingPolicy(
            auto_approve=self.auto_approve,
            confidence_threshold=self.confidence_threshold,
            high_value_threshold=self.high_value_threshold,
            high_value_by_currency=self.high_value_by_currency,
        )


NAMES = tuple(field.alias for field in Settings.model_fields.values() if field.alias)


def load_settings(*, export: bool = True, overrides: Mapping[str, str] | None = None) -> Settings:
    """The settings of this process: the environment, and `.env` for what is unset or empty there.

    With `export`, `.env` joins the environment, where boto3 and child processes look. `overrides` beat both.
    """
    try:
        lines = dotenv_values(ENV_FILE, encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SettingError(Message("settings.not_utf8")) from None
    added = {name: value for name, value in lines.items() if value and not os.environ.get(name, "").strip()}
    if export:
        os.environ.update(added)
    return settings_from({**added, **(overrides or {})})


@cache  # Each tick of a sensor reads the settings twice, and comparing names is slow.
def _refuse_if_meant_for_us(name: str, value: str) -> None:
    """Refuse a variable that looks like a misspelt setting, which would otherwise be silently ignored."""
    if _OF_A_KUBERNETES_SERVICE.match(f"{name}={value}"):
        return
    spelled = name.upper()
    if spelled.startswith(_OUR_PREFIXES):
        meant = get_close_matches(spelled, NAMES, n=1, cutoff=0.8)
    else:  # OPENAI_ names are shared with other programs, which have variants of their own.
        ours = [known for known in NAMES if not known.startswith("OPENAI_")]
        if not (meant := get_close_matches(spelled, ours, n=1, cutoff=0.9)):
            return
    remedy = Message("settings.did_you_mean", name=meant[0]) if meant else Message("settings.remove_it")
    raise SettingError(Message("settings.unknown", name=name, remedy=remedy))


def settings_from(overrides: Mapping[str, str]) -> Settings:
    """The settings of the environment, with these variables in place of its own."""
    by_currency: dict[str, Any] = {}
    for name, value in {**os.environ, **overrides}.items():
        if name in NAMES or not value.strip():
            continue
        if _THRESHOLD_BY_CURRENCY.fullmatch(name):
            by_currency[name[-3:]] = value
        else:
            _refuse_if_meant_for_us(name, value)
    ours: dict[str, Any] = {name: value for name, value in overrides.items() if name in NAMES}
    try:
        return Settings(**ours, high_value_by_currency=by_currency)
    except ValidationError as error:
        # Values stay out of the message: a URL may hold a password.
        faults = (
            Message("settings.invalid", name=_variable_at(*fault["loc"]), cause=cause_of(fault))
            for fault in error.errors()
        )
        raise SettingError(Message.joined(faults)) from None


def _variable_at(field: str | int, *within: str | int) -> str:
    if field == "high_value_by_currency":
        return f"PRESCREEN_HIGH_VALUE_THRESHOLD_{within[0]}"
    known = Settings.model_fields.get(str(field))
    return str(known.alias if known else field)
