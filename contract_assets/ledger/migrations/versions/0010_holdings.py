"""Keep the facts from which holdings follow: dated commitments and rates, letters and elections."""

from datetime import date
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _create(name: str, key: list[str], *columns: sa.Column[Any], indexed: str = "", **links: str) -> sa.Table:
    """`links` gives the target of each foreign key, followed by `?` if its deletion only clears the key."""
    constraints = [
        sa.ForeignKeyConstraint(
            [column],
            [target.rstrip("?")],
            name=op.f(f"fk_{name}_{column}"),
            ondelete="SET NULL" if target.endswith("?") else "CASCADE",
        )
        for column, target in links.items()
    ]
    primary = sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}"))
    table = op.create_table(name, *columns, *constraints, primary, sqlite_autoincrement=key == ["id"])
    for column in indexed.split():
        op.create_index(op.f(f"ix_{name}_{column}"), name, [column])
    return table


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind(), nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind()) for name in names.split()]


def _stored(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)


def _rows(name: str) -> list[sa.Row[Any]]:
    table = _stored(name)
    return list(op.get_bind().execute(table.select().order_by(*table.primary_key)))


def upgrade() -> None:
    _commitments()
    _rates_and_log()
    _letters()
    _elections()


def _commitments() -> None:
    _create(
        "investor_former_names",
        ["commitment_id", "name"],
        *_required(sa.Integer, "commitment_id"),
        *_required(sa.Text, "name"),
        commitment_id="commitments.id",
    )
    _create(
        "commitment_changes",
        ["id"],
        *_required(sa.Integer, "id commitment_id"),
        *_required(sa.Date, "day"),
        *_optional(sa.Text, "amount currency investor_type affiliate_group"),
        *_optional(sa.Boolean, "in_default"),
        *_required(sa.DateTime, "recorded_at"),
        *_optional(sa.DateTime, "undone_at"),
        indexed="commitment_id",
        commitment_id="commitments.id",
    )
    for column in _optional(sa.DateTime, "recorded_at undone_at"):
        op.add_column("mfn_transfers", column)
    for column in (*_optional(sa.Text, "reason"), *_optional(sa.DateTime, "undone_at")):
        op.add_column("mfn_amendments", column)


def _rates_and_log() -> None:
    rates = _create(
        "fund_rates",
        ["fund", "currency", "day"],
        *_required(sa.Text, "fund currency base rate"),
        *_required(sa.Date, "day"),
        *_optional(sa.Date, "entered_on"),
        fund="funds.slug",
    )
    op.bulk_insert(rates, [row._asdict() | {"day": date.min} for row in _rows("mfn_rates")])
    op.drop_table("mfn_rates")
    _create(
        "fund_acts",
        ["id"],
        *_required(sa.Integer, "id"),
        *_required(sa.Text, "fund action subject reviewer"),
        *_required(sa.DateTime, "acted_at"),
        *_required(sa.JSON, "detail"),
        indexed="fund",
    )
    columns = "fund, action, subject, reviewer, acted_at, detail"
    op.execute(f"INSERT INTO fund_acts ({columns}) SELECT {columns} FROM mfn_acts ORDER BY id")
    op.drop_table("mfn_acts")


def _letters() -> None:
    """A letter's first day is in the log of its confirmation, and its investor in its assignments."""
    letters = _create(
        "fund_letters",
        ["document_id"],
        *_required(sa.Text, "document_id fund"),
        *_required(sa.Date, "first_day"),
        indexed="fund",
        document_id="documents.id",
        fund="funds.slug",
    )
    _create(
        "fund_letter_investors",
        ["document_id", "commitment_id"],
        *_required(sa.Text, "document_id"),
        *_required(sa.Integer, "commitment_id"),
        document_id="fund_letters.document_id",
        commitment_id="commitments.id",
    )
    _create(
        "fund_letter_restatements",
        ["document_id", "restated_id"],
        *_required(sa.Text, "document_id restated_id"),
        document_id="documents.id",
        restated_id="documents.id",
    )
    db, log = op.get_bind(), _stored("review_decisions")
    live = "FROM clauses c JOIN documents d ON d.id = c.document_id"
    where = "WHERE c.withdrawn_at IS NULL AND c.fund IS NOT NULL AND d.kind IN ('isl', 'msl')"
    for key, fund in db.execute(sa.text(f"SELECT DISTINCT c.document_id, c.fund {live} {where}")).all():
        confirmations = sa.select(log.c.person_value).filter_by(document_id=key, action="confirm")
        said = db.execute(confirmations.order_by(log.c.id.desc()).limit(1)).scalar_one()
        row = {"document_id": key, "fund": fund, "first_day": date.fromisoformat(said["effective_from"])}
        db.execute(letters.insert(), row)
    op.execute(
        f"INSERT INTO fund_letter_investors SELECT DISTINCT c.document_id, a.commitment_id {live} "
        f"JOIN commitment_clause_assignments a ON a.clause_id = c.id {where} AND a.origin = 'own_letter'"
    )


def _elections() -> None:
    """An election that was withdrawn together with its letter was not taken back, and so stands."""
    grants = _create(
        "clause_grants",
        ["id"],
        *_required(sa.Integer, "id commitment_id clause_id"),
        *_required(sa.Date, "day"),
        *_required(sa.Text, "origin reason reviewer"),
        *_optional(sa.DateTime, "undone_at"),
        indexed="commitment_id clause_id",
        commitment_id="commitments.id",
        clause_id="clauses.id",
    )
    assigned, election_ids = _rows("commitment_clause_assignments"), {}
    with_letter = {(row.clause_id, row.withdrawn_at) for row in assigned if row.origin != "election"}
    for row in assigned:
        if row.origin == "election":
            election = {
                "commitment_id": row.commitment_id,
                "clause_id": row.clause_id,
                "day": row.effective_from,
                "origin": "election",
                "reason": "",
                "reviewer": "",
                "undone_at": None if (row.clause_id, row.withdrawn_at) in with_letter else row.withdrawn_at,
            }
            election_ids[row.id] = op.get_bind().scalar(grants.insert().returning(grants.c.id), election)
    items = [row._asdict() for row in _rows("mfn_form_items")]
    for item in items:
        item["election_id"] = election_ids.get(item.pop("assignment_id"))
    op.drop_table("mfn_form_items")
    table = _create(
        "mfn_form_items",
        ["form_id", "number"],
        *_required(sa.Integer, "form_id number clause_id"),
        *_optional(sa.Integer, "right_id"),
        *_required(sa.Text, "wording"),
        *_optional(sa.Integer, "election_id"),
        indexed="clause_id right_id election_id",
        form_id="mfn_forms.id",
        clause_id="clauses.id",
        right_id="clauses.id?",
        election_id="clause_grants.id?",
    )
    op.bulk_insert(table, items)
