# Hand weights for the end date. A candidate that scores above zero is likelier than no date.

# What kind of candidate it is, and whether the words before it make it an end.
date: -8
end_of_period: -8
length: -9
last_day: 5
lasts_for: 5

# Whose term it is.
own_term: 4
own_last_day: 4
subject_term: 6
before:subject_term: 1
before:granting: -1
labelled_term: 7
called_the_term: 3
subject:its_term: 1
inherited_subject: -1
english: 0
subject_but_own_end: -5
subject_of_open_contract: -6
subject:other_subject: -9
before:other_subject: -1
term_of_another: -9
opens:other_subject: -1
opens:its_term: 0.5
begins:contract: 0.5
of_cited_document: -6

# Not the end of the first term.
renewed: -6
before:renewal: -1.5
then:renewal: -1
before:remainder: -5
before:condition: -5
before:in_passing: -1
opens:in_passing: -2
lead:not_ours: -4
before:cited: -1
open_ended: -8
then:notice: -9
then:every_year: -9
first_day: -5
is_the_start: -6
before_the_start: -1.5
stated_earlier: -2.5

# Lengths.
next_to:for: 1
then:term: 2
next_to:deferred: -9
short: -2
later_length: -1.5
length_beside_date: -3
starts_on_event: -8
