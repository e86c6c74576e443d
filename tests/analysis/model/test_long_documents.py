import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.analysis.model.parts import LONGEST_PASSAGE, halves, parts_of, passages_of
from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from contract_assets.messages.failures import Failure
from tests import model_server as scripted
from tests.analysis.model.builders import (
    CONTRACT,
    Cache,
    analysed,
    answers,
    clause,
    drafted,
    long_contract,
    source,
)
from tests.every import every
from tests.model_server import error, says

LONG = long_contract(40)
WORDS = ["1.", "1.1.", "2.", "(a)", "PAYMENT", "Срок.", "pays;", "x" * 1500, "Buyer shall pay. " * 90]
BLOCKS = st.builds(
    Block, st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), st.sampled_from(ParagraphKind)
)


def test_a_reviewers_comment_is_not_sent():
    notes = [Block(words, ParagraphKind.NOTE) for words in ("✎ Make it ninety days", "Annex to the order")]
    text = DocumentText.of([Block("1. The Buyer pays in ten days."), *notes])
    sent = " ".join(passage.text for passage in passages_of(text, cut_into_clauses(text)))
    assert ("ninety" in sent, "Annex" in sent) == (False, True)


@given(st.lists(BLOCKS, max_size=12), st.integers(1, 5000))
def test_parts_hold_every_character_once_and_in_order(blocks, room):
    text = DocumentText.of(blocks)
    passages = passages_of(text, cut_into_clauses(text))
    parts = list(parts_of(passages, room, lambda passage: len(passage.text)))
    assert "".join("".join(p.text.split()) for part in parts for p in part) == "".join(text.text.split())
    assert [p.text for p in passages] == [text.text[p.start : p.end][:LONGEST_PASSAGE] for p in passages]
    for part in (part for part in parts if len(part) > 1):
        first, second = halves(part)
        assert sum(len(passage.text) for passage in part) <= room
        assert first and second and [*first, *second] == list(part)


def test_a_long_document_is_cut_at_clause_borders_and_merged(server):
    answer = analysed(server, LONG, context_tokens=4096)
    assert len(server.asked) > 2
    assert every(asked.tokens < 4096 and asked.paragraphs[1][0].isdigit() for asked in server.asked)
    assert drafted(answer) == LONG.splitlines()
    assert [found.clause_number for found in answer.clauses] == [str(n // 2) for n in range(2, 82)]


def test_a_later_part_is_told_the_heading_above_it(server):
    text = "5. PAYMENT\n" + "\n".join(
        f"5.{n}. The Buyer shall pay for lot {n} at once." for n in range(1, 99)
    )
    analysed(server, text, context_tokens=100_000)
    assert [asked.document["under"] for asked in server.asked] == ["", "PAYMENT"]


def test_a_paragraph_longer_than_the_context_is_cut_at_sentences_and_becomes_one_draft(server):
    def one_clause(asked):
        return answers(clause("payment", source("Buyer shall pay", *asked.paragraphs)))

    text = "7. " + " ".join(f"The Buyer shall pay for lot {number} upon delivery." for number in range(400))
    server.script = one_clause
    answer = analysed(server, text, context_tokens=4096)
    assert len(server.asked) > 2
    assert every(words.endswith(".") for asked in server.asked for words in asked.paragraphs.values())
    assert drafted(answer) == [text]


def above(tokens, step):
    return lambda asked: step if asked.tokens > tokens else None


@pytest.fixture
def limit(server):
    """A size between that of the prompt and that of the whole document with it."""
    analysed(server, LONG, context_tokens=100_000)
    return server.asked.pop().tokens - 1400


SMALLER_THAN_SAID = {
    "llama.cpp": lambda limit: above(limit, scripted.context_exceeded()),
    "OpenAI": lambda limit: above(limit, error(400, code="context_length_exceeded")),
    "vLLM": lambda limit: above(limit, error(400, "This model's maximum context length is 4096 tokens.")),
    "a proxy": lambda limit: above(limit, error(413)),
    "a rate that it can never meet": lambda limit: above(limit, error(429, "Request too large for m.")),
    "length": lambda limit: above(limit, scripted.cut_off()),
    "length, though it parses": lambda limit: above(
        limit, says({"clauses": [], "risks": []}, finish_reason="length")
    ),
    "most of it cut in silence": lambda limit: above(
        limit, says({"clauses": [], "risks": []}, prompt_tokens=777)
    ),
}


@pytest.mark.parametrize("script", SMALLER_THAN_SAID.values(), ids=SMALLER_THAN_SAID)
def test_a_part_that_does_not_fit_is_asked_in_smaller_ones_and_a_rerun_pays_nothing(server, limit, script):
    server.script, cache = script(limit), Cache()
    assert drafted(analysed(server, LONG, context_tokens=100_000, cache=cache)) == LONG.splitlines()
    assert server.asked[0].tokens > limit
    server.asked.clear()
    again = analysed(server, LONG, context_tokens=100_000, cache=cache)
    assert (drafted(again), server.asked) == (LONG.splitlines(), [])
    assert (again.tokens.prompt, again.tokens.cached_answers) == (0, len(cache))


def test_a_little_cut_in_silence_is_noticed_by_a_count_that_does_not_grow(server, limit):
    server.script = scripted.truncating_at((limit + 1400 - 1) // 1024 * 1024)
    assert drafted(analysed(server, LONG, context_tokens=100_000)) == LONG.splitlines()
    assert server.asked[1].body["max_completion_tokens"] == 16


def test_a_count_that_is_round_by_chance_is_no_truncation(server):
    server.queue(says(prompt_tokens=4096), says(prompt_tokens=4160, finish_reason="length"))
    assert len(analysed(server).clauses) == 4
    assert len(server.asked) == 2


def test_a_server_without_token_counts_is_named_in_a_warning(server):
    server.queue(says(prompt_tokens=0))
    assert "reports no token counts" in analysed(server).warnings[0]


def test_a_full_list_of_clauses_may_be_incomplete_so_its_part_is_cut(server):
    def fills_the_list(asked):
        clauses = asked.schema["properties"]["clauses"]
        categories = clauses["items"]["properties"]["category"]["enum"][: clauses["maxItems"]]
        return answers(*(clause(category, source("ДОГОВОР ПОСТАВКИ", 1)) for category in categories))

    server.queue(fills_the_list)
    assert len(analysed(server).clauses) == 4
    server.queue(fills_the_list)
    assert "was full" in analysed(server, CONTRACT.splitlines()[0]).warnings[0]


@pytest.mark.parametrize(
    ("script", "failure_class", "code"),
    [
        (scripted.refusing_above(100), "environment", "model_context_too_small"),
        (scripted.truncating_at(100), "environment", "model_context_too_small"),
        (says("{", finish_reason="length", prompt_tokens=7900), "environment", "model_context_too_small"),
        (scripted.cut_off(), "permanent", "invalid_model_output"),
    ],
)
def test_when_one_paragraph_does_not_fit_the_failure_is_stated_soon(server, script, failure_class, code):
    server.script = script
    with pytest.raises(Failure) as caught:
        analysed(server, LONG)
    assert (caught.value.failure_class, caught.value.code) == (failure_class, code)
    assert len(server.asked) <= 9


def test_nothing_is_sent_to_a_context_that_the_prompt_alone_fills(server):
    with pytest.raises(Failure, match=r"model_context_too_small.* 1024 tokens"):
        analysed(server, context_tokens=1024)
    assert server.paths == []


def test_a_retry_asks_only_for_the_parts_that_are_not_answered_yet(server):
    cache = Cache()
    server.queue(None, None, scripted.server_error())
    with pytest.raises(Failure, match="model_server_error"):
        analysed(server, LONG, context_tokens=4096, cache=cache)
    answer = analysed(server, LONG, context_tokens=4096, cache=cache)
    assert (drafted(answer), answer.tokens.cached_answers) == (LONG.splitlines(), 2)
    assert len(server.asked) == len(cache) + 1
