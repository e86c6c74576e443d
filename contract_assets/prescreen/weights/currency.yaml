# Hand weights for the currency. A candidate that scores above zero is likelier than no currency.
currency: 0

# Its best use.
of_total: 4
of_prices: 2.5
of_payment: 2.5
of_other_sums: 1
of_stray_signs: -3
of_capital: -4
not_of_total: -12

# The logarithm of how often it has each use.
count:of_prices: 1.5
count:of_payment: 1
count:of_other_sums: 0.5
