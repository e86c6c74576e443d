from datetime import date
from decimal import Decimal

import pandas as pd

from contract_assets.features.search.exports.register import register_sheet
from contract_assets.features.search.queries import register
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Status
from contract_assets.prescreen.models import RoutingPolicy, Terms
from contract_assets.prescreen.screen import conclude

KNOWN = {
    "contract_type": "supply",
    "total_amount": Decimal("90071992547409.93"),
    "start_date": date(2026, 3, 1),
    "end_date": date(9999, 12, 31),
    "has_arbitration": False,
    "renewal_notice_days": 30,
}
RESULTS = {
    "known": conclude(Terms(**KNOWN), RoutingPolicy(), 0),
    "blank": conclude(Terms(), RoutingPolicy(), 0),
}


def test_sums_are_exact_days_are_dates_and_unknown_is_missing():
    frame = register.frame_of_terms(RESULTS).set_index("id")
    assert frame.total_amount["known"] == Decimal("90071992547409.93")
    assert frame.end_date["known"] == pd.Timestamp("9999-12-31")
    assert frame.has_arbitration.tolist() == [False, pd.NA]
    assert frame.loc["blank", list(KNOWN)].isna().sum() == len(KNOWN)


def test_an_empty_table_has_the_same_columns_and_types():
    assert register.frame_of_terms({}).dtypes.equals(register.frame_of_terms(RESULTS).dtypes)
    assert list(register.frame_of_records([])) == [column.name for column in register.COLUMNS]


def test_the_export_gets_plain_python_values_back():
    sheet = register_sheet(Record(filename=k, status=Status.DONE, prescreen=r) for k, r in RESULTS.items())
    known, blank = (dict(zip(dict(sheet.columns), row, strict=True)) for row in sheet.rows)
    assert [(known[name], type(known[name])) for name in KNOWN] == [(v, type(v)) for v in KNOWN.values()]
    assert [blank[name] for name in KNOWN] == [None] * len(KNOWN)
