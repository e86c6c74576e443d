"""The tables of users and their credentials. No password, cookie or token is stored, only its hash."""

from sqlalchemy import Column, Integer, Table, Text

from contract_assets.ledger.columns import UtcTime, part_of, required
from contract_assets.ledger.tables import metadata

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),  # The name, with its case folded.
    required("name"),
    required("role"),
    required("password_hash"),
    required("created_at", UtcTime),
)

sessions = Table(
    "user_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    part_of("user_id", "users.id"),
    required("expires_at", UtcTime),
)

tokens = Table(
    "api_tokens",
    metadata,
    Column("id", Text, primary_key=True),  # Not secret. It identifies the token in lists.
    required("digest", unique=True),
    part_of("user_id", "users.id"),
    Column("label", Text),
    required("created_at", UtcTime),
    Column("expires_at", UtcTime),
    Column("last_used_at", UtcTime),
)

login_tries = Table(
    "login_tries",
    metadata,
    # The hash of an account name or an IP address. People sometimes type a password as their name.
    Column("digest", Text, primary_key=True),
    required("tries", Integer),
    required("expires_at", UtcTime),
)
