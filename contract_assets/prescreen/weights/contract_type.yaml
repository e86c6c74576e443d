# How much each feature says that some words name the contract's type.
in the title: 9
in the preamble's name: 7.5
by a role: 5.5
by the subject: 4.5
by a performer: 2.5
of no listed type: 1.5
named later: -2
narrows the first: 4.5
a seller supplies: 4.5
