# Hand weights for a sentence on a penalty.
sentence: -7
names_penalty: 9
has_rate: 2
charge_for_delay: 9.5
statutory_interest: -5.5
not_between_parties: -6
only_a_heading: -5
denied: -9
in_contents: -10

# The clause is there in words that were not looked for.
unseen: -4
unseen_in_noise: 1.5
