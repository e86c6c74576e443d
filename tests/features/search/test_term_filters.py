import pytest
from pydantic import ValidationError

from contract_assets.features.review.acts import term_edits
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter
from contract_assets.ledger.decisions import Act


def contract(number, day, price, last_clause):
    return (
        f"ДОГОВОР ПОСТАВКИ № {number}\nг. Москва, {day}\n"
        "ООО «Липа», именуемое «Поставщик», и ООО «Клён», именуемое «Покупатель», заключили договор.\n"
        f"1. Цена договора составляет {price} рублей.\n2. {last_clause}\n"
    ).encode()


def test_any_field_filters_and_sorts_as_corrected(each_home):
    early = each_home.done(contract("АБ-1", "02.03.2026", "9 000", "За просрочку начисляется пеня 1%."))
    late = each_home.done(contract("ВГ-2", "05.11.2026", "50 000", "Товар поставляется со склада."))

    def found(**asked):
        with each_home.ledger.reading() as db:
            return listing.ids_of(db, Filter(**asked))

    def correct(key, field, value):
        with each_home.ledger.writing() as db:
            term_edits.correct(db, Act(key, "counsel", None), field, value, each_home.services.settings)

    assert found(has_penalty_clause="true") == found(contract_date_to="01.04.2026") == [early]
    assert found(has_penalty_clause="false") == found(amount_from="10 000") == [late]
    assert found(contract_number="вг") == found(amount="50000", currency="руб.", type="supply") == [late]
    assert (found(sort="contract_date"), found(sort="amount")) == ([early, late], [late, early])

    correct(early, "contract_date", "2027-01-01")
    correct(early, "has_penalty_clause", "")
    correct(late, "has_penalty_clause", "yes")
    assert found(sort="contract_date") == [late, early]
    assert (found(has_penalty_clause="true"), found(has_penalty_clause="false")) == ([late], [])
    assert found(contract_date="2027-01-01") == [early]


@pytest.mark.parametrize("asked", [{"amount_from": "1,500"}, {"type": "gift"}, {"sort": "forum"}])
def test_an_unclear_filter_is_refused(asked):
    with pytest.raises(ValidationError):
        Filter(**asked)
