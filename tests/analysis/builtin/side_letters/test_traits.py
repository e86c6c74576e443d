from decimal import Decimal
from fractions import Fraction

import pytest

from tests.analysis.builtin.side_letters.letters import rights_in

SEAT = "The Investor may appoint one member of the Advisory Committee."
REPORT = "The Manager shall send the Investor unaudited accounts each quarter."
ELECTION = "The Investor may elect any more favourable term given to another Limited Partner."
BARRED = {"not_electable": True}


def sold(part):
    return {"lapses_on_transfer": True, **({"transfer_allowed": str(Fraction(part))} if part else {})}


def traits(clause):
    return clause.traits.model_dump(exclude={"spans"}, exclude_defaults=True) if clause.traits else {}


@pytest.mark.parametrize(
    ("rider", "expected"),
    [
        ("This paragraph is not available for election.", BARRED),
        ("No other Limited Partner may elect this right.", BARRED),
        ("This right is outside any most favoured nation process.", BARRED),
        ("Настоящий пункт не подлежит выбору другими инвесторами.", BARRED),
        ("This paragraph shall not be shown to other investors.", {"not_disclosable": True}),
        ("This right is personal to the Investor.", {"personal": True}),
        ("This right shall not pass to any transferee.", {"personal": True}),
        ("The seat lapses upon any sale of the Investor's interest.", sold(0)),
        ("The seat ends if the Investor transfers more than 40% of its Interest.", sold("2/5")),
        ("This right lasts while the Investor retains at least three quarters of its Interest.", sold("1/4")),
        (
            "This right ends on a transfer of the Interest, other than to an Affiliate.",
            sold(0) | {"affiliates_excepted": True},
        ),
        ("This right is suspended while the Investor is in default.", {"lapses_on_default": True}),
        ("This clause is unavailable for election by others.", BARRED),
        ("Other Limited Partners cannot claim this right.", BARRED),
        ("This paragraph falls outside the election process.", BARRED),
        ("Данное условие не предлагается другим инвесторам.", BARRED),
        ("Neither party shall tell any other investor of this arrangement.", {"not_disclosable": True}),
        ("This paragraph shall be redacted from any copy for other investors.", {"not_disclosable": True}),
        ("No transferee shall succeed to this right.", {"personal": True}),
        ("This right does not run with the Interest.", {"personal": True}),
        ("Данное право не подлежит уступке.", {"personal": True}),
        ("Should the Investor default, its member shall step down.", {"lapses_on_default": True}),
        ("This right is conditional on the Investor not being in default.", {"lapses_on_default": True}),
        ("Право прекращается, если Инвестор не внесёт вклад.", {"lapses_on_default": True}),
        ("This right shall end should the Investor sell more than half of its Interest.", sold("1/2")),
        ("Право действует, пока Инвестор владеет не менее чем половиной своей доли.", sold("1/2")),
        ("This right shall not lapse if the Investor transfers its Interest to an Affiliate.", {}),
        ("The Investor's representative may not be elected chair under this paragraph.", {}),
        ("This right is not one that other partners may pick up.", BARRED),
        ("На настоящую статью право выбора по статье 2 не распространяется.", BARRED),
        ("This paragraph is outside the MFN rights in paragraph 2.", BARRED),
        ("It lasts for so long as the Investor has funded every capital call.", {"lapses_on_default": True}),
        ("Fellow investors shall have no right to opt into this paragraph.", BARRED),
        ("No equal treatment clause shall reach this arrangement.", BARRED),
        ("Прочие вкладчики не вправе претендовать на данное условие.", BARRED),
        ("This paragraph is to be blacked out for the remaining Partners.", {"not_disclosable": True}),
        ("Управляющий хранит данное условие в тайне от остальных вкладчиков.", {"not_disclosable": True}),
        ("No subsequent holder shall enjoy it.", {"personal": True}),
        ("The Investor may not novate this right.", {"personal": True}),
        (
            "The seat is void from the day on which the Investor falls into arrears.",
            {"lapses_on_default": True},
        ),
        ("The member's costs are paid quarterly in arrears while it serves.", {}),
        ("Nothing shall entitle any other Investor to claim this right.", BARRED),
        ("The seat comes to an end if the Interest changes hands.", sold(0)),
        ("The Manager shall not tell any other Partner the member's name.", {}),
        ("The seat is suspended while a Portfolio Company is in arrears.", {}),
        ("The member does not pay its share of costs under this paragraph, and other Partners do.", {}),
        ("The member shall not be treated as in default while a payment is in transit.", {}),
        ("The member may be replaced at any time, and its personal data shall be protected.", {}),
    ],
)
def test_a_rider_marks_its_clause_and_leaves_the_category_alone(rider, expected):
    seat, report = rights_in(f"1. {SEAT} {rider}", f"2. {REPORT}")
    assert (seat.category, traits(seat), traits(report)) == ("lpac_seat", expected, {})
    assert [span.quote for span in seat.traits.spans] == [rider] if expected else seat.traits is None


@pytest.mark.parametrize(
    ("rider", "category", "first", "second"),
    [
        ("Paragraph 2 may not be elected by any other investor.", "other", {}, BARRED),
        ("No term of this letter is subject to election under any MFN clause.", "other", BARRED, BARRED),
        ("This letter terminates if the Investor sells any of its Interest.", "other", sold(0), sold(0)),
        ("This letter ends when the Investor ceases to be a Limited Partner.", "other", sold(1), sold(1)),
        ("This letter shall terminate upon the dissolution of the Fund.", "other", {}, {}),
        ("The rights in paragraph 1 are personal to the Investor.", "other", {"personal": True}, {}),
        (
            "We shall not reveal the terms of paragraph 1 to any other investor.",
            "confidentiality",
            {"not_disclosable": True},
            {},
        ),
    ],
)
def test_a_paragraph_marks_the_clauses_that_it_speaks_of(rider, category, first, second):
    seat, report, last = rights_in(f"1. {SEAT}", f"2. {REPORT}", f"3. {rider}")
    assert (last.category, traits(seat), traits(report)) == (category, first, second)


@pytest.mark.parametrize(
    "carve_out",
    [
        "A committee seat is not available for election under this paragraph.",
        "This paragraph does not entitle the Investor to elect a right that is personal to another investor.",
        "The Investor may not elect a term that lapses on a transfer of another investor's interest.",
    ],
)
def test_an_mfn_clauses_carve_outs_are_not_its_own_traits(carve_out):
    mfn, report = rights_in(f"1. {ELECTION} {carve_out}", f"2. {REPORT}")
    assert (mfn.category, traits(mfn), traits(report)) == ("mfn", {}, {})


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            [SEAT, "In return for paragraph 1, the Investor shall not sell its Interest for three years."],
            [{"goes_with": ("2",)}, {"is_burden": True}],
        ),
        (
            [SEAT, "In consideration of the foregoing, the Investor undertakes to commit to the next fund."],
            [{"goes_with": ("2",)}, {"is_burden": True}],
        ),
        (
            [
                f"{SEAT} This is conditional on compliance with paragraph 2.",
                "The Investor shall not withdraw.",
            ],
            [{"goes_with": ("2",)}, {"is_burden": True}],
        ),
        (
            [SEAT, "As the price of paragraph 1, the Investor will not, before 2030, sell its Interest."],
            [{"goes_with": ("2",)}, {"is_burden": True}],
        ),
        ([f"{SEAT} In return, the Investor shall pay the committee's costs."], [{"goes_with": ("1",)}]),
        (["The Investor shall not be required to give a lender its accounts."], [{}]),
        (
            ["As the Investor is an insurer, we shall send it look-through data."],
            [{"for_types": ("insurer",)}],
        ),
    ],
)
def test_a_benefit_is_tied_to_its_price_or_status(lines, expected):
    clauses = rights_in(*(f"{number}. {line}" for number, line in enumerate(lines, 1)))
    assert list(map(traits, clauses)) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("The Management Fee is reduced by thirty (30) basis points.", {"fee_reduction": "30"}),
        (
            "The Investor shall have a rebate of 0.125% a year on the Management Fee.",
            {"fee_reduction": "12.5"},
        ),
        (
            "We shall refund to you, out of the Management Fee rebate, a sum equal to 0.3%.",
            {"fee_reduction": "30"},
        ),
        ("The Management Fee is reduced from 2% to 1.6%.", {"fee_rate": "1.6"}),
        ("The Management Fee is reduced by 0.4% to 1.6%.", {"fee_rate": "1.6"}),
        ("The Management Fee of 2% is lowered to 160 basis points.", {"fee_rate": "1.6"}),
        ("The Investor shall pay no Management Fee.", {"fee_rate": "0"}),
        ("Плата за управление снижается на 0,3 процента годовых.", {"fee_reduction": "30"}),
        ("Carried interest shall be twelve and a half percent instead of twenty.", {"carry_rate": "12.5"}),
        ("Carried interest shall be 15%, over a preferred return of 9%.", {"carry_rate": "15"}),
        (
            "The Management Fee borne by the Investor is one and one-half percent (1.50%).",
            {"fee_rate": "1.5"},
        ),
        (
            'The Management Fee is computed as if the reference to "2.0%" were to "1.65%".',
            {"fee_rate": "1.65"},
        ),
        ("The Management Fee is 1.3%, and after the Investment Period on cost only.", {"fee_rate": "1.3"}),
        ("The Investor shall have 0.05% a year taken off its Management Fee.", {"fee_reduction": "5"}),
        ("The Management Fee is reduced by 25%.", {}),
        ("The Investor has a 20 basis point step-down in its Management Fee.", {"fee_reduction": "20"}),
        ("The Investor has a 20 basis point sweetener on its Management Fee.", {}),
        ("Скидка к плате за управление составляет 0,2 процентного пункта.", {"fee_reduction": Decimal(20)}),
        ("The Management Fee is reduced by one-half of one percent.", {"fee_reduction": Decimal(50)}),
        ("The Management Fee is reduced by three-eighths of one percent.", {}),
        ("The Management Fee is 1% for the first two years.", {}),
        ("The Management Fee is 1.5% in the Investment Period and 1% afterwards.", {}),
        ("The Management Fee is offset by 100% of all transaction fees.", {}),
        ("The preferred return shall be 9% rather than 8%.", {}),
    ],
)
def test_a_standing_rate_is_a_number(words, expected):
    (clause,) = rights_in(f"1. {words}")
    assert traits(clause) == {name: Decimal(value) for name, value in expected.items()}


def test_an_aside_that_hides_a_term_makes_no_mfn_clause_of_it():
    aside = "(a favour that we shall refrain from revealing to any incoming shareholder)"
    [clause] = rights_in(f"1. {SEAT[:-1]} {aside}.")
    assert clause.category == "lpac_seat"
