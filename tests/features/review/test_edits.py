import pytest

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.features.review.acts import draft_edits, review, term_edits
from contract_assets.features.review.acts.places import Place
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.ledger import decisions, live, tables
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.states import DraftState
from tests import samples
from tests.every import every

CONTRACTS = load_catalogue(Kind.CONTRACT)


def do(home, key, change, *arguments, revision=None, **options):
    with home.ledger.writing() as db:
        return change(db, Act(key, "counsel", revision), *arguments, **options)


def correct(home, key, field, value, **options):
    do(home, key, term_edits.correct, field, value, home.services.settings, **options)


def confirm(home, key):
    with home.ledger.writing() as db:
        return review.confirm(db, key, review.Confirmation(reviewer="counsel"))


def found(home, **asked):
    with home.ledger.reading() as db:
        return listing.ids_of(db, Filter(**asked))


def test_edited_drafts_outlive_a_rerun(each_home):
    key = each_home.done(samples.risky())
    first, second, third, fourth, *_ = each_home.record(key).drafts
    do(each_home, key, draft_edits.amend, first.id, CONTRACTS, category="taxes")
    do(each_home, key, draft_edits.merge, second.id, [third.id])
    tail = do(each_home, key, draft_edits.split, fourth.id, fourth.spans[0].start + 20)
    do(each_home, key, draft_edits.decide, tail, DraftState.REJECTED)
    do(each_home, key, draft_edits.create, CONTRACTS, "definitions", [Place(start=0, end=8)])
    edited = each_home.record(key).drafts
    each_home.run(key, redo=True)
    assert each_home.record(key).drafts == edited
    text = each_home.record(key).text
    assert every(span.matches(text) for draft in edited for span in draft.spans)
    assert (edited[0].spans[0].quote, edited[2].spans) == ("ДОГОВОР", second.spans + third.spans)
    with each_home.ledger.reading() as db:
        logged = decisions.decisions_on(db, key)[0]
    assert (logged.machine_value["category"], logged.person_value["category"]) == (first.category, "taxes")


def test_a_new_draft_of_a_master_letter_carries_its_condition(home):
    key = home.done(samples.master_letter())
    text = home.record(key).text
    words = Place(start=text.index("Each Limited Partner with"), end=len(text))
    made = do(home, key, draft_edits.create, load_catalogue(Kind.MSL), "mfn", [words])
    assert [d.condition.min_commitment for d in home.record(key).drafts if d.id == made] == [50_000_000]


def test_a_correction_routes_again_and_outlives_a_new_prescreen(each_home):
    key = each_home.done(samples.harmless())
    correct(each_home, key, "total_amount", "1 200 000,50")
    correct(each_home, key, "party_a", "ООО «Зелёный мост»")
    assert each_home.record(key).status == "queued"
    each_home.run(key, redo=True)
    record = each_home.record(key)
    assert (str(record.prescreen.total_amount), str(record.terms.total_amount)) == ("12000.00", "1200000.50")
    assert record.analysis is not None
    assert found(each_home, routing="deep_analysis", party="зеленого моста", sort="amount") == [key]
    assert found(each_home, party="чистое окно") == []
    do(each_home, key, term_edits.restore, "total_amount", each_home.services.settings)
    assert found(each_home, routing="manual_review") == [key]


def test_a_value_that_cannot_be_read_and_a_stale_revision_change_nothing(home):
    key = home.done(samples.harmless())
    for field, value in (
        ("total_amount", "1,500"),
        ("end_date", "31.02.2026"),
        ("contract_type", "gift"),
        ("vat", "1"),
    ):
        with pytest.raises(ReviewRefused, match="invalid_"):
            correct(home, key, field, value)
    with pytest.raises(ReviewRefused, match="conflict"):
        correct(home, key, "currency", "USD", revision=0)
    assert home.rows(tables.decisions) == []


def test_a_rejection_ends_manual_review_until_it_is_withdrawn(each_home):
    key = each_home.done(samples.harmless())
    do(each_home, key, review.reject, "Not ours")
    each_home.run(key, redo=True)
    assert (each_home.record(key).status, found(each_home, view="waiting")) == ("done", [])
    with pytest.raises(ReviewRefused, match="settled"):
        confirm(each_home, key)
    do(each_home, key, review.withdraw, "Ours after all")
    assert each_home.record(key).status == "manual_review"


def test_a_withdrawn_confirmation_stays_on_the_record(each_home):
    each_home.import_register(samples.REGISTER)
    key = each_home.done(samples.side_letter())
    confirm(each_home, key)
    do(each_home, key, review.withdraw, "Wrong investor")
    with each_home.ledger.reading() as db:
        assert live.tally(db) == (0, 2, 0)
    assert confirm(each_home, key).assignments == 2


def test_the_wording_of_a_live_clause_is_taken_as_that_clause(each_home):
    earlier, later = (each_home.done(samples.risky(number)) for number in (1, 2))
    do(
        each_home,
        earlier,
        draft_edits.amend,
        each_home.record(earlier).drafts[1].id,
        CONTRACTS,
        category="taxes",
    )
    confirm(each_home, earlier)
    do(each_home, later, draft_edits.adopt, each_home.record(later).drafts[1].id)
    assert each_home.record(later).drafts[1].category == "taxes"
