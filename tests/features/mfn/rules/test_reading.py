import pytest

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.features.mfn.rules.answers import proposal
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.features.mfn.rules.reading import read_parameters, read_status
from tests.every import every
from tests.features.mfn.builders import book, clause, investor

MAY = "The Investor may elect any term"
TIER = {"size": "same_or_smaller"}


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        (f"{MAY} of a partner whose Commitment is less than or equal to its own.", TIER),
        (f"{MAY} of a partner whose Commitment does not exceed its own.", TIER),
        (f"{MAY} of a partner whose Commitment is less than its own.", {"size": "smaller"}),
        (f"{MAY}, except those of an investor with an equal or greater Commitment.", {"size": "smaller"}),
        (f"{MAY}. It may not elect a term given to an investor whose Commitment exceeds its own.", TIER),
        (f"{MAY}. Commitments of Affiliates are aggregated in each case.", {"affiliates": "both"}),
        (f"{MAY}. Its Commitment shall not be aggregated with those of Affiliates.", {}),
        (
            f"{MAY}. Committee seats and fee rebates may not be elected.",
            {"carved_out": ("lpac_seat", "fee_discount")},
        ),
        (f"{MAY}. It shall not be entitled to a seat on the Committee.", {"carved_out": ("lpac_seat",)}),
        (
            f"{MAY} of a partner whose Commitment, together with its Affiliates', is equal to or less than "
            "its own together with its Affiliates'.",
            TIER | {"affiliates": "both"},
        ),
        (
            f"{MAY} of a partner whose Commitment is no greater than the total Commitments of the Investor "
            "and its Affiliates.",
            TIER | {"affiliates": "own"},
        ),
        (f"{MAY} within 9 days, provided that it assumes each related obligation.", {"days": 9}),
        (f"{MAY} within 20 Business Days, together with its burden.", {"business_days": 20}),
        (f"{MAY} in 8 days. No election is valid unless it assumes every attached condition.", {"days": 8}),
        (f"{MAY} of a partner that has subscribed an identical or lower amount.", TIER),
        (
            f"{MAY} of a partner committing no more than it, apart from fees.",
            TIER | {"carved_out": ("fee_discount",)},
        ),
        (f"{MAY}, without aggregating the Commitments of Affiliates.", {}),
        (f"{MAY}, save terms given to comply with a statute.", {"status_carved_out": True}),
        (f"{MAY}. Transfer consents are not open to election.", {"carved_out": ("transfer",)}),
        (
            f"{MAY}. It may not elect a term of a partner whose Commitment, together with those of its "
            "Associates, is greater than that of the Investor and its Associates.",
            TIER | {"affiliates": "both"},
        ),
        (
            "(a) We shall send the letters within 9 days. (b) The Investor shall have 12 days to elect.",
            {"days": 12},
        ),
        (
            "Инвестор вправе за 15 рабочих дней выбрать условие при условии принятия связанных обязанностей. "
            "Исключение составляют места в комитете.",
            {"business_days": 15, "carved_out": ("lpac_seat",)},
        ),
        (f"{MAY} if it is subject to the same law.", {"status_carved_out": True}),
        (
            "The General Partner shall disclose the letters within 60 days, "
            "and the Investor may elect within 25 days.",
            {"days": 25},
        ),
        (
            f"{MAY}.\nThis right does not extend to:\n(a) Any seat on the Advisory Board.\n"
            "(b) Any fee reduction given to an investor with a larger Commitment.\n"
            "(c) Terms that reflect tax or regulatory rules.",
            TIER
            | {"carved_out": ("lpac_seat",), "size_only_for": ("fee_discount",), "status_carved_out": True},
        ),
        (
            "Инвестор вправе в течение 30 (тридцати) дней выбрать условия товарищей с равным или меньшим "
            "обязательством, за исключением:\n"
            "а) места в комитете;\nб) условий, вызванных налоговым статусом.",
            TIER | {"days": 30, "carved_out": ("lpac_seat",), "status_carved_out": True},
        ),
    ],
)
def test_parameters_are_read_with_their_words(wording, expected):
    mfn = clause(1, 1, "mfn", wording)
    reading = read_parameters(mfn)
    assert (reading.parameters, reading.unread) == (Parameters(**expected), ())
    document = " " * 100 + (" " * 7).join(wording.split("\n"))
    assert set(expected) <= set(reading.evidence)
    assert every(span.matches(document) for spans in reading.evidence.values() for span in spans)


@pytest.mark.parametrize(
    ("limit", "unread"),
    [
        (", other than rights of the sponsor's employees.", "rights of the sponsor's employees"),
        (", other than fee terms given to a founding investor.", "fee terms given to a founding investor"),
        (", other than fee terms granted in return for a loan.", "fee terms granted in return for a loan"),
        (
            ", provided that it accepts each burden and joins our next fund.",
            "provided that it accepts each burden and joins our next fund",
        ),
        (" within 30 days after the Final Closing.", "30 days"),
        (", so long as it is not in default.", "so long as it is not in default"),
    ],
)
def test_a_limit_that_no_parameter_holds_is_left_to_a_person(limit, unread):
    mfn = clause(1, 1, "mfn", f"{MAY} of a partner with a smaller Commitment{limit}")
    proposed = proposal(book([investor(1)], [mfn]), mfn)
    assert [span.quote for span in proposed.reading.unread] == [unread]
    assert (proposed.is_complete, proposed.parameters.days) == (False, None)


TIERED = f"{MAY} of a partner with an equal or smaller Commitment"


@pytest.mark.parametrize(
    "wording",
    [
        f"{TIERED}. Nothing in this paragraph entitles it to a seat on the Advisory Committee.",
        f"{TIERED}. Fee discounts are outside this paragraph.",
        f"{TIERED}. Favours reserved to the founder's circle stay with it.",
        f"{TIERED}. The right ends when it has redeemed half of its shares.",
        f"{TIERED}; the window shuts after ten days.",
        "The Investor may elect any liquidity term of a partner with a smaller Commitment.",
        f"{TIERED}. This right lapses if the Investor defaults.",
        f"{TIERED} that was admitted at the same closing.",
        f"{TIERED}, unless it was given to an Affiliate of the General Partner.",
        f"{TIERED}, other than fee terms of the Manager's employees.",
        f"{TIERED}, other than (a) Committee seats and terms given by reason of tax status, and (b) fees.",
        f"{TIERED}, other than (a) Committee seats and terms of a larger investor, and (b) fees.",
        f"{TIERED}, except that it may elect fee terms regardless of the size of the Commitment.",
        f"{MAY} on fees of a partner with a smaller Commitment.",
        f"{MAY}, unless the Investor's Commitment is less than the other partner's.",
        f"{MAY} of a partner whose Commitment does not exceed 150% of its own.",
        f"{MAY} of a partner whose Commitment does not exceed $50 million.",
        f"{MAY} of a partner whose Commitment (together with its Affiliates') is less than its own.",
        "The Manager shall within 45 days send the terms of a smaller Commitment, for it to elect.",
        "Инвестор вправе выбрать условия инвесторов, обязательства которых не меньше его обязательства.",
        "Инвестор вправе выбрать условия инвесторов с меньшим обязательством. Место в комитете не даётся.",
    ],
)
def test_a_clause_with_words_that_change_the_right_is_not_accepted_unread(wording):
    mfn = clause(1, 1, "mfn", wording)
    proposed = proposal(book([investor(1)], [mfn]), mfn)
    assert (proposed.is_complete, bool(proposed.reading.unread)) == (False, True)


@pytest.mark.parametrize(("whose", "is_complete"), [("its peers", False), ("another partner", True)])
def test_silence_on_size_is_accepted_only_far_from_the_subject(whose, is_complete):
    mfn = clause(1, 1, "mfn", f"{MAY} of {whose} within 30 days.")
    assert proposal(book([investor(1)], [mfn]), mfn).is_complete is is_complete


def test_a_proviso_that_the_clauses_traits_hold_is_understood():
    wording = f"For so long as it is not in default, {TIERED}."
    assert not read_parameters(clause(1, 1, "mfn", wording, traits=Traits(lapses_on_default=True))).unread


@pytest.mark.parametrize(
    ("category", "wording", "statuses"),
    [
        ("excuse", "As the Investor is a bank, it need not fund a hostile bid.", ("bank",)),
        ("reporting", "Поскольку Инвестор является страховой организацией, он получает отчёт.", ("insurer",)),
        ("tax", "The General Partner shall help to reclaim withheld tax.", ()),
        ("excuse", "It is excused where a law applicable to it so requires.", ()),
        ("excuse", "It is excused from investments in banks.", None),
    ],
)
def test_the_status_that_a_term_is_tied_to(category, wording, statuses):
    reading = read_status(clause(1, 1, category, wording))
    assert (reading and reading.statuses) == statuses


@pytest.mark.parametrize(
    "limit", ["of Acme Corp. Partners above 5,000,000 euros", "worth 2 bn", "worth $500"]
)
def test_a_sum_in_any_notation_is_left_to_a_person(limit):
    reading = read_parameters(clause(1, 1, "mfn", f"{MAY} {limit}. It elects in writing."))
    assert [span.quote for span in reading.unread] == [f"{MAY} {limit}"]


@pytest.mark.parametrize(
    ("who", "condition"),
    [
        ("has $9m or is a bank", {"any_of": [{"min_commitment": 9_000_000}, {"investor_types": ["bank"]}]}),
        ("is not a bank", {"none_of": [{"investor_types": ["bank"]}]}),
    ],
)
def test_a_type_that_a_condition_only_allows_or_bars_is_no_status(who, condition):
    wording = f"Each Investor that {who} gets a report."
    assert read_status(clause(1, None, wording=wording, condition=Condition(**condition))) is None


@pytest.mark.parametrize(
    ("carved_out", "rule"),
    [
        ("any right given to a partner by reason of its admission at the First Closing", "given_for_it"),
        ("terms granted in consideration of participation in the initial closing", "given_for_it"),
        ("any term given to first-closing investors", "given_to_them"),
        ("rights granted to a Limited Partner that was admitted at the Initial Closing", "given_to_them"),
        ("условия, предоставленные в связи с участием в первом закрытии", "given_for_it"),
        ("условия, предоставленные инвесторам первого закрытия", "given_to_them"),
        ("fee terms given to first-closing investors", None),
        ("any term given to first-closing investors that are banks", None),
        ("any term given to investors admitted after the First Closing", None),
        ("any term given to an anchor investor by reason of its admission at the First Closing", None),
    ],
)
def test_a_carve_out_for_the_first_closing(carved_out, rule):
    reading = read_parameters(clause(1, 1, "mfn", f"{TIERED}, other than Committee seats or {carved_out}."))
    assert (reading.parameters.first_closing, bool(reading.unread)) == (rule or "open", rule is None)
