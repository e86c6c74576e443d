import pytest

from contract_assets.analysis.builtin.passages import LONGEST, passages_of
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.text import DocumentText
from tests.every import every


def cut(lines):
    text = DocumentText.of_lines(lines)
    return passages_of(text, cut_into_clauses(text))


def test_a_clause_keeps_its_items_and_knows_its_headings():
    [passage] = cut("4. FEES\n4.1 Costs. The Buyer bears:\n(a) freight; and\n(b) duty.")
    assert passage.words == "4.1 Costs. The Buyer bears: (a) freight; and (b) duty."
    assert (passage.number, passage.headings) == ("4.1", ("Costs", "FEES"))


def test_a_lead_in_goes_with_its_first_sub_clause_and_heads_them_all():
    first, second = cut("3.1. Покупатель обязан:\n3.1.1. Принять товар.\n3.1.2. Оплатить товар.")
    assert first.words == "3.1. Покупатель обязан: 3.1.1. Принять товар."
    assert (second.number, second.headings) == ("3.1.2", ("Покупатель обязан:",))


def test_a_long_paragraph_is_cut_between_sentences():
    sentence = "The Supplier shall keep the goods dry and safe."
    passages = cut("1.1 " + " ".join([sentence] * 200))
    assert sum(passage.words.count(sentence) for passage in passages) == 200
    assert every(LONGEST / 2 < len(passage.words) <= LONGEST for passage in passages)


@pytest.mark.parametrize("words", ["x" * 20_000, "word " * 4_000, "word; " * 4_000])
def test_text_without_sentences_is_still_cut_and_none_is_lost(words):
    passages = cut(words)
    assert max(len(passage.words) for passage in passages) <= 1.5 * LONGEST
    assert "".join(passage.words for passage in passages).replace(" ", "") == words.replace(" ", "")
