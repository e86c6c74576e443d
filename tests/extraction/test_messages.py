"""Extraction's refusals and warnings keep their codes, so that they can be shown in Russian."""

import ast
from pathlib import Path
from string import Formatter

import pytest

from contract_assets import extraction
from contract_assets.extraction import foreign, refusals
from contract_assets.extraction.extract import extract
from contract_assets.extraction.layout.pages import Pages, Unread
from contract_assets.extraction.models import ExtractionFacts, Limits
from contract_assets.extraction.office.content import Caveat
from contract_assets.messages import catalogue, in_language
from contract_assets.messages.failures import Failure
from tests.extraction.word_builders import docx, p

BUILDERS = ("empty", "encrypted", "unsupported", "corrupt", "damaged", "too_large")


def refusals_in_source():
    """The name and the parameters of each refusal that is built with a literal cause."""
    for path in Path(extraction.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            function = getattr(getattr(node, "func", None), "id", "")
            if function in (*BUILDERS, "check_limit") and isinstance(cause := node.args[0], ast.Constant):
                if function == "check_limit":
                    yield f"too_large_{cause.value}", {"limit"}
                else:
                    yield f"{function}_{cause.value}", {keyword.arg for keyword in node.keywords}


def test_every_refusal_has_a_wording_that_takes_its_parameters():
    used = list(refusals_in_source())
    wordings = catalogue("extraction")
    assert len(used) > 50
    assert [
        (name, {f for _, f, _, _ in Formatter().parse(wordings[name]["en"]) if f}) for name, _ in used
    ] == used


@pytest.mark.parametrize("what", sorted({what for _, what in foreign._SIGNATURES}))
def test_every_foreign_type_is_named(what):
    assert in_language(refusals.unsupported(what).message, "ru").startswith("Это ")


@pytest.mark.parametrize("warning", [*Caveat, *Unread])
def test_every_named_warning_has_russian(warning):
    assert not in_language(warning.message, "ru").isascii()


@pytest.mark.parametrize(
    ("data", "limits", "russian"),
    [
        (b"AT&TFORM", Limits(), "Это скан DjVu. Сохраните его в формате PDF."),
        (b"a" * 2**20, Limits(file_bytes=2**19), "Файл больше 0.5 МБ. Разделите его на части."),
        (b"{\\rtf1 {\\b Text", Limits(), "Документ повреждён: он обрезан. Запросите другую копию"),
    ],
    ids=["unsupported", "too_large", "corrupt"],
)
def test_a_refusal_in_russian(data, limits, russian):
    with pytest.raises(Failure) as refusal:
        extract(data, limits)
    assert in_language(refusal.value.message, "ru").startswith(russian)


def test_a_stored_warning_shows_in_russian_and_its_json_stays_english():
    facts = extract(docx(p("Text") + "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>x</w:t></w:r></w:p>")).facts
    [warning] = ExtractionFacts.model_validate_json(facts.model_dump_json(round_trip=True)).warnings
    assert in_language(warning, "ru") == "В файле есть скрытый текст, он пропущен."
    assert facts.model_dump(mode="json")["warnings"] == ["The file has hidden text, which was left out."]


def test_a_list_of_pages_in_both_languages():
    [warning] = Pages(9, unread=dict.fromkeys((2, 5, 6, 7), Unread.DAMAGED.message)).reading().warnings
    assert warning.startswith("Could not read pages 2, 5-7: the file is damaged there. ")
    assert "на страницах 2, 5-7: файл в этом месте повреждён. " in in_language(warning, "ru")
