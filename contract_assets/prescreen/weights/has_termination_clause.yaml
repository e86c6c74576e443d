# Hand weights for a sentence on termination.
sentence: -7
right_to_end: 10
early_or_unilateral: 4.5
forbidden: -7
stops_renewal: -6
in_contents: -10

# The clause is there in words that were not looked for.
unseen: -4
unseen_in_noise: 1.5
