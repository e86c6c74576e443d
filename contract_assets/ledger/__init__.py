"""The ledger: the SQL database, SQLite or Postgres, that holds each document's state and results.

Its functions run inside the transaction that the caller passes as `db`.
"""
