# Hand weights for the contract's number.
in_title: 3.5
in_noise: -2
has_blank: -2.5
