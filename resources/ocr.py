"""The resource that limits OCR."""

from typing import ClassVar

from pydantic import Field

from contract_assets.resources.configured import SettingsResource


class OcrResource(SettingsResource):
    """Tesseract on this machine, which reads scans and photos in a worker process of its own."""

    timeout_seconds: float | None = Field(None, description="The longest that one document may take.")

    SETTINGS: ClassVar = {"timeout_seconds": "ocr_seconds"}
