from datetime import date

import pytest

from contract_assets.analysis.kinds import Kind
from tests.analysis.model.builders import analysed, answers, clause, source

LETTER = """Alder Fund II, L.P. is governed by an agreement dated 4 May 2025.
We shook hands with Birch Trust and with Elm Bank this morning, 9 March 2027, and tear up our old note.
1. Your charge comes down a notch, namely 0.2%. That is for you and you alone. Keep it between us.
2. Our oldest friends get a report each quarter.
3. The management fee is 1.5% for Commitments below $10m and 1% for Commitments of $10m or more."""
FEE, REPORT = (
    clause("fee_discount", source("charge comes down", 3)),
    clause("reporting", source("a report each", 4)),
)


def fact(name, quote, paragraph):
    return source(quote, paragraph, fact=name)


def read(server, *facts, kind=Kind.ISL, clauses=(FEE, REPORT)):
    server.queue(answers(*clauses, investor=source("Birch Trust", 2), fund=None, facts=list(facts)))
    return analysed(server, LETTER, kind)


def test_a_model_adds_the_facts_that_it_can_quote(server):
    answer = read(
        server,
        fact("other_investor", "Elm Bank", 2),
        fact("date", "9 March 2027", 2),
        fact("restates", "tear up our old note", 2),
        fact("personal", "for you and you alone", 3),
        fact("not_disclosable", "Keep it between us", 3),
        fact("fee_rate", "0.2%", 3),
    )
    fee, report = answer.clauses
    assert [mention.name for mention in answer.co_investors] == ["Elm Bank"]
    assert (answer.dated.value, answer.restates.spans[0].quote) == (date(2027, 3, 9), "tear up our old note")
    assert (fee.traits.personal, fee.traits.not_disclosable, report.traits) == (True, True, None)


@pytest.mark.parametrize(
    ("claim", "rejected"),
    [
        (fact("date", "4 May 2025", 1), 0),
        (fact("date", "1 April 2027", 2), 1),
        (fact("other_investor", "Oak Insurance", 2), 1),
        (fact("personal", "may not be assigned", 4), 1),
        (fact("carry_rate", "15%", 4), 1),
    ],
)
def test_a_fact_that_the_words_do_not_bear_out_is_dropped(server, claim, rejected):
    answer = read(server, claim, clauses=[REPORT])
    assert (answer.dated, answer.co_investors, answer.clauses[0].traits) == (None, (), None)
    assert answer.rejected_quotes == rejected


def test_a_limit_that_only_the_model_saw_is_left_to_a_person(server):
    answer = read(server, fact("who", "Our oldest friends", 4), kind=Kind.MSL)
    assert [c.condition and c.condition.is_understood for c in answer.clauses] == [None, False]


def test_tiers_in_one_paragraph_are_split_for_a_model_too(server):
    answer = read(server, kind=Kind.MSL, clauses=[clause("fee_discount", source("management fee is", 5))])
    assert [(c.condition.max_commitment, c.traits.fee_rate) for c in answer.clauses] == [
        (10**7, 1.5),
        (None, 1),
    ]
