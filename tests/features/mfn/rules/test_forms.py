import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.features.mfn.exports.documents import form_docx
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import preview
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.features.mfn.rules.redaction import Redactor, defined_names
from tests.features.mfn.builders import DAY, book, clause, everything_in, investor

INVESTORS = [
    investor(1, 60, name="Calder County Employees' Retirement Association"),
    investor(2, "12.5", "EUR", name="Société Müller SA", affiliate_group="Ravensworth"),
    investor(3, 1500, "RUB", name="АО «Негосударственный пенсионный фонд «Заречье»"),
    investor(4, 7, name="State Pension Fund"),
    investor(5, 9, name="Harbour Capital LLC"),
    investor(6, 8, name="Wrenfield Partners II, L.P. Feeder"),
    investor(7, 6, name="3M Trust"),
]


def redacted(wording, **entries):
    term = clause(1, 1, wording=wording)
    return Redactor(book(INVESTORS, [term], **entries), {1: ["Big Cal", "Plan"]}).redact(term)


@pytest.mark.parametrize(
    ("wording", "shown"),
    [
        ("1. Calder County Employees' Retirement Association may vote.", "[Investor] may vote."),
        ("CALDER COUNTY’s fee, Calder's seat", "[Investor]’s fee, [Investor]'s seat"),
        ("for CCERA or Big Cal, the Plan", "for [Investor] or [Investor], the Plan"),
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
        ("0.25% of deals above $20,000,000 in 60 days", "0.25% of deals above $20,000,000 in 60 days"),
    ],
)
def test_names_and_commitments_go_and_the_rest_stays(wording, shown):
    assert (redacted(wording).text, redacted(wording).doubts) == (shown, ())


@pytest.mark.parametrize(
    ("wording", "doubt"),
    [
        ("Tollgate may take the interest.", "Tollgate"),
        ("Tollgate is told at desk@tollgate.example.", "Tollgate"),
        ("under the law of Ruritania", "Ruritania"),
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
            clause(key, key, wording=f"{named} shall get report {key} on {written} as {named} asks.")
        )
    fund = book(investors, clauses, parameters={0: Parameters(days=30)})
    shown = preview(Eligibility(fund, DAY), Redactor(fund, {k: [n[2]] for k, n in others.items()}), 0)
    assert (shown.obstacles, len(shown.form.items)) == ((), 3)
    whole = everything_in(form_docx(shown.form, load_catalogue(Kind.ISL))).casefold()
    words = " ".join(re.findall(r"<w:t[ >][^<]*", whole))
    assert "reader trust" in words
    assert [stem for stem in stems if stem.casefold() in whole] == []
    assert [size for size in sizes.values() if re.search(rf"(?<!\d){size}", words)] == []
