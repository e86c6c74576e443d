# The lists are explained in ru/amendments.yaml.
agreed:
  - agree|agrees|agreed|acknowledge as follows
  - agree|agrees|agreed to? the following
  - now therefore
  - it is hereby? agreed
  - ruled|governed by the following
  - agreed|operative terms|provisions
agrees: [agree*, follows]
preamble: [whereas, between, among]
recites: [whereas, wish*, desire*, intend*, was|were, has|have been, may]
testimonium:
  - and? in witness whereof|thereof|of
  - sincerely
  - very truly yours
  - yours faithfully|sincerely|truly
  - this deed|agreement|amendment has been entered into on the date
about_itself:
  - this amendment|addendum|letter|supplement|deed|variation
  - this first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|termination amendment|addendum|agreement
  - this change order
takes_effect: [effective, take|takes effect, come*|enter* into force|effect, retroactive*]
formality: [governed, construed, binding, part of, is limited, supersede*, executed, no reference, ascribed]
copies: [counterpart|counterparts]
the_rest:
  - except|save as|to ... amended|modified|varied|changed|supplemented hereby|herein|above
  - except|save as|to ... by|in this amendment|addendum|deed
  - except|save|unless ... ... remain*|continue* unchanged|unmodified|in
  - other|remaining ... remain*|continue* unchanged|unmodified|in|the
  - capitalized|capitalised terms|words
  - all defined terms
  - terms|expressions ... same|the meaning|meanings
  - valuable consideration
  - whereas
boilerplate:
  - full force
  - ratif*
  - entire agreement|understanding
  - conflict*|inconsisten* ... ... prevail*|control*|govern*|precedence
  - duly authorized|authorised
  - unenforceable
  - facsimile|electronic ... signature*
  - reference|references|referring ... ... as amended|modified
  - recitals ... incorporated|true
  - headings ... convenience

replaces:
  - replace|replaces|replaced|replacing|substitute|substituted|substituting|superseded
  - restate|restated|restating|change|changed|changing
  - to|shall now? read
  - reads
  - in lieu thereof
  - in its|their place|stead
  - amended|revised|modified in its|their entirety
  - amended to be|state
deletes:
  - delete|deleted|deleting|deletion|strike|striking|stricken|struck|remove|removed|removing|omitted
  - no longer appl*
  - of no further force|effect
  - cease to apply|have
adds: [add|added|adding, addition of, insert*, to further? include, supplemented, appended]
amends: [is|are|be|hereby hereby|further? amended|modified|revised|varied, to|hereby amend]
# What follows "is hereby" in an instruction.
done: [amended, modified, revised, varied, deleted, replaced, added, inserted, restated, stricken, struck, removed,
  changed, substituted, superseded, supplemented, omitted, appended]
words: [word|words, phrase, figure|figures, reference|references, the amount|date|number|sum]
of_a_part: [definition|definitions, preamble, recital*, table, row, line, proviso, with respect to, in respect of,
  as needed|necessary, to the extent]
terminates:
  - CONTRACT ... is|be hereby? terminated
  - CONTRACT ... shall|will terminate
  - hereby terminate|terminates ... CONTRACT
  - agree*|elect*|decided to terminate ... CONTRACT
  - give|gives|constitutes|as ... notice of|to ... termination|terminate ... CONTRACT
  - is|are terminating ... CONTRACT
last_day: [last day, termination date, date of termination]
restates: [CONTRACT is|be hereby? amended and restated, amend|amends and restate|restates the ... CONTRACT]
not_outright: [not|never be? deleted|replaced|amended|extended|terminated|increased|reduced|terminate, nothing, if, unless,
  in the event that]
saving: [unless sooner|earlier|otherwise|terminated, if not sooner|earlier]
may: [may, right|option|entitled to]
renumbers: [renumber*, redesignat*, relettered]

the_term:
  - the initial|current|lease|original|employment? term
  - expiration|expiry|termination|end date
  - extend|renew|extends|renews the ... CONTRACT
  - CONTRACT is|be hereby? extended|renewed
another_term: [term of the warranty|option|guarantee|letter|loan, warranty|delivery|completion|payment term|date|period]
moves: [extend*, renew*, expire*, end|ends, amended, changed, continue*, shall be]
the_price:
  - contract|purchase|total|aggregate|maximum contract? price|sum|amount|value|fee|fees|compensation
a_rate: [per, monthly, annual, annually, deposit, instalment*|installment*]
a_rent: [base|basic|minimum|fixed? rent|rental]
a_charge: [fee|fees|price|prices|rate|rates|salary|retainer]
owed: [deposit, arrears, outstanding, unpaid, one-time, late, refund*, additional]
pays: [pay|pays|paid|reimburse]
rises: [increas*, rais*]
falls: [decreas*, reduc*, shorten*]
succeeds:
  - changed its name
  - assign|assigns ... to
  - substituted for
  - replaced as|by
  - reference|references to
  - successor|novat*
successor_first: [substituted for, replaces|succeeds, successor ... to]
