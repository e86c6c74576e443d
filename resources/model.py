"""The resource that names the language model, if there is one."""

from typing import ClassVar

from pydantic import Field

from contract_assets.resources.configured import SettingsResource


class ModelResource(SettingsResource):
    """A model behind an OpenAI-compatible API. With no model named, no text is sent anywhere."""

    model: str | None = Field(None, description="The model that analyses the documents routed to it.")
    prescreen_model: str | None = Field(None, description="The model that fills terms that patterns missed.")
    base_url: str | None = Field(None, description="The server. Needed with a model. Give it as an `EnvVar`.")
    api_key: str | None = Field(None, description="Give it as an `EnvVar`.")
    context_tokens: int | None = Field(None, description="The size of the model's context window.")
    timeout_seconds: float | None = Field(None, description="The longest wait for one answer.")
    concurrency: int | None = Field(None, description="How many requests a run sends at once.")

    SETTINGS: ClassVar = {
        "model": "llm_model",
        "prescreen_model": "prescreen_model",
        "base_url": "llm_base_url",
        "api_key": "llm_api_key",
        "context_tokens": "llm_context_tokens",
        "timeout_seconds": "llm_seconds",
        "concurrency": "llm_concurrency",
    }
