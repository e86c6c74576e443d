import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.features.mfn.exports.documents import form_docx
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import Drafter
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.features.mfn.rules.redaction.mentions import defined_names
from contract_assets.features.mfn.rules.redaction.redactor import Letter, Redactor
from tests.features.mfn.builders import DAY, book, clause, everything_in, investor

INVESTORS = [
    investor(1, 60, name="Calder County Employees' Retirement Association"),
    investor(2, "12.5", "EUR", name="Société Müller SA", affiliate_group="Ravensworth"),
    investor(3, 1500, "RUB", name="АО «Негосударственный пенсионный фонд «Заречье»"),
    investor(4, 7, name="State Pension Fund"),
    investor(5, 9, name="Harbour Capital LLC"),
    investor(6, 8, name="Wrenfield Partners II, L.P. Feeder"),
    investor(7, 6, name="3M Trust"),
    investor(8, 75, name="National Life Insurance Company"),
    investor(9, 11, name="The State Investment Board of Delaware"),
    investor(10, 13, name="First General Partners Trust"),
]
OPENING = """Calder County Employees' Retirement Association (the "Plan" or "Big Cal"), of Akron, Ohio.
"""


def redacted(wording, **entries):
    term = clause(1, 1, wording=wording)
    return Redactor(book(INVESTORS, [term], **entries), {"letter-1": Letter(OPENING)}).redact(term)


@pytest.mark.parametrize(
    ("wording", "shown"),
    [
        ("1. Calder County Employees' Retirement Association may vote.", "[Investor] may vote."),
        ("CALDER COUNTY’s fee, Calder's seat", "[Investor]’s fee, [Investor]'s seat"),
        ("for CCERA or Big Cal, the Plan", "for [Investor] or [Investor], the [Investor]"),
        ("as for Societe Muller or Ravensworth", "as for [name withheld] or [name withheld]"),
        ("as for Ravenswroth or RavensworthCo", "as for [name withheld] or [name withheld]"),
        ("как и фонду «Заречью»", "как и фонду «[наименование скрыто]»"),
        ("as for the state pension fund", "as for the [name withheld]"),
        ("Section 1. It pays in EUR or SEK each August.", "It pays in EUR or SEK each August."),
        ("1.5 per cent is waived.", "1.5 per cent is waived."),
        ("1 | Fee | It is waived.", "Fee | It is waived."),
        ("1) Fee. It is waived.", "Fee. It is waived."),
        ("as for 3M", "as for [name withheld]"),
        ("write to cio@ccera.example.", "write to [name withheld]."),
        ("of Wrenfield Partners II, L.P. itself", "of Wrenfield Partners II, L.P. itself"),
        (
            "on $60m, 60 000 000,00 or €12.5 million",
            "on [amount withheld], [amount withheld] or [amount withheld]",
        ),
        ("on sixty million dollars", "on [amount withheld] dollars"),
        ("вложив 1,5 млрд рублей", "вложив [сумма скрыта] рублей"),
        ("its Commitment of $61,000,000", "its Commitment of [amount withheld]"),
        ("as for NLIC", "as for [name withheld]"),
        ("как и Негосударственному пенсионному фонду", "как и [наименование скрыто] фонду"),
        ("It holds nine percent (9%) of the Fund.", "It holds [share withheld] of the Fund."),
        ("As the anchor investor, it may vote.", "As [description withheld], it may vote."),
        ("as for National Life", "as for [name withheld]"),
        ("as for the State Investment Board.", "as for the [name withheld]."),
        ("as for the Investment Board of the State", "as for the [name withheld]"),
        ("a copy to its adviser, Open Door, yearly", "a copy to its adviser, [name withheld], yearly"),
        ("to its Affiliate Good Faith Holdings", "to its Affiliate [name withheld]"),
        (
            "to Fair Value, its consultant, and to Fair Value's staff",
            "to [name withheld], its consultant, and to [name withheld]'s staff",
        ),
        ("копию её консультанту ООО «Новый дом»", "копию её консультанту ООО «[наименование скрыто]»"),
        ("under the Ohio Public Records Act", "under the [place withheld] Public Records Act"),
        ("It holds 11.5% of aggregate Commitments.", "It holds [share withheld] of aggregate Commitments."),
        ("on its 7 per cent interest", "on its [share withheld] interest"),
        ("Ему принадлежит 11,5% всех обязательств.", "Ему принадлежит [доля скрыта] всех обязательств."),
        (
            "to the Investor, which holds 9% of the Fund, a report",
            "to the Investor, [description withheld], a report",
        ),
        (
            "The Investor, being a trust for miners, nurses and clerks, may vote.",
            "The Investor, [description withheld], may vote.",
        ),
        ("The Investor, the largest of all, may vote.", "The Investor, [description withheld], may vote."),
        (
            "As the Investor is the only Swiss family office, it may vote.",
            "As the Investor is [description withheld], it may vote.",
        ),
        (
            "The Investor is a pension plan for teachers and may vote.",
            "The Investor is [description withheld] and may vote.",
        ),
    ],
)
def test_names_and_commitments_go_and_the_rest_stays(wording, shown):
    assert (redacted(wording).text, redacted(wording).doubts) == (shown, ())


@pytest.mark.parametrize(
    "wording",
    [
        "0.25% of deals above $20,000,000 in 60 days",
        "While it holds a Commitment of at least $75,000,000, the fee is waived.",
        "with a Commitment of fifty million dollars or more",
        "пока обязательство составляет не менее 75 000 000 долларов США",
        "while it holds at least five percent (5%) of the Fund",
        "while it is the largest investor",
        "a sale to its direct or indirect parent, or to its ultimate parent",
        "a sale of its interest to a parent",
        "while it is among the five Investors with the most at stake",
        "while it holds at least 5% of aggregate Commitments",
        "The Partnership shall not borrow more than 20% of aggregate Commitments.",
        "The Carried Interest is 17.5%, and the Management Fee is 1.5% of Commitments.",
        "Governing Law. The laws of Delaware apply, and the courts of New York or the Cayman Islands decide.",
        "Excuse. No Portfolio Company shall trade with Iran, North Korea or Cuba.",
        "Ballots. Although the Dodd-Frank Act and the Volcker Rule apply, an ILPA report is due each Monday.",
        "The General Partner shall tell the Advisory Board of a Key Person Event in the Investment Period.",
        "Because the Investor is an insurance company subject to Solvency II, it gets a report.",
        "The General Partner shall excuse the Investor, as a Limited Partner, from funding a brewery.",
        "The Investor is a member of the Advisory Committee.",
        "If the Investor is a member of any committee, it may vote.",
        "It shall send to the Investor, as soon as it can, a report.",
        "It shall send to the Investor, an annual report, and a budget.",
        "Wrenfield GP II, LLC shall consent.",
        "Отчётность. Генеральный партнёр направляет Инвестору отчёт по праву штата Делавэр.",
    ],
)
def test_thresholds_places_laws_and_terms_stay_and_stop_nothing(wording):
    assert (redacted(wording).text, redacted(wording).doubts) == (wording, ())


@pytest.mark.parametrize(
    ("wording", "doubt"),
    [
        ("Tollgate may take the interest.", "Tollgate"),
        ("Tollgate is told at desk@tollgate.example.", "Tollgate"),
        ("under the law of Ruritania", "Ruritania"),
        ("Tollgate receives a copy.", "Tollgate"),
        ("Copies to Tollgate. They are sent yearly.", "Tollgate"),
        ("a copy to Royal Mutual Bank", "Royal Mutual Bank"),
        ("a transfer to Global Equity", "Global Equity"),
        ("a copy to Jane Doe", "Jane Doe"),
        ("Any of the three Investors may sell to another of them.", "the three Investors"),
        ("Both Investors get a copy.", "Both Investors"),
        ("Neither Investor need fund such a call.", "Neither Investor"),
        ("A notice to either Investor is enough.", "either Investor"),
        ("We will send each of you a copy.", "each of you"),
        ("One of the Investors may sell to the other Investor.", "the other Investor"),
        ("The Investors may jointly name an observer.", "The Investors may jointly"),
        ("Ни один из Инвесторов не платит взнос.", "Ни один из Инвесторов"),
        ("a sale to their shared cooperative parent", "their shared cooperative parent"),
        ("a sale to its ultimate state-owned holding company", "its ultimate state-owned holding company"),
        ("Отчёт направляется обоим Инвесторам.", "обоим Инвесторам"),
        ("Доля переходит к их общей материнской компании.", "общей материнской компании"),
        ("while its Commitment is at least $60,000,000", "$60,000,000"),
        ("within a safe harbour", "harbour"),
        ("a transfer to National Capital Limited", "National Capital Limited"),
        ("передача доли ООО «Капитал»", "ООО «Капитал»"),
    ],
)
def test_what_may_be_a_name_is_put_before_a_person(wording, doubt):
    assert doubt in redacted(wording).doubts
    assert redacted(wording, wordings={1: wording}).doubts == ()


def test_an_approved_wording_still_loses_known_names_and_sums():
    assert redacted("x", wordings={1: "Müller, $9m"}).text == "[name withheld], [amount withheld]"


def test_a_letter_defines_short_names():
    letter = 'by Calder County Trust, a public body (the "Investor" or “Big Cal”), in Alder Fund (the "Fund")'
    assert defined_names(letter, ["Calder County Trust"]) == ["Investor", "Big Cal"]


SYLLABLES = st.sampled_from(["zor", "vak", "qui", "lum", "bré", "dax", "yth", "gor"])
STEMS = st.lists(SYLLABLES, min_size=2, max_size=3).map(lambda parts: "".join(parts).capitalize())
NAMES = [
    "{0} Capital LLC",
    "{0}",
    "{0}'s",
    "{1}",
    "({0})",
    "{0}-led",
    "{0}s",
    "{0}Co",
    "{2}",
    "{3}’s",
    "“{3}”",
]
SUMS = ["${0},000,000", "USD {0} million", "{0}m", "{0} 000 000", "${0}.0MM", "{0}000000", "{0}.000.000,00"]


@settings(max_examples=40)
@given(st.lists(STEMS, min_size=9, max_size=9, unique=True), st.data())
def test_no_form_leaks_another_investor(stems, data):
    """Each of three others has a name, an affiliate group and a short name, which any clause may mention."""
    others = {key: stems[3 * key - 3 : 3 * key] for key in (1, 2, 3)}
    sizes = {key: data.draw(st.integers(101, 999)) for key in others}
    investors = [investor(0, 5, name="Reader Trust")]
    investors += [
        investor(k, sizes[k], name=f"{n} Capital LLC", affiliate_group=g) for k, (n, g, _) in others.items()
    ]
    clauses = [clause(0, 0, "mfn")]
    for key in others:
        about = data.draw(st.sampled_from(list(others)))
        name, group, short = others[about]
        named = data.draw(st.sampled_from(NAMES)).format(name, name.upper(), group, short)
        written = data.draw(st.sampled_from(SUMS)).format(sizes[about])
        clauses.append(
            clause(
                key,
                key,
                wording=f"{named} shall get report {key} on {written} as {named} asks.",
                document_id=str(key),
            )
        )
    fund = book(investors, clauses, parameters={0: Parameters(days=30)})
    letters = {str(key): Letter("", (names[2],)) for key, names in others.items()}
    shown = Drafter(Eligibility(fund, DAY), Redactor(fund, letters)).preview(0)
    assert (shown.obstacles, len(shown.form.items)) == ((), 3)
    whole = everything_in(form_docx(shown.form, load_catalogue(Kind.ISL))).casefold()
    words = " ".join(re.findall(r"<w:t[ >][^<]*", whole))
    assert "reader trust" in words
    assert [stem for stem in stems if stem.casefold() in whole] == []
    assert [size for size in sizes.values() if re.search(rf"(?<!\d){size}", words)] == []


FIRST = [
    "National",
    "State",
    "First",
    "General",
    "Public",
    "Royal",
    "United",
    "Central",
    "Global",
    "Municipal",
]
SECOND = [
    "Life",
    "Investment",
    "Teachers",
    "Mutual",
    "Savings",
    "Capital",
    "Employees",
    "Hospital",
    "Church",
    "County",
]
LAST = ["Board", "Trust", "Insurance Company", "Retirement System", "Group Limited", "Authority"]
COMMON = [
    "Blue",
    "River",
    "Open",
    "Door",
    "Long",
    "Term",
    "Good",
    "Faith",
    "Fair",
    "Value",
    "Summit",
    "Bridge",
    "North",
    "Star",
    "Prime",
    "Interest",
]
OF_THE_INVESTOR = ["{0} {1} {2}", "{0} {1}", "the {0} {1}'s staff", "{1} {2}", "the {1} {2} of {0}"]
OF_ITS_CIRCLE = [
    "its adviser, {}, alone",
    "its investment consultant (currently {})",
    "its Affiliate {}",
    "{}, its custodian, alone",
    "{}, an Affiliate of the Investor,",
    '{} (the "Adviser")',
]


@settings(max_examples=150)
@given(st.tuples(*map(st.sampled_from, (FIRST, SECOND, LAST))), st.permutations(COMMON), st.data())
def test_no_name_of_common_words_is_printed(parts, common, data):
    adviser, named = " ".join(common[:2]), data.draw(st.sampled_from(OF_THE_INVESTOR)).format(*parts)
    introduced = data.draw(st.sampled_from(OF_ITS_CIRCLE)).format(adviser)
    share = data.draw(st.decimals(1, 60, places=1))
    clauses = [
        clause(1, 1, wording=f"A report goes to {introduced} each year."),
        clause(2, 1, wording=f"A copy goes to {adviser} too, and one to {named} at once."),
        clause(3, 1, wording=f"The fee is waived, as the Investor holds {share}% of aggregate Commitments."),
    ]
    redactor = Redactor(book([investor(1, name=" ".join(parts))], clauses), {})
    shown = " ".join(redactor.redact(term).text for term in clauses)
    assert [word for word in (*common[:2], *parts[:2], str(share)) if word in shown] == [], shown
