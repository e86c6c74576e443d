# How much each feature says that some words name the document's own form.
title: 8
titles above: -4.5
after a covering letter: 4
far below a stamp: -6
deep in English text: -8
annex stamp: 4
named by the preamble: 10
preamble alone: 3
its formula: 2
in a request or an order: -8
mentioned: -3
printed form: 4.5

# An article about contracts, or a letter, may have a contract's title.
advice: -12
chatter above the preamble: -12
speaks in general: -12
chatter outweighs terms: -12

English name: -3.5
English terms: 2.5
speaks of amending: 5.5
called an agreement first: -5
under an agreement's title: -3
