"""Passages keep their places, and a few examples tell a topic from other clauses."""

import pytest

from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.features.topics.rules.learning import PROPOSED, Scored, learn
from contract_assets.features.topics.rules.passages import (
    Passage,
    find_place,
    passages_of,
    past_headings,
    place_in,
    span_of,
)
from contract_assets.features.topics.rules.questions import MOST_DOUBTFUL, worth_asking
from contract_assets.language.search_keys import keys_of
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.text_search import indexed_keys
from tests.features.topics.archive import AUDIT, contract

TEXT = (
    "1. Payment.\n1.1. The Buyer pays in cash. The Seller counts it.\n1.2. The Buyer pays on time.\n2. End."
)


def proposed(lessons, text, archive):
    keys = [indexed_keys("a.txt", each.decode()) for each in (text, *archive)]
    scored = learn(tuple(lessons), tuple(keys)).score(keys[0])
    return [span_of(text.decode(), each.passage).quote for each in scored if each.confidence >= PROPOSED]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_four_examples_find_a_fifth_wording_and_nothing_else(language):
    lessons = [(words, True) for words in AUDIT[language][:4]]
    archive = [contract(each, number) for each in AUDIT for number in range(4)]
    assert proposed(lessons, contract(language, 4), archive) == [f"2. {AUDIT[language][4]}"]
    assert proposed(lessons, contract(language), archive) == []


@pytest.mark.parametrize(("verdicts", "found"), [([], 0), ([False], 0), ([True], 1), ([True] * 3, 1)])
def test_one_wording_finds_its_copies(verdicts, found):
    lessons = [(AUDIT["ru"][0], verdict) for verdict in verdicts]
    assert len(proposed(lessons, contract("ru", 0), [contract("ru", 0)] * 30)) == found


@pytest.mark.parametrize("language", ["en", "ru"])
def test_two_examples_are_enough_for_a_first_proposal(language):
    lessons = [(words, True) for words in AUDIT[language][:2]]
    archive = [contract(language, number) for number in range(4)]
    assert proposed(lessons, contract(language, 3), archive) == [f"2. {AUDIT[language][3]}"]
    assert proposed(lessons, contract(language), archive) == []


def test_the_first_question_is_a_common_wording_and_the_next_is_another():
    model = learn(tuple((words, True) for words in AUDIT["en"]), ())
    common = [f"{AUDIT['en'][1]} {ending}" for ending in ("Monthly.", "Weekly.", "Yearly.")]
    other = [f"{AUDIT['en'][0]} {ending}" for ending in ("Always.", "Twice.")]
    wordings = [AUDIT["en"][4], *other, *common]
    pool = [Scored(Passage(0, 0, 1, keys_of(words)), MOST_DOUBTFUL) for words in wordings]
    first, second, *rest = (wordings[at] for at in worth_asking(model, pool))
    assert (first in common, second in other, len(set(rest))) == (True, True, 4)
    assert list(worth_asking(model, [])) == []


def test_a_long_paragraph_is_cut_between_sentences_and_loses_nothing():
    long = " ".join(f"Shipment {number} shall arrive at the agreed harbour." for number in range(120))
    text = f"Title.\n{long}\nEnd."
    spans = [span_of(text, each) for each in passages_of(indexed_keys("a.txt", text))]
    assert [(span.quote[:8], span.matches(text)) for span in spans] == [("Shipment", True)] * 3
    assert " ".join(span.quote for span in spans) == long


@pytest.mark.parametrize(
    ("place", "quote"),
    [
        ("1.2", "1.2. The Buyer pays on time."),
        ("§ 1.", TEXT.removesuffix("\n2. End.")),
        ("Seller counts", "The Seller counts it."),
        ("2-11", "Payment."),
        ("Buyer pays", None),
        ("11-2", None),
        (" ", None),
    ],
)
def test_a_place_is_a_number_some_words_or_offsets(place, quote):
    span = find_place(TEXT, cut_into_clauses(DocumentText.of_lines(TEXT)), place)
    assert (span and span.quote) == quote


def test_judged_words_are_found_in_a_text_that_was_read_again():
    span = Span(start=3, end=11, quote="Payment.")
    assert (place_in(f"A\n{TEXT}", span).start, place_in("Other words.", span)) == (5, None)


def test_a_passage_is_cited_by_its_clause_and_not_by_the_heading_above():
    assert past_headings(Span(start=5, end=36, quote="4. PAYMENT\n4.1. The Buyer pays.")) == 16
