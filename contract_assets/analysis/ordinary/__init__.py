"""Tells whether every sentence of a contract is an ordinary one, as an automatic approval requires.

| Module | Holds |
|---|---|
| `tokens` | A sentence's words, with its parties, sums, periods and dates replaced by what they stand for |
| `forms` | The ordinary forms of `analysis/data/ordinary.yaml`, and whether words fit one |
| `sentences` | The walk over a whole contract |
"""
