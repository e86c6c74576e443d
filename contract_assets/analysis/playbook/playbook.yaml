# The built-in playbook. Its rules are in rules/, a file for each topic. docs/playbook.md explains the keys.
#
# In a text, {party} is the party that the clause is against, {other} its counterparty, and {sentence} the
# words found. Russian texts keep both parties in the nominative, since a role word is not declined.
# A repair or a fallback is sent to the counterparty: it is contract wording and nothing else.
version: "2"

vat_rates:
  Russian Federation:
    - {since: 2004-01-01, standard: 18, others: [0, 10]}
    - {since: 2019-01-01, standard: 20, others: [0, 10]}
    - {since: 2025-01-01, standard: 20, others: [0, 5, 7, 10]}
    - {since: 2026-01-01, standard: 22, others: [0, 5, 7, 10]}
  Republic of Belarus:
    - {since: 2010-01-01, standard: 20, others: [0, 10, 25, 26]}
  Republic of Kazakhstan:
    - {since: 2009-01-01, standard: 12, others: [0]}
    - {since: 2026-01-01, standard: 16, others: [0, 5, 10]}

rules: []
