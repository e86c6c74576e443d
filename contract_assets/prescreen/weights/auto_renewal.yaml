# Hand weights for a sentence on renewal.
sentence: -7
renews: 10
denied: -8
of_a_deadline: -7
in_contents: -10

# The clause is there in words that were not looked for.
unseen: -4
unseen_in_noise: 1.5
