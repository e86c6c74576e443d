# The lists are explained in ru/amendments.yaml.
agreed:
  - agree|agrees|agreed|acknowledge as follows|follow
  - agree|agrees|agreed to? the following
  - now therefore|wherefore
  - it is hereby? agreed
  - ruled|governed by the following
  - agreed|operative terms|provisions
  - amend|modify the|that|their|said *? *? *? CONTRACT as follows
agrees: [agree|agrees|agreed, follows]
preamble: [whereas, between, among]
recites: [whereas, wish*, desire*, intend*, was|were, has|have been, may]
testimonium:
  - and? in witness whereof|thereof|hereof|of
  - sincerely
  - very truly yours
  - yours faithfully|sincerely|truly
  - this deed|agreement|amendment has been entered into on the date
about_itself:
  - this amendment|addendum|letter|supplement|deed|variation
  - this first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|termination amendment|addendum|agreement
  - this change order
  - this * amendment|addendum
  - the amendment|addendum shall|is|may|will
takes_effect: [effective, take|takes effect, come*|enter* into force|effect, retroactive*]
formality: [governed, construed, interpreted, binding, inure*, part of, is limited, supersede*, executed, execution, signed,
  delivered, no reference, ascribed, incorporated, constitute*, control|controls, prevail*, govern|governs, precedence, authority,
  authorized|authorised, has|have read, read together, waiver, invalid*, in writing, remain in effect]
copies: [counterpart|counterparts]
the_rest:
  - except|save as|to ... amended|modified|varied|changed|supplemented hereby|herein|above
  - except|save as|to ... by|in this amendment|addendum|deed
  - except|save|unless ... ... remain*|continue* unchanged|unmodified|in
  - other|remaining ... remain*|continue* unchanged|unmodified|in|the
  - not expressly|specifically|otherwise? been? expressly|specifically? amended|modified|changed hereby|herein|by
  - in all other respects
  - capitalized|capitalised terms|words
  - capitalized|capitalised term ... amendment
  - agree|agrees as follows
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
  - reference|references|referring ... ... ... as amended|modified
  - recitals ... incorporated|true
  - headings|captions ... convenience
  - unchanged|unmodified|unaffected|unaltered
  - except|save as ... no other|further
  - no other|further change*|amendment*|modification*|terms|provision*
  - reaffirm*
  - not in default|breach
  - bear its own
  - authority to bind|sign|execute|enter
  - CONTRACT remains in effect
  - complete agreement
  - not otherwise amended|modified|changed
  - represent|represents and warrant|warrants
  - acknowledge|acknowledges|declare|declares to have
  - no default|defaults|event ... exist*|occurred
  - incorporated herein|by
  - intending to be legally? bound
  - accept|accepts|agree|agrees ... by signing|countersigning
  - please sign|indicate|acknowledge|confirm|countersign|return
background:
  - desire|desires|wish|wishes to further? amend|modify|extend|revise|supplement|make|add
  - have|has|had previously? entered into
  - entered into a|an|that|the|between
  - are parties to
  - organized|organised|incorporated under the laws
  - currently|presently reads|provides|states
  - reference is hereby? made to
furniture:
  - confidential treatment|material|information|portion|portions ... requested|redacted|omitted
  - filed separately|with the? ... commission
  - separately filed with
  - execution copy|version|draft
formal_headings: [miscellaneous, general provisions|terms, counterpart*, governing|applicable law, choice of law,
  jurisdiction, ratification, reaffirmation, confirmation, effect, effectiveness, no other|further, severability,
  entire agreement, integration, headings, defined|capitalized|capitalised terms, definitions, interpretation, recitals,
  background, representations, conditions precedent|to, successors, authority, authorization, conflict*, full force,
  validity, continuation, continuing, no waiver, limited amendment, execution, signatures, incorporation]
still_a_change: [the *? *? CONTRACT is|shall|will now|henceforth|hereafter? be? governed, henceforth, no longer, instead,
  waives, become|becomes|as a? party|parties, joins]
# After "except as amended", what says that the rest stands.
stands: [remain*, continue*, unchanged, unmodified, unaffected, ratified, force, effect, apply, applicable, stand|stands,
  no other|further, not, nothing, meaning*, same, enforceable, binding]

replaces:
  - replace|replaces|replaced|replacing|substitute|substituted|substituting|superseded
  - restate|restated|restating|change|changed|changing
  - to|shall now? read
  - reads
  - in lieu thereof
  - in its|their place|stead
  - amended|revised|modified in its|their entirety
  - amended|modified|revised to be|state|say|mean
  - shall now state|say|provide
  - rewritten|supersedes|supersede
  - updated|revised|amended ... as|in|per ... attached
deletes:
  - delete|deleted|deleting|deletion|strike|striking|stricken|struck|remove|removed|removing|omitted
  - eliminated|rescinded|revoked|cancelled|canceled
  - null and void
  - no longer appl*
  - of no further force|effect
  - cease to apply|have
adds: [add|added|adding, addition of, by attaching, insert*, to further? include, supplemented, appended,
  incorporated into|in|as, made a? part of]
refers:
  - reference|references ... ... mean|refer|referring|read|deemed|construed|changed|amended
amends: [is|are|be|hereby hereby|further? amended|modified|revised|varied, to|hereby amend]
# What follows "is hereby" in an instruction.
done: [amended, modified, revised, varied, deleted, replaced, added, inserted, restated, stricken, struck, removed,
  changed, substituted, superseded, supplemented, omitted, appended, updated, rewritten, corrected, eliminated, rescinded,
  revoked, renumbered, redesignated, re-numbered, relettered]
words: [word|words, phrase, figure|figures, reference|references to|in|made, the amount|date|number|sum]
a_definition: [definition|definitions, defined term|terms, to mean]
of_a_part: [preamble, recital*, table, row, line, proviso, with respect to, in respect of,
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
saving: [unless sooner|earlier|otherwise|terminated, if not sooner|earlier, as if, if any,
  unless ... terminated|extended|renewed]
may: [may, right|option|entitled to]
renumbers: [renumber*, redesignat*, relettered, re-number*|re-letter*|re-designat*]

the_term:
  - the initial|current|lease|original|employment? term
  - expiration|expiry|termination|end date
  - extend|renew|extends|renews the ... CONTRACT
  - CONTRACT is|be hereby? further? extended|renewed
  - CONTRACT shall|will hereby|now? be? extended|renewed|expire
  - CONTRACT shall|will remain|continue in? full? force? and? effect? until|through
  - the renewal|extended|extension|contract|agreement term|period
another_term: [term of the warranty|option|guarantee|letter|loan, warranty|delivery|completion|payment term|date|period]
a_deadline:
  - delivery|completion|closing|payment|shipment|launch|maturity|commencement|acceptance|outside date|deadline|period
  - date|deadline|time for|of the? delivery|completion|closing|payment|shipment|acceptance
postpones: [extend*, postpon*, moved, changed, amended, deferred, rescheduled, shall be]
moves: [remain in, extend*, renew*, expire*, end|ends, amended, changed, continue*, shall be]
the_price:
  - contract|purchase|total|aggregate|maximum contract? price|sum|amount|value|fee|fees|compensation
a_rate: [per, monthly, annual, annually, deposit, instalment*|installment*]
a_rent: [base|basic|minimum|fixed? rent|rental]
a_charge: [fee|fees|price|prices|rate|rates|salary|retainer]
owed: [deposit, arrears, outstanding, unpaid, one-time, late, refund*, additional, severance, a total of]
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
renamed: [changed its name, name change, change of name, renamed, formerly known, correct name]
