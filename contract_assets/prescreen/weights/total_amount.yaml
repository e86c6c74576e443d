# Hand weights for the total. A candidate that scores above zero is likelier than no total.
sum: -4

# The plainest words that call it the price.
named:whole_term: 9.5
named:contract_price: 9.5
named:total: 8
named:work_price: 6
named:fee: 6
named:thing_price: 4.5
named:price: 4.5
named:pays: 4.5
named:nothing: -1
next_to:sum_row: 6
table_total: 6
opens_with_price: 1
in_words_too: 0.5

# Words that make it something else. Those that open the lead are its subject.
rate: -10
paid_periodically: -4
lead:basis: -3
is_vat: -10
lead:tax: -8
before:sanction: -4
opens:sanction: -3
lead:sanction: -3
then:sanction: -4
lead:advance: -6
opens:advance: -3
then:advance: -3
lead:part: -7
before:part: -1
lead:valuation: -8
lead:capital: -9
lead:debt: -4.5
opens:debt: -5
lead:threshold: -6
before:threshold: -2
lead:ceiling: -1
lead:interest: -5
lead:equivalent: -5
next_to:range: -7
in_range: -9
in_row: -8
later_in_sentence: -1

# What each family of contracts pays for.
sale:thing_price: 2
sale:money: 5
family:sale: 0
family:work: 0
family:other: 0
work:thing_price: -4
work:property: -6
other:thing_price: 1
other:money: 5
other:hands_over: 1.5
other:table_total: -5
family:loan: -4
loan:principal: 2.5
loan:hands_over: 2
loan:money: 1
loan:table_total: -7
family:periodic: -5.5
periodic:whole_term: 5
periodic:contract_price: 3
periodic:total: 1
periodic:thing_price: -5
periodic:property: -6
periodic:table_total: -7
family:agency: -5
agency:fee: 6
agency:work_price: 5
agency:contract_price: 3
agency:table_total: -7

# How it stands to the other sums, and to what the contract says of its price.
largest: 1
adds_up_others: 2
one_of_several: -4
vague_and_small: -1.5
vague_among_many: -0.3
repeated: 0.3
stated_earlier: -2.5
multiple_of_rate: 1
beside_periodic_fee: -5
in_framework: -7
priced_elsewhere: -1.5
in_long_english: -9
long_english_total: -4.5
vague_english: -1.5
secures_another: -12
before_title: -3
trifling: -8
