# How much each feature says that a name in an English contract is a party's.
name: -5

# Its own words.
legal form: 2.5
form before quotes: 1
institution: 0.7
like a person: 0.7
middle initial: 0.7
one word: -0.7
many words: -0.4
address word: -2
post: -2.5
opens with a common word: -1
ends with a common word: -1
ends with a place: -1
opens with a number: -1.5
ends with a number: -1.5
holds two legal forms: -1
holds two names: -3
"holds: legal form": -1.5
"holds: line break": -0.7
"holds: full stop": -2
"holds: comma": -0.7
"cut before: small word": -1.5
"cut after: small word": -1.5
"cut before: bracket": -1
"cut after: bracket": -1
"cut before: change of case": -1
"cut after: change of case": -1
"cut before: comma": -0.7
opens with an item's letter: -4
introduced on both sides: 0.5
tail of a name: -1
goes on after its form: 2
whole item of a list: 1
whole elsewhere: 2
names a division: 2
framed beyond its end: -1
framed beyond its start: -1
head of a name: -1
the list's only and: -2

# The words before it.
after between: 4
after a party and: 3.5
after a term and: 2.5
after a comma and: 2.5
after and: 1.5
after a party: 1.5
after a company: 1.5
after a number: 1.5
after a label: 3
after a form's hint: 2
after a signature: 0.5
"after by:": -1
"after by: /s/": -0.5
after I: 3
after by: 1
after with: 1
on behalf of: 1
after attention: -2
after a closing: 2
represents another: -3
related: -3
alias: -3
issuer: -3
place: -2
after an article: -3
in quotes: -2

# The words after it.
an individual: 3
described: 3
defined: 2.5
role in brackets: 2.5
seated: 2.5
and affiliates: 2
trading as: 2
in a capacity: 2
signs: 2.5
before an address: 1
before a post: -1.5
acts for another: -2

# Where it stands.
in own list: 1
in cited list: -0.5
own line: 0.5
addressee: 1
depth: -0.5
introduced earlier: -0.3
in recitals: -1
in a phrase about another: -1
in brackets: -2

# What the rest of the document says.
repeats: 0.5
named and signs: 1
short for a name: -1
is a defined term: -2
term's uses: 0.5
term is from the name: 0.5
person in employment: 1
under a person's role: 1
above a post: -1
greeted: 3
a witness: -2
missing from the preamble: -1.5
signs for a company: -1
first word is used: 1

# How it stands to the parties that were already chosen.
further: -3
second, next in a bare list: 1.5
further, next in a bare list: 3
second, an employee: 1
second, another person: -1.5
second, opens the list: 1.5
second, outside the list: -1
second, joined by and: 1.5
further, joined by and: 1
further, after the other's role: 1
second, within the other's description: -1
further, within the other's description: -1
further, between parties: 2
further, in another sentence: -3
misspells a party's name: -2
part of a party's name: -3
