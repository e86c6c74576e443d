# Hand weights for the start date. A candidate that scores above zero is likelier than no date.

# A date that the text gives as a first day.
date: -9
first_day: 5
own_term: 3
own_first_day: 7
defined_as_effective: 7
effective_in_preamble: 7
effective_on_first_page: 4
subject_term: 9
labelled_term: 9
subject_term_but_on_signing: -7
stated_earlier: -2.5
last_day: -7
of_cited_document: -8
subject:other_subject: -6
lead:reaches_back: -14
before:other_subject: -4
lead:cited: -3
first_day_of_another: -4
renewed: -7
called_the_term: 3
english: 0
before:in_passing: -2
year_is_shared: -1
before:condition: -4
next_to:other_date: -6
then:every_year: -8

# The contract's own date.
contract_date: 0
contract_date_odds: 1
takes_effect_on_signing: 0.3
takes_effect_on_event: -9
is_deferred: -9
start_is_unreadable: -9
another_start_is_stated: -2.5
