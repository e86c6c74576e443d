# Hand weights for a sentence on arbitration.
sentence: -7
names_arbitration: 5
of_disputes: 6.5
sends_there: 3
in_a_list: -6.5
only_mediation: -8
only_a_heading: -6.5
in_contents: -10

# The clause is there in words that were not looked for.
unseen: -4
unseen_in_noise: 1.5
