# Hand weights for the contract's own date. A candidate that scores above zero is likelier than no date.
date: -4

# Where it stands.
in_heading: 4.5
above_title: 3.5
in_preamble: 1
english:in_preamble: 2
on_first_page: 0.5
first_after_title: 2
on_short_line: 1
after_a_place: 2
beside_signature: 2
last_signature: 2.5
earlier_signature: -3
at_the_foot: 1
in_note: -2
in_a_town: 3
after_recitals: -1.5
heads_a_letter: 1.5
of_the_base: -5
signed_but_dated_above: -1
said_to_be_last_signed: 2
heading_is_blank: -4
repeated: 0.3
year_is_shared: -6

# How English differs.
english: 0
english:in_heading: -0.5
english:above_title: -0.5
english:on_first_page: 0.5
english:first_after_title: 0
english:on_short_line: 0
english:beside_signature: 0.5
english:last_signature: 0
english:at_the_foot: 0
english:heading_is_blank: 1
english:repeated: 0

# The words around it.
next_to:signed_on: 5
lead:signed_on: 2.5
dated_in_body: -5
english:dated_in_body: 5
next_to:made: 3
lead:made: 1.5
next_to:dated: 0.5
next_to:effective_date: 1
of_cited_document: -10
lead:cited: -1
before:this: 0.5
then:made: 1
then:contract: 0.5
lead:not_ours: -6
next_to:not_ours: -3
then:not_ours: -3
next_to:in_margin: -4
then:in_margin: -3
lead:in_margin: -1
last_day: -6
first_day: -1.5
subject:other_subject: -2
lead:term: -4
lead:subject_term: -4
lead:deadline: -4
before:reaches_back: -4
