import pytest

from contract_assets.language.folding import fold_case, fold_marks, fold_sounds


@pytest.mark.parametrize(
    ("written", "folded"),
    [
        ("Счёт", "счет"),
        ("ЎМОВЫ", "умовы"),
        ("Мінск", "минск"),
        ("İzmir", "izmir"),
        ("«А» — б\u00a0в", '"а" - б в'),
    ],
)
def test_folding_keeps_every_offset(written, folded):
    assert fold_marks(fold_case(written)) == folded
    assert len(written) == len(folded)


def test_a_belarusian_word_sounds_like_its_russian_twin():
    assert fold_sounds("пастаўшчык") == fold_sounds("поставщик")
