import pytest
import yaml

from contract_assets.analysis.builtin.cues import FILE, LEVELS, cue_counts, parts_met_by
from contract_assets.analysis.builtin.vectors import WordCodes, unpacked
from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind


@pytest.mark.parametrize(
    ("words", "category", "strong"),
    [
        ("Начисляются ПЕНИ.", "penalty", 1),
        ("Начисляются пени и неустойка. Пени не растут.", "penalty", 2),
        ("Начисляется пенициллин.", "penalty", 0),
        ("Данные признаются персональными.", "personal_data", 1),
        ("Выдаётся персональный пропуск. Данные верны.", "personal_data", 0),
        ("Заём погашается ежемесячно.", "payment", 1),
        ("", "payment", 0),
    ],
)
def test_a_cue_needs_all_its_parts_in_one_sentence_and_counts_once(words, category, strong):
    rows, parts = unpacked([WordCodes(parts_met_by).packed(words.split(" "))])
    assert cue_counts(rows, parts, 1, (category,))[LEVELS.index("strong"), 0, 0] == strong


def test_cues_name_the_catalogues_categories():
    assert set(yaml.safe_load(FILE.read_bytes())) <= {c.id for c in load_catalogue(Kind.CONTRACT).categories}
