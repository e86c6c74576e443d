import pytest

from contract_assets.extraction.ocr.tesseract import languages
from contract_assets.messages.failures import Failure
from tests.programs import program


@pytest.mark.integration
def test_the_installed_languages():
    program("tesseract")
    assert languages()[:2] == ("rus", "eng")


@pytest.mark.integration
def test_a_missing_language_names_its_package(monkeypatch, tmp_path):
    program("tesseract")
    (tmp_path / "eng.traineddata").touch()
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(Failure, match=r"Install tesseract-ocr-rus\.") as failure:
        languages()
    assert failure.value.failure_class == "environment"
