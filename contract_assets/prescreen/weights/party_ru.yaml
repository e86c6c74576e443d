# How much each feature says that a name in a Russian or Belarusian contract is a party's.
name: -4

# Its own words.
legal form, quoted: 3.5
legal form, unquoted: 2.5
body, quoted: 2.5
body, unquoted: 0.5
no form, quoted: -0.5
no form, unquoted: -1.5
trader: 3.5
person: 2
initials: -1
oblique person: -3.5
oblique after between: 3.5
oblique: -0.7
only quoted words: -1.5
one word: -2
many words without a form: -0.5
lower case: -0.5
holds a heading: -5
holds a line break: -1.5
inside a longer name: -5
cut short: -2

# The words before it.
after a side: 3
after a label: 1.5
labelled: 3
after between: 2.5
after and: 2
after a status: 2
offer of: 3
offered to: 1.5
after a date: 1.5
opens a line: 1.5
after a dash: 0.5
after a town: -2
a role: -6
in quotes: -4
after a word: -1.5
signatory: -6
issuer: -4
principal: -3
bank: -5

# The words after it.
role follows: 3
defined as a thing: -3
signatory follows: 3
side follows: 2
details follow: 2
offers: 3
described: 2.5
acts for another: -1.5
English follows: -6
and follows: 0.7
word follows: -0.5

# Where it stands, and what the rest of the document says.
has a role: 1
role's uses: 0.7
in the preamble: 1.5
near the top: 1.5
after the preamble: -1.5
a bank in the details: -4
in brackets: -3
in a cited document: -1.5
said to be no party: -8
repeats: 0.7

# How it stands to the parties that were already chosen.
second: -0.5
second, in a public offer: -5
second, in a template: -2
second, labelled: 1.5
further, in a public offer: -5
further: -4
second, joined by and: 1
further, after the other's role: 1
second, within the other's description: -1.5
further, within the other's description: -1.5
further, between parties: 2
further, in another sentence: -2
misspells a party's name: -6
part of a party's name: -3
