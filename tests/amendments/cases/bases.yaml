# The opening of a document, and what it names: "relation serial | number | date". A dash is null.
- names: addendum 1 | - | 2019-05-06
  says: |
    FIRST AMENDMENT TO LEASE
    THIS FIRST AMENDMENT TO LEASE (this "Amendment") is dated for reference purposes as of June 3, 2022, by and between Oak Park LLC ("Landlord") and Finch Labs, Inc. ("Tenant").
    A. Landlord and Tenant are parties to a Lease dated May 6, 2019 (the "Lease").
- names: addendum 3 | - | 2015-02-02
  says: |
    AMENDMENT NO. 3 TO CREDIT AGREEMENT
    This Amendment No. 3, dated as of July 1, 2020, to the Credit Agreement, dated as of February 2, 2015, as amended by Amendment No. 1 dated March 3, 2016 and Amendment No. 2 dated April 4, 2018, is among Finch Labs, Inc. and Oak Bank.
- names: addendum 2 | - | 2001-09-14
  says: |
    SECOND AMENDMENT
    This Second Amendment to the Software License Agreement between Finch Labs, Inc. and Oak Systems Ltd. dated September 14, 2001 (the "Agreement") is entered into on January 9, 2003.
- names: addendum 1 | - | 2010-04-20
  says: |
    AMENDMENT #1 TO EMPLOYMENT AGREEMENT
    This Amendment to Employment Agreement dated December 15, 2012 is made between Finch Labs, Inc. and Ann Reed.
    WHEREAS, on April 20, 2010, the Company and the Executive entered into an Employment Agreement; and
- names: addendum - | - | 2008-01-15
  says: |
    AMENDMENT TO CONSULTING AGREEMENT
    This Amendment is effective March 1, 2009 and amends the January 15, 2008 Consulting Agreement between Finch Labs, Inc. and Ann Reed.
- names: addendum 4 | 4410-B | 2017-08-01
  says: |
    Amendment Four
    to Master Services Agreement No. 4410-B
    This Amendment Four is made on 5 May 2021 between Oak Systems Ltd. and Finch Labs, Inc.
    The parties entered into Master Services Agreement No. 4410-B with an effective date of August 1, 2017.
- names: addendum - | - | 2018-11-30
  says: |
    DEED OF VARIATION
    THIS DEED is dated 4 February 2020
    PARTIES: Oak Systems Ltd and Finch Labs Limited
    BACKGROUND
    (A) The parties are party to an agreement for the supply of bottles dated 30 November 2018 (Agreement).
- names: addendum 1 | - | 2004-03-08
  says: |
    FIRST AMENDMENT TO AMENDED AND RESTATED DISTRIBUTION AGREEMENT
    This First Amendment is entered into as of May 2, 2006 between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS, the parties entered into a Confidentiality Agreement dated June 1, 1999;
    WHEREAS, the parties entered into the Amended and Restated Distribution Agreement dated March 8, 2004 (the "Agreement");
- names: addendum 2 | - | 2012-10-01
  says: |
    ADDENDUM NO. 2
    This Addendum, effective as of the 3rd day of March, 2014, is attached to and made part of the Reseller Agreement (the "Agreement") made and entered into by and between Finch Labs, Inc., a Delaware corporation ("Finch"), and Oak Systems Ltd. ("Reseller") on the 1st day of October, 2012.
- names: addendum - | - | 2005-06-30
  says: |
    July 12, 2007
    Ann Reed
    Re: Amendment to Employment Agreement
    Dear Ann:
    Reference is made to your Employment Agreement with Finch Labs, Inc. dated June 30, 2005. This letter confirms that we agree to amend it as follows:
    1. Section 3 is deleted.
- names: termination - | - | 2023-01-10
  says: |
    NOTICE OF TERMINATION
    March 3, 2025
    Dear Sirs,
    Under Section 9.2 of the Hosting Agreement dated January 10, 2023 between Finch Labs, Inc. and Oak Systems Ltd., we hereby terminate the Agreement effective April 30, 2025.
- names: termination - | - | 2020-02-14
  says: |
    TERMINATION AGREEMENT
    This Termination Agreement is made as of May 5, 2022 between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS, the parties entered into a Supply Agreement dated February 14, 2020;
    The parties agree as follows:
    1. The Supply Agreement is hereby terminated.
- names: restatement - | - | 2011-07-07
  says: |
    AMENDED AND RESTATED LICENSE AGREEMENT
    This Amended and Restated License Agreement is made as of May 5, 2016 between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS, the parties entered into a License Agreement dated July 7, 2011 and wish to amend and restate it;
    The parties hereby agree as follows:
    1. Licensor shall supply the software.
- names: addendum 7 | C-2209 | 2022-09-19
  says: |
    CHANGE ORDER No. 7
    Date: March 6, 2023
    Owner: Oak Park LLC
    Contractor: Finch Builders, Inc.
    Contract No.: C-2209
    Contract Date: September 19, 2022
    The Contract Sum is increased by $12,000.
- names: addendum 1 | - | -
  says: |
    FIRST AMENDMENT TO SERVICES AGREEMENT
    This First Amendment to Services Agreement is made effective as of May 1, 2015 between Finch Labs, Inc. and Oak Systems Ltd.
    The parties wish to amend the Services Agreement.
- names: addendum 2 | - | 1998-12-01
  says: |
    AMENDMENT NO. 2
    AMENDMENT NO. 2 dated as of June 9, 2000 (this "Amendment") to the EMPLOYMENT AGREEMENT dated as of December 1, 1998, between FINCH LABS, INC. and ANN REED.
- names: addendum 1 | - | 2002-02-11
  says: |
    AMENDMENT ONE TO THE
    VALUE ADDED RESELLER AGREEMENT
    DATED FEBRUARY 11, 2002
    BETWEEN FINCH LABS, INC. AND OAK SYSTEMS LTD.
    This Amendment One is made this 9th day of May, 2003.
- names: addendum 3 | - | 2006-05-22
  says: |
    THIRD AMENDMENT TO CONSTRUCTION CONTRACT
    THIS THIRD AMENDMENT (the "Third Amendment") is made on April 2, 2008 by Oak Park LLC ("Owner") and Finch Builders, Inc. ("Contractor").
    A. Owner and Contractor entered into that certain Agreement Between Owner and Contractor for Construction of the Harbor Hotel (AIA Document A111) dated May 22, 2006, as amended by a First Amendment to Construction Contract dated June 1, 2007.
- names: addendum - | - | 2013-03-04
  says: |
    AMENDMENT AGREEMENT
    THIS AMENDMENT AGREEMENT is made on 8 August 2014 between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS the Parties concluded a development and licence agreement on 4 March 2013 (the "Original Agreement").
- names: addendum 1 | - | 2009-10-05
  says: |
    AMENDMENT NO. 1
    This Amendment No. 1 ("Amendment") to the Manufacturing Agreement effective October 5, 2009 ("Agreement") is by and between Finch Labs, Inc. and Oak Systems Ltd. and is effective on the date of the last signature.
- names: "- - | - | -"
  says: |
    SUPPLY AGREEMENT
    This Supply Agreement is made as of May 5, 2022 between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS, the parties entered into a Confidentiality Agreement dated February 14, 2020;
    The parties agree as follows:
    1. Supplier shall deliver bottles. The parties may agree to extend the term.
    2. Section 1 applies to all orders.
- names: addendum 3 | 45/24-А | 2024-02-05
  says: |
    ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 3 от 10.06.2025
    к Договору аренды нежилого помещения от 05.02.2024 № 45/24-А
    ООО «Ольха» и АО «Берег» заключили настоящее соглашение о нижеследующем:
- names: addendum 1 | 8 | 2025-01-20
  says: |
    Дополнительное соглашение № 1
    г. Тверь 3 марта 2025 г.
    ООО «Ольха» в лице ООО «Управа», действующего на основании договора управления № 2 от 01.02.2020, и АО «Берег» заключили настоящее соглашение к договору подряда № 8 от 20 января 2025 г. о нижеследующем:
- names: termination - | ПС 114 | 2023-04-03
  says: |
    СОГЛАШЕНИЕ О РАСТОРЖЕНИИ
    договора поставки № ПС 114 от «03» апреля 2023 г.
    г. Тверь 3 марта 2025 г.
    ООО «Ольха» и АО «Берег» договорились о нижеследующем:
    1. Расторгнуть договор с 1 апреля 2025 г.
- names: termination - | 21 | 2024-06-01
  says: |
    Директору АО «Берег»
    Исх. № 90 от 02.09.2025
    Уведомление об одностороннем отказе от договора
    Между ООО «Ольха» и АО «Берег» заключён договор оказания услуг № 21 от 1 июня 2024 г.
    Настоящим ООО «Ольха» отказывается от исполнения договора с 1 октября 2025 г.
- names: specification 4 | 17 | 2026-03-12
  says: |
    Приложение № 1 к договору поставки № 17 от 12.03.2026
    СПЕЦИФИКАЦИЯ № 4 от 01.06.2026
    Доска обрезная | 10 | 5 000
- names: act 12 | 5-У | 2025-01-09
  says: |
    Акт № 12 от 31 марта 2025 г.
    Исполнитель: ООО «Ольха»
    Заказчик: АО «Берег»
    Основание: Договор № 5-У от 09.01.2025
- names: addendum 2 | - | 2022-07-15
  says: |
    Дополнительное соглашение №2
    к трудовому договору б/н от 15 июля 2022 года
    г. Тверь 1 марта 2024 года
- names: addendum 5 | 0373100012324000015 | 2024-04-01
  says: |
    Дополнительное соглашение N 5 к государственному контракту на выполнение работ по ремонту кровли в здании школы N 0373100012324000015 от 01.04.2024
    г. Тверь 1 июля 2024 года
- names: addendum 1 | 3 | 2021-05-11
  says: |
    Дополнительное соглашение № 1 к Соглашению о конфиденциальности № 3 от 11.05.2021
    г. Тверь 1 июля 2024 года
- names: addendum 2 | 17 | 2026-03-12
  says: |
    Дадатковае пагадненне № 2 да дагавора пастаўкі № 17 ад 12 сакавіка 2026 г.
    г. Мінск 20 жніўня 2026 г.
- names: "- - | - | -"
  says: |
    Акт № 6 о списании мебели
    г. Тверь 1 июля 2024 года
    Комиссия осмотрела столы, купленные по приказу № 4 от 01.02.2020.
- names: addendum 1 | - | 1999-04-01
  says: |
    EXHIBIT 10.4
    AMENDMENT TO EXECUTIVE EMPLOYMENT AGREEMENT
    THIS FIRST AMENDMENT, made this 2nd day of June, 2001, by and between Finch Labs, Inc. (the "Company") and Ann Reed ("Employee").
    WHEREAS, Employee is employed by the Company pursuant to an employment agreement entered into effective April 1, 1999; and
- names: addendum 2 | - | 2003-08-12
  says: |
    AMENDMENT NO. 2 TO
    SOFTWARE LICENSE AND SERVICES AGREEMENT
    This Amendment No. 2 (the "Second Amendment") is effective as of January 5, 2005 ("Second Amendment Effective Date") and amends that certain Software License and Services Agreement by and between Finch Labs, Inc. ("Finch") and Oak Systems, L.P. ("Oak"), dated August 12, 2003 ("Original Agreement"), as amended on May 1, 2004.
- names: addendum - | - | 2007-02-20
  says: |
    ADDENDUM TO ENGINEERING, PROCUREMENT AND CONSTRUCTION CONTRACT
    In Lisbon, on 4 March 2008, Finch Solar, S.L. and Oak Park, S.A.
    WHEREAS
    I. That on 20 February 2007 the Parties signed a "turnkey" contract for the building of a solar plant (the "Contract").
- names: addendum 1 | - | 2000-06-30
  says: |
    AMENDMENT 1
    This is Amendment 1 to the License Agreement with an Effective Date of June 30, 2000 between Finch Labs, Inc. and Oak Systems Ltd. This Amendment is effective March 1, 2001.
- names: addendum 6 | - | 1997-03-14
  says: |
    SIXTH AMENDMENT TO OFFICE LEASE
    This Sixth Amendment is entered into on May 1, 2010 by Oak Park LLC and Finch Labs, Inc.
    A. Landlord's predecessor and Tenant entered into that certain Office Lease dated March 14, 1997, as amended by the First Amendment to Office Lease dated July 2, 1998 and by a letter agreement dated May 5, 2001.
- names: addendum - | - | 2014-09-09
  says: |
    AMENDMENT TO AGREEMENT
    AMENDMENT dated as of December 1, 2015 to the Agreement dated as of September 9, 2014 between Finch Labs, Inc. and Ann Reed.
- names: addendum 1 | - | 2005-11-01
  says: |
    FIRST AMENDMENT TO THE DESIGN-BUILD AGREEMENT
    This First Amendment ("Amendment") is made as of the 10th day of April, 2006 between Oak Ethanol, LLC ("Owner") and Finch, Inc. ("Design-Builder").
    WHEREAS, Owner and Design-Builder have entered into a Lump Sum Design-Build Agreement, dated November 1, 2005, for a plant;
- names: addendum 3 | - | 2002-01-22
  says: |
    Amendment #3
    to the
    Patent License Agreement
    Between Finch Labs, Inc. and Oak Systems Ltd.
    Amendment Date: May 9, 2004
    Original Agreement Date: January 22, 2002
- names: addendum - | - | 2016-03-01
  says: |
    LEASE EXTENSION AGREEMENT
    This Lease Extension Agreement is made on February 1, 2019 between Oak Park LLC and Finch Labs, Inc.
    WHEREAS, by a Lease dated March 1, 2016 Landlord let Suite 4 to Tenant;
    The parties agree as follows:
    1. The term of the Lease is extended to February 28, 2022.
- names: addendum 2 | - | 2008-05-15
  says: |
    SECOND AMENDMENT TO EMPLOYMENT AGREEMENT
    THIS SECOND AMENDMENT TO EMPLOYMENT AGREEMENT (this "Amendment"), dated as of December 30, 2010, is between Finch Labs, Inc. and Ann Reed.
    WHEREAS, the Company adopted a Stock Plan on January 3, 2002;
    WHEREAS, the Company and Executive are parties to an Employment Agreement, originally effective as of May 15, 2008 and amended as of June 1, 2009;
- names: addendum 1 | - | 2011-10-10
  says: |
    AMENDMENT NO. 1 TO SUPPLY AGREEMENT
    This Amendment No. 1 to the Supply Agreement dated October 10, 2011 between Finch Labs, Inc. and Oak Systems Ltd. is effective on the date of the last signature below.
    1. Section 2 is deleted.
- names: addendum - | - | 2006-07-19
  says: |
    AMENDMENT
    WHEREAS, Finch Labs, Inc. and Oak Systems Ltd. entered into an Agreement on or about July 19, 2006 concerning the sale of valves; and
    WHEREAS, the parties wish to amend it; they agree as follows:
    1. Section 2 is deleted.
- names: addendum 2 | 14/2023 | 2023-03-01
  says: |
    Дополнительное соглашение № 2 к Договору № 14/2023 возмездного оказания услуг от «01» марта 2023 г.
    г. Тверь 1 июля 2024 года
- names: addendum 1 | 7 | 2022-02-10
  says: |
    ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 1
    г. Тверь 1 июля 2024 года
    ООО «Ольха», с одной стороны, и АО «Берег», с другой стороны, заключили настоящее соглашение о нижеследующем:
    1. Пункт 3 заключённого Сторонами 10 февраля 2022 года договора займа № 7 исключить.
- names: addendum 4 | А-12 | 2020-12-01
  says: |
    Дополнительное соглашение № 4 к Спецификации № 2 от 05.05.2021 к Договору поставки №А-12 от 01.12.2020г.
    г. Тверь 1 июля 2024 года
- names: addendum - | 9 | 2024-01-15
  says: |
    СОГЛАШЕНИЕ
    о внесении изменений в договор аренды земельного участка
    от 15 января 2024 года № 9
    г. Тверь 1 июля 2024 года
- names: annex 2 | 31 | 2025-04-04
  says: |
    Приложение № 2
    к Договору подряда
    № 31 от 04.04.2025
    График выполнения работ
- names: addendum - | 12 | 2019-08-01
  says: |
    Дополнительное соглашение
    к трудовому договору от 01.08.2019 г. N 12
    "5" мая 2021 г.
- names: addendum 1 | - | 2003-05-01
  says: |
    AMENDMENT NUMBER ONE TO THE SOFTWARE LICENSE AGREEMENT
    This Amendment Number One, effective October 1, 2004, is by and between Finch Labs, Inc. and Oak Systems Ltd.
    WHEREAS, Finch and Oak are parties to a Software License Agreement (the "Agreement") effective as of May 1, 2003;
- names: addendum 2 | - | 1999-02-08
  says: |
    SECOND AMENDMENT TO EMPLOYMENT AGREEMENT
    AGREEMENT made as of the 1st day of July, 2002 between Finch Labs, Inc. and Ann Reed.
    WHEREAS, the parties entered into an Employment Agreement dated February 8, 1999, amended on March 1, 2000;
- names: addendum - | - | 2007-06-18
  says: |
    AMENDMENT TO
    AGREEMENT FOR CONSTRUCTION MANAGEMENT SERVICES
    This Amendment is executed on January 9, 2008. Oak Park LLC and Finch Builders, Inc. have heretofore entered into an Agreement for Construction Management Services, dated the 18th day of June, 2007.
- names: addendum 4 | - | 2001-03-30
  says: |
    FOURTH AMENDMENT
    THIS FOURTH AMENDMENT, dated as of August 2, 2004, amends the Software Development and License Agreement, by and between Finch Labs, Inc., a Delaware corporation with offices at 1 Main St., Dover, DE, and Oak Systems Co., Ltd., a Japanese corporation, which was entered into as of March 30, 2001.
- names: addendum 1 | - | 2009-11-16
  says: |
    AMENDMENT NO. 1 TO EMPLOYMENT AGREEMENT
    This Amendment No. 1 to the Employment Agreement (the "Agreement") dated November 16, 2009 by and between Finch Labs, Inc. and Ann Reed is dated as of March 3, 2011.
- names: addendum - | - | 2004-04-12
  says: |
    AMENDMENT
    The Employment Agreement made the 12th day of April, 2004, between Finch Labs, Inc. and Ann Reed is hereby amended, effective January 1, 2005, as follows:
    1. Section 2 is deleted.
- names: addendum 3 | - | 2000-10-02
  says: |
    Amendment 3 to OEM Agreement
    This Amendment 3 ("Amendment") is entered into as of 6/15/2003 by Finch Labs, Inc. and Oak Systems Ltd. and modifies the OEM Agreement between the parties, dated 10/2/2000.
- names: addendum 1 | - | 2012-01-05
  says: |
    FIRST AMENDMENT TO CONSTRUCTION AGREEMENT
    THIS FIRST AMENDMENT TO CONSTRUCTION AGREEMENT is made as of June 4, 2012 between Oak Park LLC and Finch Builders, Inc.
    A. Owner and Lender are parties to a Loan Agreement dated December 1, 2011.
    B. Owner and Contractor are parties to the Construction Agreement of January 5, 2012.
- names: addendum 2 | - | 2005-09-01
  says: |
    ADDENDUM 2
    This Addendum 2 is entered into on March 1, 2006 between Finch Labs, Inc. and Oak Systems Ltd.
    On September 1, 2005, Finch and Oak entered into a Master License Agreement. On November 3, 2005 they signed Addendum 1.
- names: addendum - | - | 2010-08-23
  says: |
    AMENDMENT TO OFFER LETTER
    This amendment is made December 20, 2012 between Finch Labs, Inc. and Ann Reed.
    WHEREAS, the Company and you signed an offer letter dated August 23, 2010;
- names: addendum 1 | 77-юр | 2021-09-06
  says: |
    Дополнительное соглашение №1
    к договору на оказание юридических услуг №77-юр
    от 6 сентября 2021 г.
    Тверь 10 января 2022 г.
- names: addendum 6 | 2 | 2019-03-01
  says: |
    ДОПОЛНЕНИЕ № 6 К КОНТРАКТУ № 2 ОТ 01.03.2019
    г. Минск 10.01.2022
- names: addendum 1 | 5 | -
  says: |
    Дополнительное соглашение № 1 к договору № 5
    г. Тверь от 10 января 2022 г.
- names: act - | 19/К | 2024-02-02
  says: |
    АКТ сдачи-приёмки оказанных услуг
    по Договору № 19/К от 02 февраля 2024 года
    г. Тверь 10 марта 2024 г.
- names: addendum 2 | - | 2004-07-01
  says: |
    Exhibit 10.2
    SECOND AMENDMENT TO THE
    EMPLOYMENT AGREEMENT OF ANN REED
    This Second Amendment is made effective this 15th day of December, 2008, by and between Finch Bank (the "Bank") and Ann Reed (the "Executive").
    WHEREAS, the Bank and the Executive previously entered into an Employment Agreement, dated as of July 1, 2004, which was amended on May 5, 2006;
- names: addendum 1 | - | 1998-09-30
  says: |
    AMENDMENT NO. 1
    TO
    SOFTWARE LICENSE AGREEMENT
    THIS AMENDMENT NO. 1 ("Amendment") to the Software License Agreement ("Agreement") entered into between Finch Labs, Inc. ("Finch") and Oak Systems Ltd. ("Oak") on September 30, 1998 is made as of February 1, 1999.
- names: addendum - | - | 2006-01-17
  says: |
    AMENDMENT TO CONTRACT
    The undersigned parties to the Construction Contract executed January 17, 2006 agree on this 3rd day of May, 2006 to amend it as follows:
- names: addendum 5 | - | 2001-04-02
  says: |
    FIFTH ADDENDUM
    This Fifth Addendum, dated June 6, 2005, supplements the Master License and Services Agreement between Finch Labs, Inc. and Oak Systems Ltd. having an effective date of April 2, 2001.
- names: addendum 1 | - | 2013-02-01
  says: |
    FIRST AMENDMENT TO EXECUTIVE AGREEMENT
    WHEREAS, effective February 1, 2013, Finch Labs, Inc. and Ann Reed entered into an Executive Agreement; and
    NOW, THEREFORE, effective January 1, 2015, the Agreement is amended as follows:
- names: addendum 2 | - | 2007-12-21
  says: |
    SECOND AMENDMENT TO ENGINEERING, PROCUREMENT AND CONSTRUCTION SERVICES AGREEMENT
    This Second Amendment is made as of May 9, 2008 between Oak Energy, LLC and Finch, Inc.
    WHEREAS, Owner and Contractor entered into that certain Engineering, Procurement and Construction Services Agreement for the Harbor Facility in Lake County, Ohio, dated as of December 21, 2007;
- names: addendum - | - | 2000-03-15
  says: |
    AMENDMENT TO LICENSE AGREEMENT
    This Amendment is made on June 2, 2001 between Finch Labs, Inc. and Oak Systems Ltd.
    The parties entered into a License Agreement (the "License Agreement"). The License Agreement became effective on March 15, 2000.
- names: addendum 1 | - | 2011-05-23
  says: |
    AMENDMENT NO. 1 TO CHANGE IN CONTROL AND SEVERANCE AGREEMENT
    This Amendment No. 1 (this "Amendment"), dated as of March 4, 2014, to that certain Change in Control and Severance Agreement (the "Agreement"), dated as of May 23, 2011, by and between Finch Labs, Inc. and Ann Reed.
- names: addendum 7 | 105/ТО | 2018-10-10
  says: |
    Доп. соглашение № 7 к договору технического обслуживания № 105/ТО от 10.10.2018
    г. Тверь 10 января 2022 г.
- names: termination - | 3 | 2020-05-12
  says: |
    Соглашение о расторжении трудового договора от 12.05.2020 № 3
    г. Тверь 10 января 2022 г.
    ООО «Ольха» и Иванова Анна Петровна договорились о нижеследующем:
    1. Трудовой договор прекращается 20 января 2022 г.
- names: addendum 1 | 44 | 2023-08-08
  says: |
    ДОПОЛНИТЕЛЬНОЕ СОГЛАШЕНИЕ № 1
    к ДОГОВОРУ ЗАЙМА № 44 от «8» августа 2023 года, заключённому между ООО «Ольха» и АО «Берег»
    г. Тверь 10 января 2024 г.
- names: addendum 1 | - | 2011-01-27
  says: |
    FIRST AMENDMENT TO LEASE
    This Amendment is made on July 13, 2012. Landlord and Tenant on January 27, 2011 entered into a Lease.
