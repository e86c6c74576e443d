# What `make floors` holds each set to. Counts, unless they have decimals.
corpus:
  contracts-tuning:
    floors: {documents: 44, unread: 0, unsafe_approvals: 0, ungrounded: 0, terms_right: 377, terms_wrong: 0}
  contracts-blind:
    floors: {documents: 24, unread: 0, unsafe_approvals: 0, ungrounded: 0, terms_right: 208, terms_wrong: 0}
  contracts-second:
    floors: {documents: 30, unread: 0, unsafe_approvals: 0, ungrounded: 0, terms_right: 260, terms_wrong: 0}
  contracts-third:
    floors: {documents: 26, unread: 0, unsafe_approvals: 0, ungrounded: 0, terms_right: 229, terms_wrong: 0}
  side-letters-tuning:
    floors: {documents: 16, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 1.0}
  side-letters-blind:
    floors: {documents: 22, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 1.0}
  side-letters-second:
    floors: {documents: 24, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 0.996}
  side-letters-firms:
    floors: {documents: 10, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 0.981}
  side-letters-firms-aside:
    floors: {documents: 5, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 1.0}
  side-letters-outside:
    floors: {documents: 14, unread: 0, unsafe_approvals: 0, ungrounded: 0, clauses_f1: 0.99}
data:
  cuad:
    scans: true
    floors: {documents: 418, unread: 0, unsafe_approvals: 0, ungrounded: 0, governing_law_right: 335, terms_right: 1269, terms_wrong: 78, clauses_f1: 0.99, findings_f1: 0.906}
  nda:
    floors: {documents: 254, unread: 0, unsafe_approvals: 0, ungrounded: 0, governing_law_right: 250, terms_right: 534, terms_wrong: 29}
  licences:
    floors: {documents: 30, unread: 0, unsafe_approvals: 0, ungrounded: 0, auto_renewal_right: 30, governing_law_right: 18, terms_right: 95, terms_wrong: 1}
  amendments:
    floors: {documents: 15, unread: 0, unsafe_approvals: 0, ungrounded: 0, document_form_right: 15, terms_right: 42, terms_wrong: 1}
  ru:
    floors: {documents: 46, unread: 0, unsafe_approvals: 0, ungrounded: 0, document_form_right: 5, terms_right: 363, terms_wrong: 0}
  ru-risks:
    labels: ru/risks.jsonl
    floors: {risks_found: 83, false_risks: 0}
  ru-forms:
    floors: {documents: 194, unread: 0, unsafe_approvals: 0, ungrounded: 0, document_form_right: 194}
  term-traps:
    floors: {documents: 17, unread: 1, unsafe_approvals: 0, ungrounded: 0, terms_right: 25, terms_wrong: 0}
  approval-traps:
    floors: {documents: 15, unread: 0, unsafe_approvals: 0, ungrounded: 0, harmless_held: 0}
  extraction:
    labels: extraction/expected.jsonl
    scans: true
    floors: {texts_right: 21}
  page-traps:
    labels: page-traps/expected.jsonl
    scans: true
    floors: {texts_right: 22}
