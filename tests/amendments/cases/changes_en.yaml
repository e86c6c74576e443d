# Clauses of an amendment, and its changes in the notation of `builders.noted`.
- says: |
    1. Price. Section 2.1 of the Agreement is hereby amended and restated in its entirety to read as follows:
    "2.1 Price. The total contract price is $960,000."
    2. Effect. This Amendment takes effect on September 1, 2026.
  does: ["replace 2.1 [2.1…$960,000.] total_amount=960000.00 @2026-09-01"]
- says: 1. The term of the Agreement is hereby extended through December 31, 2027.
  does: [extend end_date=2027-12-31]
- says: 1. Extension. The Term is extended for an additional period of two (2) years.
  does: [extend end_date=+24 month]
- says: 1. The Term, which now expires on March 11, 2027, is extended so that it shall expire on March 11, 2029.
  does: [extend end_date=2029-03-11]
- says: 1. The Contract Sum is increased by $40,000, from $800,000 to $840,000.
  does: [price total_amount=840000.00]
- says: 1. The Purchase Price shall be reduced by $15,500.
  does: [price total_amount=-15500.00 money]
- says: 1. Section 4.2 is amended by deleting the words "thirty (30) days" and substituting "sixty (60) days" therefor.
  does: ["replace_words 4.2 -[thirty…days] [sixty…days]"]
- says: 1. In Clause 7.1, the date "31 March 2027" shall be replaced by "30 June 2027".
  does: ["replace_words 7.1 -[31…2027] [30…2027]"]
- says: 1. The reference to "$5,000" in Section 6(b) is changed to "$7,500".
  does: ["replace_words 6(b) -[$5,000] [$7,500]"]
- says: 1. Section 3.3 is amended by substituting "Denver" for "Boston".
  does: ["replace_words 3.3 -[Boston] [Denver]"]
- says: 1. Section 8.4 (Exclusivity) is deleted in its entirety and replaced with "Intentionally omitted."
  does: ["replace 8.4 [Intentionally omitted.]"]
- says: 1. Sections 9.2 through 9.4 are hereby stricken.
  does: [delete 9.2, delete 9.3, delete 9.4]
- says: |
    1. A new Section 5.6 is added to the Agreement immediately after Section 5.5, reading as follows:
    5.6 Audit. Buyer may audit Supplier once a year. Costs shall be added to the next invoice.
    2. Except as amended hereby, the Agreement remains in full force and effect.
  does: ["add 5.6 [5.6…invoice.]"]
- says: |
    1. The following sentence is added at the end of Section 3.1:
    "Partial deliveries are permitted."
  does: ["add 3.1 [Partial…permitted.]"]
- says: 1. Section 10.1 is amended by inserting the words "or by email" after the words "by courier".
  does: ["add 10.1 after[by courier] [or…email]"]
- says: 1. The last sentence of Section 6.2 is deleted.
  does: [delete 6.2 s-1:-1]
- says: |
    1. Amendments. The Agreement is amended as follows:
    (a) Paragraph (c) of Section 4.1 is deleted.
    (b) Article VII is replaced with the following: "ARTICLE VII. Each party bears its own costs."
    (c) Exhibit B is replaced by Exhibit B attached hereto.
    2. Counterparts. This Amendment may be signed in counterparts.
  does: [delete 4.1(c), "replace VII [ARTICLE…costs.]", replace Exhibit B]
- says: 1. The Agreement is hereby terminated effective as of October 31, 2026.
  does: [terminate @2026-10-31]
- says: 1. The parties agree that the Agreement shall terminate on 15 November 2026.
  does: [terminate @2026-11-15]
- says: 1. Buyer may terminate the Agreement if the plant is sold.
  does: [not_understood]
- says: 1. All references to Alder Mills, Inc. shall be deemed references to Alder Holdings LLC.
  does: ["party -[Alder…Inc.] [Alder…LLC]"]
- says: 1. Harbor Foods Ltd. is substituted for Shore Foods LLC as Buyer.
  does: ["party -[Shore…LLC] [Harbor…Ltd.]"]
- says: 1. The Agreement is amended and restated in its entirety in the form attached as Annex A.
  does: [restate]
- says: 1. Notwithstanding anything in the Agreement, Section 3.2 shall not apply to orders placed in December.
  does: [not_understood 3.2]
- says: "1. Effective January 1, 2027, Section 2.3 shall read as follows: \"Invoices are due in 45 days.\""
  does: ["replace 2.3 [Invoices…days.] @2027-01-01"]
- says: 1. The definition of "Territory" in Section 1.1 is deleted.
  does: [delete 1.1 <Territory>]
- says: |
    1. Delete clause 12.2 and replace it with the following:
    12.2 Notices go to the registered office.
    2. Delete clause 12.3.
  does: ["replace 12.2 [12.2…office.]", delete 12.3]
- says: |
    1. Section 7.1 (Term) is hereby amended to read:
    “This Agreement shall remain in effect until June 30, 2028.”
    2. Governing Law. This Amendment is governed by the laws of Ohio.
  does: ["replace 7.1 [This…2028.] end_date=2028-06-30"]
- says: |
    1. Section 5.1 is hereby amended by:
    (i) deleting the word "sole"; and
    (ii) replacing "ten" with "twenty".
  does: ["delete 5.1 -[sole]", "replace_words 5.1 -[ten] [twenty]"]
- says: 1. Section 11 shall not be deleted or replaced by any purchase order.
  does: [not_understood 11]
- says: 1. Пункт 5.3 исключить, пункты 5.4 и 5.5 считать пунктами 5.3 и 5.4.
  does: [delete 5.3, renumber 5.4 to 5.3, renumber 5.5 to 5.4]
- says: 1. Section 5.3 is deleted, and Section 5.4 is renumbered as Section 5.3.
  does: [delete 5.3, renumber 5.4 to 5.3]
- says: |
    1. Amendment to Section 3. Section 3 of the Agreement is hereby deleted in its entirety and the following is substituted in lieu thereof:
    3. Term. The term of this Agreement shall end on May 31, 2029.
    2. Amendment to Section 9. Section 9(c) is hereby deleted.
    3. No Other Changes. All other terms of the Agreement shall remain the same.
  does: ["replace 3 [3.…2029.] end_date=2029-05-31", delete 9(c)]
- says: 1. The Expiration Date is hereby changed from March 11, 2027 to September 30, 2027.
  does: [extend end_date=2027-09-30]
- says: 1. The Agreement is renewed for a further twelve (12) months commencing March 12, 2027 and ending on March 11, 2028.
  does: [extend end_date=2028-03-11]
- says: 1. The Completion Date is extended to May 1, 2027.
  does: ["deadline -[Completion Date] [May…2027]"]
- says: 1. The new Contract Sum including this Change Order will be $912,400.
  does: [price total_amount=912400.00]
- says: 1. Section 2.2 is hereby amended by striking "$100,000" and inserting "$150,000" in its place.
  does: ["replace_words 2.2 -[$100,000] [$150,000]"]
- says: 1. Each reference in the Agreement to "Distributor" shall be replaced with "Reseller".
  does: ["replace_words -[Distributor] [Reseller]"]
- says: |
    1. Section 6.1 is amended by deleting the second sentence thereof and replacing it with the following: "Interest accrues daily."
  does: ["replace 6.1 s2:2 [Interest…daily.]"]
- says: |
    1. Article 4 is amended by adding the following as Section 4.7:
    "Supplier shall keep a safety stock."
  does: ["add 4.7 [Supplier…stock.]"]
- says: 1. Exhibit C is deleted and replaced with Exhibit C-1 attached hereto.
  does: [replace Exhibit C]
- says: 1. Schedule 4 attached to this Amendment is added to the Agreement.
  does: [add Schedule 4]
- says: 1. Clause 14.3 of the Agreement is of no further force or effect.
  does: [delete 14.3]
- says: 1. With effect from 1 October 2026, clauses 3.4 and 3.5 shall be deleted.
  does: [delete 3.4 @2026-10-01, delete 3.5 @2026-10-01]
- says: |
    1. Section 8.2 of the Agreement, entitled "Insurance", is amended to read in full as follows:
    "8.2 Insurance. Supplier shall insure the goods (the "Cover").
    "Proof of the Cover is due each year."
    2. Section 8.3 is deleted.
  does: ["replace 8.2 [8.2…year.]", delete 8.3]
- says: 1. The last day of the Agreement shall be December 31, 2026, on which day it terminates.
  does: [not_understood]
- says: 1. Section 7.2 is amended to delete the requirement of a bank guarantee.
  does: [not_understood 7.2]
- says: 1. Section 7.3 is amended by deleting subsection (b) thereof.
  does: [delete 7.3(b)]
- says: 1. Shore Foods LLC hereby assigns the Agreement to Harbor Foods Ltd., which accepts it.
  does: ["party -[Shore…LLC] [Harbor…Ltd.]"]
- says: |
    1. The parties hereby amend Section 4.1 to read as follows: Payment is due on delivery.
    2. This Amendment shall become effective upon satisfaction of the conditions in Schedule 1.
  does: ["replace 4.1 [Payment…delivery.] @None"]
- says: 1. The words "and its Affiliates" are deleted from Section 2.1.
  does: ["delete 2.1 -[and…Affiliates]"]
- says: 1. The second paragraph of Section 12 is deleted in its entirety.
  does: [delete 12 p2:2]
- says: 1. Section 6.1 shall be, and hereby is, amended by deleting the date "May 1, 2027" and inserting in its place the date "July 1, 2028".
  does: ["replace_words 6.1 -[May…2027] [July…2028]"]
- says: |
    1. The parties agree to remove Section 2(c) in its entirety and replace it with the following:
    Buyer shall order ten tons a month.
  does: ["replace 2(c) [Buyer…month.]"]
- says: 1. The Term of the Agreement is extended to January 20, 2029 unless sooner terminated.
  does: [extend end_date=2029-01-20]
- says: |
    1. Section 6.0 ("Payment") is modified by adding the following new Section 6.7: 6.7 Credit is capped.
  does: ["add 6.7 [6.7…capped.]"]
- says: |
    (a) Section 1.1 of the Agreement is hereby amended by adding the following definitions in alphabetical order:
    "Affiliate" means a company under common control.
    "Plant" means the mill in Ohio.
    (b) Section 2.4 of the Agreement is hereby deleted in its entirety.
  does: ['add 1.1 ["Affiliate"…Ohio.]', delete 2.4]
- says: |
    1. Section 3(a) is amended to read as follows:
    (a) Base Salary. The Company shall pay Executive $250,000 per year.
    2. Section 3(b) is amended to read as follows:
    (b) Bonus. Executive may earn a bonus.
    3. In all other respects, the Agreement is ratified and confirmed.
  does: ["replace 3(a) [(a)…year.]", "replace 3(b) [(b)…bonus.]"]
- says: 1. Paragraph 5 is amended by changing "$12.00" to "$13.50".
  does: ["replace_words 5 -[$12.00] [$13.50]"]
- says: 1. The parties agree to extend the Agreement for one additional year, until March 11, 2028.
  does: [extend end_date=2028-03-11]
- says: 1. The Guaranteed Maximum Price is hereby established at $4,200,000.
  does: [price total_amount=4200000.00]
- says: |
    1. The Agreement is amended by inserting the following after Section 9.4:
    "9.5 Set-off. Neither party may set off."
  does: ["add 9.5 [9.5…off.]"]
- says: 1. Exhibit A to the Agreement is hereby amended and restated in the form of Exhibit A hereto.
  does: [replace Exhibit A]
- says: 1. Section 4.4 shall survive the termination of the Agreement.
  does: [not_understood 4.4]
- says: 1. The Statement of Work under the Agreement is terminated.
  does: [not_understood]
- says: 1. Buyer's exclusivity under the Agreement shall terminate on December 31, 2026.
  does: [not_understood]
- says: 1. The term for submitting claims is extended to 90 days.
  does: [not_understood]
- says: |
    1. Section 8 is amended as follows:
    (a) Subsection (c) is deleted.
    (b) In subsection (d), "ten" is replaced by "five".
    2. Section 9 is deleted.
  does: [delete 8(c), "replace_words 8(d) -[ten] [five]", delete 9]
- says: |
    A. Section 2.3 is revised to read as follows: The bonus is paid in May.
    B. The first sentence of Section 2.4 is deleted.
  does: ["replace 2.3 [The…May.]", delete 2.4 s1:1]
- says: "1. Section 5.2 of the Agreement shall be deleted and the following inserted:\n\"5.2 Risk passes on delivery.\""
  does: ["replace 5.2 [5.2…delivery.]"]
- says: "1. The following is added as a new Section 13.9:\n\"Each party shall protect personal data.\""
  does: ["add 13.9 [Each…data.]"]
- says: 1. The Lease Term is hereby extended for thirty-six (36) months.
  does: [extend end_date=+36 month]
- says: 1. Section 4(b) is amended by replacing the figure "5%" with the figure "7%".
  does: ["replace_words 4(b) -[5%] [7%]"]
- says: 1. Sections 7.1(a), 7.1(b) and 7.4 are hereby deleted in their entirety.
  does: [delete 7.1(a), delete 7.1(b), delete 7.4]
- says: 1. The Contract Price is hereby decreased from $800,000 to $775,000.
  does: [price total_amount=775000.00]
- says: 1. The parties mutually agree to terminate the Agreement as of September 30, 2026.
  does: [terminate @2026-09-30]
- says: "1. Clause 3.2 is varied so that it reads: \"Deliveries are weekly.\""
  does: ["replace 3.2 [Deliveries…weekly.]"]
- says: 1. Supplier waives its rights under Section 6.3 for the year 2026.
  does: [not_understood 6.3]
- says: 1. Schedule 2 is replaced in its entirety with the Schedule 2 attached to this Amendment.
  does: [replace Schedule 2]
- says: "1. Section 2.5 is amended by adding the following at the end thereof: \"No fee is due in August.\""
  does: ["add 2.5 [No…August.]"]
- says: 1. The phrase "best efforts" in Section 3.1 is deleted and the phrase "reasonable efforts" is inserted in its place.
  does: ["replace_words 3.1 -[best efforts] [reasonable efforts]"]
- says: 1. Effective March 1, 2027, the Base Rent shall be $12,500 per month.
  does: ["rate -[Base Rent] [$12,500…month] @2027-03-01"]
- says: 1. The hourly rate is increased from $150 to $175 per hour.
  does: ["rate -[rate] [$175…hour]"]
- says: 1. The Agreement is hereby terminated as of the date on which the plant is sold.
  does: [terminate @None]
- says: |
    1. The definition of "Territory" set forth in Section 1.1 of the Agreement is hereby amended and restated in its entirety as follows:
    "Territory" means Ohio and Iowa.
    2. The definitions of "Plant" and "Mill" are hereby deleted.
  does: ["replace 1.1 <Territory> [\"Territory\"…Iowa.]", "delete <Plant>", "delete <Mill>"]
- says: |
    (a) The following definitions in Section 1.1 are amended to read as follows:
    "Plant" means the mill in Iowa.
    "Season" shall mean May to July.
    (b) The following new definition is added to Section 1.1:
    "Silo" means the store at the Plant.
  does: ["replace 1.1 <Plant> [\"Plant\"…Iowa.]", "replace 1.1 <Season> [\"Season\"…July.]", "add 1.1 [\"Silo\"…Plant.]"]
- says: |
    1. The definition of Net Sales in Section 1.9 is amended by replacing "gross" with "invoiced".
  does: ["replace_words 1.9 <Net Sales> -[gross] [invoiced]"]
- says: |
    1. Section 1.1 is amended by deleting the definition of "Plant" in its entirety and replacing it with the following: "Plant" means the mill in Iowa.
  does: ["replace 1.1 <Plant> [\"Plant\"…Iowa.]"]
- says: |
    1. Section 1.1 is amended by adding a new definition of "Silo" as follows: "Silo" means the store.
  does: ["add 1.1 [\"Silo\"…store.]"]
- says: |
    1. The term "Territory" is hereby amended to mean Ohio and Iowa.
  does: ["replace <Territory> [Ohio…Iowa.]"]
- says: |
    1. Section 5.2 is hereby amended by (i) deleting the word "and" at the end of clause (b), (ii) replacing "ten" with "twenty" in clause (c), and (iii) adding the following new clause (d): "(d) keep records."
  does: ["delete 5.2(b) at end -[and]", "replace_words 5.2(c) -[ten] [twenty]", "add 5.2(d) [(d)…records.]"]
- says: |
    1. Section 4 is amended by deleting the last sentence and adding the following at the beginning of the Section: "Time is of the essence."
  does: ["delete 4 s-1:-1", "add 4 at start [Time…essence.]"]
- says: |
    1. Section 4.1 is amended to add the following sentence after the first sentence: "Rail is allowed."
  does: ["add 4.1 s1:1 [Rail…allowed.]"]
- says: |
    1. Section 4.1 is amended by inserting "written" before the word "notice".
  does: ["add 4.1 at start after[notice] [written]"]
- says: |
    1. The Agreement shall be amended as follows:
    1.1 Clause 3.1 shall be deleted and replaced with the following new clause 3.1:
    "Deliveries are made weekly."
    1.2 In clause 4.2 the words "ten days" shall be deleted and replaced with the words "five days".
    1.3 A new clause 4.5 shall be inserted as follows:
    "Pallets are returned."
    1.4 Schedule 2 shall be deleted and replaced by the schedule attached to this Amendment.
    2. Save as varied by this Amendment, the Agreement shall continue in full force and effect.
  does: ["replace 3.1 [Deliveries…weekly.]", "replace_words 4.2 -[ten days] [five days]", "add 4.5 [Pallets…returned.]", "replace Schedule 2"]
- says: |
    1. Exhibit A-1 attached hereto replaces and supersedes Exhibit A to the Agreement in its entirety.
  does: ["replace Exhibit A"]
- says: |
    1. Schedule 1 is hereby amended and restated as set forth on Annex A hereto.
  does: ["replace Schedule 1"]
- says: |
    1. A new Exhibit D, in the form attached to this Amendment as Attachment 1, is hereby added to the Agreement.
  does: ["add Exhibit D"]
- says: |
    1. The section of Exhibit A entitled "Packing" is deleted and replaced with the following: "Flour is packed in sacks."
  does: ["replace Exhibit A <Packing> [Flour…sacks.]"]
- says: |
    1. Term. The parties agree to extend the term of the Agreement for an additional one (1) year period.
  does: ["extend end_date=+12 month"]
- says: |
    1. Section 8.1 is hereby amended to extend the Term through and including December 31, 2028.
  does: ["extend 8.1 end_date=2028-12-31"]
- says: |
    1. The term of the Agreement, which was to expire on March 11, 2027, is hereby renewed for a period ending March 11, 2029, unless earlier terminated in accordance with Section 9.
  does: ["extend end_date=2029-03-11"]
- says: |
    1. The Initial Term is hereby extended for two additional years.
  does: ["extend end_date=+24 month"]
- says: |
    1. A new Section 7.4 is added as follows: "7.4 Audit. Buyer may audit."
    2. Existing Sections 7.4 and 7.5 are renumbered as Sections 7.5 and 7.6, respectively.
  does: ["renumber 7.5 to 7.6", "renumber 7.4 to 7.5", "add 7.4 [7.4…audit.]"]
- says: |
    1. Section 6.3 is deleted and the remaining sections are renumbered accordingly.
  does: ["delete 6.3", "not_understood"]
- says: |
    1. All references in the Agreement to "Mill" shall be deemed to refer to "Plant."
  does: ["replace_words -[Mill] [Plant]"]
- says: |
    1. Section 2.2 of the Agreement is hereby amended as follows:
    "Invoices are due within 45 days of receipt."
  does: ["replace 2.2 [Invoices…receipt.]"]
- says: |
    1. Section 2.2 is amended to read as follows.
    Invoices are due within 45 days of receipt.
    2. Counterparts. This Amendment may be signed in counterparts.
  does: ["replace 2.2 [Invoices…receipt.]"]
- says: |
    A. Section 2.2 shall now read: Invoices are due in 45 days.
    B. The Term is extended until May 1, 2028.
    C. All other terms remain unchanged.
  does: ["replace 2.2 [Invoices…days.]", "extend end_date=2028-05-01"]
- says: |
    1. Section 3.1 (Delivery). Delete the second sentence and insert the following: Rail is allowed.
    2. Section 3.2 (Risk): This section is deleted in its entirety.
  does: ["replace 3.1 s2:2 [Rail…allowed.]", "delete 3.2"]
- says: |
    1. Amendment of Section 4. Section 4 is deleted. 2. Amendment of Section 5. Section 5 is replaced with the following: Buyer pays the freight. 3. Notices. Notices to Buyer go to its Denver office.
  does: ["delete 4", "replace 5 [Buyer…freight.]", "not_understood"]
- says: |
    1. Section 9.1 is amended by changing the notice period from thirty (30) days to sixty (60) days.
  does: ["replace_words 9.1 -[thirty…days] [sixty…days]"]
- says: |
    1. Recitals. The foregoing recitals are true and correct and are incorporated herein.
    2. Section 4 is deleted.
    3. Representations and Warranties. Each party has the power to sign. No consent of any third party is needed.
    4. Miscellaneous.
    (a) Headings are for reference only.
    (b) If any provision is held invalid, the rest shall stand.
    (c) Each party bears its own costs.
    5. Entire Agreement. The Agreement and this Amendment contain all that the parties have agreed.
    6. In the event of any conflict between the terms of this Amendment and the Agreement, the terms of this Amendment shall control.
    7. From and after the date hereof, all references to "the Agreement" shall mean the Agreement as amended by this Amendment.
    8. Terms not defined herein have the meanings given to them in the Agreement.
    9. Except as set forth above, the Agreement is not otherwise modified.
    10. The Agreement, as amended hereby, is ratified and confirmed in all respects.
  does: ["delete 4"]
- says: |
    1. Governing Law. The Agreement shall henceforth be governed by the laws of Iowa.
    2. Miscellaneous. Buyer shall pay Supplier $4,000 for its costs.
  does: ["not_understood", "not_understood"]
- says: |
    1. The Delivery Date is postponed to May 1, 2027.
  does: ["deadline -[Delivery Date] [May…2027]"]
- says: |
    1. Subsections (b) and (c) of Section 4.2 are deleted and replaced with the following:
    (b) Buyer inspects the flour.
    (c) Supplier takes back what fails.
  does: ["replace 4.2(b) [(b)…flour.]", "replace 4.2(c) [(c)…fails.]"]
- says: |
    1. Sections 5.1 and 5.2 are amended and restated to read as follows:
    "5.1 Title. Title passes on payment.
    5.2 Risk. Risk passes on delivery."
  does: ["replace 5.1 [5.1…payment.]", "replace 5.2 [5.2…delivery.]"]
- says: |
    1. The following new Sections 9.5 and 9.6 are added to the Agreement:
    9.5 Audit. Buyer may audit.
    9.6 Records. Supplier keeps records.
  does: ["add 9.5 [9.5…audit.]", "add 9.6 [9.6…records.]"]
- says: |
    1. The second sentence of Section 2.4 is hereby amended by deleting the reference to "2027" therein and substituting a reference to "2028" therefor.
  does: ["replace_words 2.4 s2:2 -[2027] [2028]"]
- says: |
    1. Section 12 is amended in its entirety to read "Reserved."
  does: ["replace 12 [Reserved.]"]
- says: |
    1. Exhibit A is amended as follows:
    (a) Item 3 is deleted.
    (b) In Item 4, "rye" is replaced with "oats".
    2. Section 5 of the Agreement is deleted.
  does: ["delete Exhibit A 3", "replace_words Exhibit A 4 -[rye] [oats]", "delete 5"]
- says: |
    1. Section 3.4, Minimum Orders, is hereby replaced in its entirety by the following:
    Buyer shall order ten tons. If Buyer fails to do so, the price shall be increased by 5%.
  does: ["replace 3.4 [Buyer…5%.]"]
- says: |
    1. The language in Section 8.3 is stricken and the following language is inserted: Each party insures itself.
  does: ["replace 8.3 [Each…itself.]"]
- says: |
    1. Attachment 2 (Prices) is superseded by the revised Attachment 2 attached hereto and incorporated herein by reference.
  does: ["replace Attachment 2"]
- says: |
    1. Add a new Section 14.9 as follows: Supplier shall obey export laws.
    2. Replace Section 15 with the following: Notices are given by email.
    3. Amend Section 16 to read: Ohio law governs.
  does: ["add 14.9 [Supplier…laws.]", "replace 15 [Notices…email.]", "replace 16 [Ohio…governs.]"]
- says: |
    1. Section 4.1(b) is amended by deleting the phrase ", at its cost," therefrom.
  does: ["delete 4.1(b) -[,…cost,]"]
- says: |
    1. In Section 2.1, the amount of $800,000 is changed to $900,000.
  does: ["replace_words 2.1 -[$800,000] [$900,000]"]
- says: |
    1. Article Five of the Agreement is deleted.
  does: ["delete 5"]
- says: |
    1. The following shall be inserted as the third sentence of Section 6.1: "Interest is simple."
  does: ["add 6.1 s2:2 [Interest…simple.]"]
- says: |
    1. Section 2 of the Agreement is amended to add subsection (d), which shall read as follows: "Samples are free."
  does: ["add 2(d) [Samples…free.]"]
- says: |
    1. Section 5 is deleted in its entirety. The following is inserted in its place: Buyer pays the freight.
  does: ["replace 5 [Buyer…freight.]"]
- says: |
    1. Section 5.1 is amended by:
    (i) deleting the word "sole"; and
    (ii) inserting the word "reasonable" in lieu thereof.
  does: ["replace_words 5.1 -[sole] [reasonable]"]
- says: |
    1. AMENDMENTS TO THE AGREEMENT.
    (a) Amendment to Section 1.01. Section 1.01 of the Agreement is hereby amended by inserting the following defined terms in the appropriate alphabetical order:
    "First Amendment" means the amendment of August 2026.
    "Silo" means the store.
    (b) Amendment to Section 2.03(b). Clause (ii) of Section 2.03(b) is hereby amended by replacing the reference to "$5,000" with "$6,000".
    (c) Amendment to Schedule 2.01. Schedule 2.01 is amended and restated in the form of Schedule 2.01 attached hereto.
    2. CONDITIONS TO EFFECTIVENESS. This Amendment shall be effective when Buyer has received:
    (a) a signed copy; and
    (b) a certificate.
  does: ["add 1.01 [\"First…store.] @None", "replace_words 2.03(b)(ii) -[$5,000] [$6,000] @None", "replace Schedule 2.01 @None"]
- says: |
    1. Section 2.1 of the Agreement, which currently reads "The price is fixed.", is amended to read "The price floats."
  does: ["replace_words 2.1 -[The…fixed.] [The…floats.]"]
- says: |
    1. Section 2.1 currently reads as follows:
    "The price is fixed for the whole term of this Agreement."
    Section 2.1 is amended to read as follows:
    "The price floats."
  does: ["replace 2.1 [The…floats.]"]
- says: |
    1. The following sentence in Section 3.2: "Rail is forbidden." is deleted and replaced with: "Rail is allowed."
  does: ["replace_words 3.2 -[Rail…forbidden.] [Rail…allowed.]"]
- says: |
    1. The Agreement is hereby amended by adding a new Article 15 to read as follows:
    ARTICLE 15. DATA
    15.1 Each party protects data.
    15.2 Breaches are reported.
    2. This Amendment is effective on signing.
  does: ["add 15 [ARTICLE…reported.]"]
- says: |
    1. Exhibit A (Products) and Exhibit B (Prices) are replaced with the attached Exhibits A and B.
  does: ["replace Exhibit A", "replace Exhibit B"]
- says: |
    1. The attached Exhibit E shall be added to and become part of the Agreement.
  does: ["add Exhibit E"]
- says: |
    1. In Section 9, replace "Ohio" with "Iowa"; and in Section 10, delete "promptly".
  does: ["replace_words 9 -[Ohio] [Iowa]", "delete 10 -[promptly]"]
- says: |
    1. Section 2.4 is amended and shall read in its entirety as follows:
    Invoices are paid by wire. The Agreement shall remain in full force while they are unpaid.
    Capitalized fees are excluded.
    2. Section 2.5 shall not be amended.
  does: ["replace 2.4 [Invoices…excluded.]", "not_understood 2.5"]
- says: |
    1. Immediately following Section 6.4, the following Section 6.5 is inserted: "Supplier insures the goods."
  does: ["add 6.5 [Supplier…goods.]"]
- says: |
    1. The Agreement is amended to include a new Section 12.8 (Data) as set forth below:
    Each party protects data.
  does: ["add 12.8 [Each…data.]"]
- says: |
    1. Section 1(a) is amended by deleting the following:
    "Supplier may use rail at any time without asking Buyer for leave."
    and replacing it with the following:
    "Supplier may not use rail."
  does: ["replace_words 1(a) -[Supplier…leave.] [Supplier…rail.]"]
- says: |
    1. Delete the following from Section 4: "at its cost"
  does: ["delete 4 -[at…cost]"]
- says: |
    1. The parties wish to confirm that Supplier is not in default. Each party shall bear its own expenses in connection with this Amendment. This Amendment may be delivered by facsimile. The individuals signing below have authority to bind the parties. The Agreement remains in effect. This Amendment and the Agreement are the complete agreement of the parties.
  does: []
- says: |
    1. The table in Section 3.2 is deleted and replaced with the following: Flour | $4
  does: ["not_understood 3.2"]
- says: |
    1. Section 7.2 is amended by deleting the second paragraph thereof in its entirety and by inserting in lieu thereof the following: Claims are made in writing.
  does: ["replace 7.2 p2:2 [Claims…writing.]"]
- says: |
    1. Subsection 3.2(c) is hereby amended by striking everything after the word "provided".
  does: ["not_understood 3.2(c)"]
- says: |
    1. Section 3.2 is amended by adding, after subsection (c), the following: "(d) Samples are free."
  does: ["add 3.2(d) [(d)…free.]"]
- says: '1. Section 9.2 is amended by changing the address for notices to the following: 4 Mill Road, Denver.'
  does: [not_understood 9.2]
- says: '1. All references to "Mill" or "Mills" shall read as meaning the plant in Iowa.'
  does: [not_understood]
- says: 1. Except as set out in this Amendment, the exclusivity shall cease at the closing.
  does: [not_understood]
- says: 1. By signing this Amendment, the carrier agrees to be bound as a party.
  does: [not_understood]
- says: |
    1. The Agreement is amended by adding a new Section 9.5 and a new Section 9.6, which shall read as follows:
    9.5 Audit. Buyer may audit.
    4
    9.6 Records. Supplier keeps records.
  does: ["add 9.5 [9.5…audit.]", "add 9.6 [9.6…records.]"]
- says: 1. The parties agree to amend the Agreement by attaching as Annex 2 the Annex 2 attached hereto.
  does: [add Annex 2]
- says: |
    1. Buyer shall return the pallets.
    2. Supplier shall collect the silo.
    3. Buyer releases all claims under 15 U.S.C. § 12.
    4. Neither party shall speak ill of the other.
  does: [not_understood]
- says: 1. This letter amends Section 3 as the parties discussed, and all other terms remain in force.
  does: [not_understood 3]
- says: |
    1. After the Termination Date, Buyer will:
    (a) continue to pay for the flour that it has ordered, at the prices that stood on the day of each order;
    (b) return every pallet and sack that Supplier has lent it, clean and in good repair, to the mill;
    (c) refund the cost of any trips that Supplier's staff have made for it through June 15, 2027.
  does: [not_understood]
