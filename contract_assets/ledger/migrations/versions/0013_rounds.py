"""Add MFN rounds and the compliance register, and give each issued form all its own words."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    _rounds()
    _forms()
    _compliance()


def _rounds() -> None:
    op.create_table(
        "mfn_rounds",
        sa.Column("id", sa.Integer(), primary_key=True),
        _link("fund", sa.Text(), "funds.slug"),
        sa.Column("opened_on", sa.Date(), nullable=False),
        sa.Column("deadline", sa.Date()),
        sa.Column("closed_on", sa.Date()),
    )
    op.create_table(
        "mfn_round_forms",
        _link("form_id", sa.Integer(), "mfn_forms.id", key=True),
        _link("round_id", sa.Integer(), "mfn_rounds.id"),
    )
    op.add_column("mfn_rulings", sa.Column("last_form", sa.Integer()))


def _forms() -> None:
    for name in ("fund_name", "investor_name", "voided_by", "void_reason"):
        op.add_column("mfn_forms", sa.Column(name, sa.Text()))
    op.add_column("mfn_forms", sa.Column("declined_on", sa.Date()))
    op.add_column("mfn_forms", sa.Column("voided_at", sa.DateTime()))
    op.add_column("mfn_form_items", sa.Column("category", sa.Text()))
    own = "FROM commitments JOIN funds ON funds.slug = commitments.fund WHERE commitments.id = commitment_id"
    op.execute(f"UPDATE mfn_forms SET investor_name = (SELECT investor {own})")
    op.execute(f"UPDATE mfn_forms SET fund_name = (SELECT coalesce(funds.name, funds.slug) {own})")
    op.execute(
        "UPDATE mfn_form_items SET category = (SELECT category FROM clauses WHERE clauses.id = clause_id)"
    )
    op.create_table(
        "mfn_form_burdens",
        _link("form_id", sa.Integer(), "mfn_forms.id", key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        _link("clause_id", sa.Integer(), "clauses.id", key=True),
        sa.Column(
            "election_id", sa.Integer(), sa.ForeignKey("clause_grants.id", ondelete="SET NULL"), index=True
        ),
    )


def _compliance() -> None:
    def create(name: str, *columns: sa.Column[Any]) -> None:
        recorded = sa.Column("recorded_at", sa.DateTime(), nullable=False)
        op.create_table(
            name, sa.Column("id", sa.Integer(), primary_key=True), *columns, *_texts("recorded_by"), recorded
        )

    create(
        "compliance_deliveries",
        _link("clause_id", sa.Integer(), "clauses.id"),
        _link("commitment_id", sa.Integer(), "commitments.id"),
        *_texts("duty", "occurrence", "note"),
        sa.Column("delivered_on", sa.Date(), nullable=False),
        sa.Column("undone_by", sa.Text()),
        sa.Column("undone_at", sa.DateTime()),
    )
    create("compliance_owners", _link("clause_id", sa.Integer(), "clauses.id"), *_texts("duty", "owner"))
    create(
        "compliance_standard_rates",
        _link("fund", sa.Text(), "funds.slug"),
        sa.Column("fee", sa.Text()),
        sa.Column("carry", sa.Text()),
    )


def _texts(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _link(name: str, type_: Any, target: str, *, key: bool = False) -> sa.Column[Any]:
    link = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, type_, link, nullable=False, primary_key=key, index=not key)
