# Hand weights for the notice that stops a renewal.
notice: 0
first: 2.8
in_next_sentence: -1
